/** The rules that say which pairs of mentions are worth scoring. */
@NullMarked
package ere.domain.blocking;

import org.jspecify.annotations.NullMarked;
