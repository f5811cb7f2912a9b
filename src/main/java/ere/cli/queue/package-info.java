/** Commands that look at the queue. */
@NullMarked
package ere.cli.queue;

import org.jspecify.annotations.NullMarked;
