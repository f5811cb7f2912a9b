/** Letters, words and their likeness, and the bytes and hashes that they are kept as. */
@NullMarked
package ere.domain.text;

import org.jspecify.annotations.NullMarked;
