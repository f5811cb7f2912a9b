/** The commands that ask a register or a store, and change nothing. */
@NullMarked
package ere.cli.match;

import org.jspecify.annotations.NullMarked;
