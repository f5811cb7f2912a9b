package ere.app.queue;

import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;

/**
 * A bite's answered requests, and where its time went, in nanoseconds.
 *
 * @param jobs fewer than {@code size} if a fault cut the bite short
 * @param parseNanos summed over the threads that decoded
 */
public record BiteReport(
    List<RequestJob> jobs,
    int size,
    int limit,
    Instant takenAt,
    long claimNanos,
    long parseNanos,
    long resolveNanos,
    long persistNanos,
    long respondNanos,
    long totalNanos) {
  /** How long a request had waited, if it says when it was sent. Never negative. */
  public Optional<Duration> queueWait(RequestJob job) {
    Instant sentAt = job.sentAt();
    return sentAt == null
        ? Optional.empty()
        : Optional.of(sentAt.isAfter(takenAt) ? Duration.ZERO : Duration.between(sentAt, takenAt));
  }
}
