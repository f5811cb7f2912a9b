/** Reading and comparing the names of organisations. */
@NullMarked
package ere.domain.name;

import org.jspecify.annotations.NullMarked;
