package ere.app.queue;

import ere.app.ParallelList;
import ere.app.resolve.Resolver;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The requests of one claim, which may be decoded while the bite before them is served. */
final class Claimed {
  private static final int JOBS_A_TASK = 16;

  /** The most requests that were asked for, and whether a limit stopped the claim. */
  final int limit;

  final boolean full;
  final Instant takenAt;
  final long claimNanos;
  private final List<RequestJob> jobs;
  private @Nullable List<RequestJob> decoded;

  Claimed(RequestQueue.Claim claim, int limit, Instant takenAt, long claimNanos) {
    this.jobs = claim.messages().stream().map(RequestJob::new).toList();
    this.full = claim.full();
    this.limit = limit;
    this.takenAt = takenAt;
    this.claimNanos = claimNanos;
  }

  List<RequestJob> jobs() {
    return jobs;
  }

  /** The same jobs, each once it is decoded. The first call starts that, on the other cores. */
  List<RequestJob> decoded(Resolver resolver, Worker.Ports ports) {
    if (decoded == null) {
      decoded =
          ParallelList.ahead(
              jobs,
              JOBS_A_TASK,
              job -> {
                long began = ports.time().nanos();
                job.decode(ports.wire(), resolver);
                job.parseNanos = ports.time().nanos() - began;
                return job;
              });
    }
    return decoded;
  }
}
