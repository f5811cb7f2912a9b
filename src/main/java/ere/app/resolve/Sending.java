package ere.app.resolve;

import java.time.Instant;

/**
 * One sending of a mention through the queue, which may deliver it more than once.
 *
 * @param digest tells the request from any other, and is never 0
 * @param madeAt when the client made it, as far as is known
 */
public record Sending(long digest, Instant madeAt) {}
