/** Commands that look after a store. */
@NullMarked
package ere.cli.store;

import org.jspecify.annotations.NullMarked;
