/**
 * The queue in Redis lists, and its JSON messages: {@link ere.adapter.redis.JsonWire} is the
 * worker's side, and {@link ere.adapter.redis.ClientMessages} the client's.
 */
@NullMarked
package ere.adapter.redis;

import org.jspecify.annotations.NullMarked;
