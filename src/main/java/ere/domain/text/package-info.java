/** Letters, words and their likeness. */
@NullMarked
package ere.domain.text;

import org.jspecify.annotations.NullMarked;
