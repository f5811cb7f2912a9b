/** The queue in Redis lists. */
@NullMarked
package ere.adapter.redis;

import org.jspecify.annotations.NullMarked;
