/**
 * A file's rows: resolving them in order, loading them so that a killed run can resume, and what a
 * person gets back, such as each cluster's name and totals.
 */
@NullMarked
package ere.app.table;

import org.jspecify.annotations.NullMarked;
