/** Loading a large file in chunks, so that a killed run can resume. */
@NullMarked
package ere.app.backfill;

import org.jspecify.annotations.NullMarked;
