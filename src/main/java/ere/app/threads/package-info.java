/** Work that is shared out among the processor's cores. */
@NullMarked
package ere.app.threads;

import org.jspecify.annotations.NullMarked;
