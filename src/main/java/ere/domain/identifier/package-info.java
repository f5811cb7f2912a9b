/** Reading and comparing registered numbers and references. */
@NullMarked
package ere.domain.identifier;

import org.jspecify.annotations.NullMarked;
