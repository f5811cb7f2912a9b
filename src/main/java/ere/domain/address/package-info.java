/** Reading and comparing addresses. */
@NullMarked
package ere.domain.address;

import org.jspecify.annotations.NullMarked;
