/** A mention: its ids, its values and a curator's hints. */
@NullMarked
package ere.domain.mention;

import org.jspecify.annotations.NullMarked;
