/** Questions that store nothing: which entity of a register is this, and which have this name. */
@NullMarked
package ere.app.match;

import org.jspecify.annotations.NullMarked;
