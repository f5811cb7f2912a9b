/** Tables of rows, and resolving them in order. */
@NullMarked
package ere.app.table;

import org.jspecify.annotations.NullMarked;
