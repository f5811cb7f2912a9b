/** The review sheet: cases written for a person to fill in, and the answers read back. */
@NullMarked
package ere.adapter.sheet;

import org.jspecify.annotations.NullMarked;
