/** Bytes and hashes, for profiles and the index. */
@NullMarked
package ere.domain.encoding;

import org.jspecify.annotations.NullMarked;
