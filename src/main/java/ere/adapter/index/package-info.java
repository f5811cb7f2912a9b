/** Memory-mapped tables, and the shortlist of candidates that is built on them. */
@NullMarked
package ere.adapter.index;

import org.jspecify.annotations.NullMarked;
