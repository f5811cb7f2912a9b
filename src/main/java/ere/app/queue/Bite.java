package ere.app.queue;

import static java.util.Objects.requireNonNull;

import ere.app.Bugs;
import ere.app.Lists;
import ere.app.LogLine;
import ere.app.Threads;
import ere.app.Time;
import ere.app.resolve.Outcome;
import ere.app.resolve.Resolver;
import ere.app.resolve.Sending;
import ere.app.resolve.Submission;
import ere.app.resolve.Transaction;
import ere.app.store.Changes;
import ere.app.store.StoreFault;
import ere.domain.cluster.Candidate;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Claimed requests, from decoding to release. It is normally one transaction and one push. It is
 * split around a request that fails, and after one that moves many mentions.
 */
final class Bite {
  private static final Logger LOG = LoggerFactory.getLogger(Bite.class);

  /** The deaths during work on a request alone that condemn it. */
  private static final int MAX_STRIKES = 3;

  private static final int MOVES_A_PUSH = 10_000;

  private final List<RequestJob> jobs;
  private final Claimed claimed;

  /** The claim of the next bite, if any. The queue is not used until that is done. */
  private final CompletableFuture<@Nullable Claimed> following;

  private final Session session;
  private final Resolver resolver;
  private final Worker.Ports ports;
  private final long began;

  private int released;
  private long resolveNanos;
  private long persistNanos;
  private long respondNanos;

  /**
   * A bug of ours, met at a request, or in a commit, where no one request is known to be at fault.
   */
  private static final class Failure extends Exception {
    private static final long serialVersionUID = 1;

    /** The end of the longest prefix that may work. */
    final int tryUpTo;

    Failure(Throwable cause, int tryUpTo) {
      super(cause);
      this.tryUpTo = tryUpTo;
    }
  }

  Bite(
      Claimed claimed,
      CompletableFuture<@Nullable Claimed> following,
      Session session,
      Resolver resolver,
      Worker.Ports ports) {
    this.jobs = claimed.jobs();
    this.claimed = claimed;
    this.following = following;
    this.session = session;
    this.resolver = resolver;
    this.ports = ports;
    this.began = ports.time().nanos();
  }

  void serve() {
    if (session.strikes() >= MAX_STRIKES) {
      bury("stopped the process " + MAX_STRIKES + " times");
      return;
    }
    List<RequestJob> decoding = claimed.decoded(resolver, ports);
    int end = jobs.size();
    while (released < jobs.size()) {
      try {
        release(commit(decoding, end), false);
        end = jobs.size();
      } catch (Failure failure) {
        if (end - released == 1) {
          bury("failed by itself with " + Bugs.describe(requireNonNull(failure.getCause())));
          end = jobs.size();
        } else {
          jobs.subList(released, end).stream()
              .filter(job -> job.outcome() != null)
              .forEach(job -> job.decode(ports.wire(), resolver));
          end = Math.max(released + 1, failure.tryUpTo);
        }
      }
    }
  }

  /** Returns how far it came. */
  private int commit(List<RequestJob> decoding, int end) throws Failure {
    Time time = ports.time();
    long start = time.nanos();
    int next = released;
    boolean redelivered = session.keptAnswer(0) != null;
    try (Transaction transaction =
        resolver.begin(Lists.view(decoding.subList(released, end), RequestJob::submission))) {
      // A mark that outlives the process, up only while this one request is all that we work on.
      boolean marked = session.suspicious();
      if (marked) {
        ports.queue().mark(true);
      }
      try {
        for (; next < end && !transaction.isFull(); next++) {
          Changes.KeptAnswer kept = session.keptAnswer(next - released);
          if (redelivered && kept == null) {
            break;
          }
          RequestJob job = decoding.get(next);
          job.before = kept == null ? resolver.decisionCount() : kept.before();
          decide(job, next, kept == null ? null : kept.candidates(), transaction);
          job.decisions = kept == null ? resolver.decisionCount() : kept.decisions();
          if (transaction.changes().decisions.size() >= MOVES_A_PUSH || !job.tellsItsMoves()) {
            next++;
            break;
          }
        }
      } catch (RuntimeException | Failure survived) {
        unmark(marked);
        throw survived;
      }
      unmark(marked);
      Claimed ahead = Threads.join(following);
      if (ahead != null) {
        // Now the other cores have nothing else to do. Earlier, the collector would copy two bites.
        ahead.decoded(resolver, ports);
      }
      keepAnswers(transaction.changes(), next);
      long decided = time.nanos();
      resolveNanos += decided - start;
      blaming((released + next) / 2, transaction::commit);
      long took = time.nanos() - decided;
      persistNanos += took;
      jobs.subList(released, next).forEach(job -> job.persistNanos = took);
    }
    return next;
  }

  private void unmark(boolean marked) {
    if (marked) {
      ports.queue().mark(false);
    }
  }

  private void decide(
      RequestJob job, int index, @Nullable List<Candidate> kept, Transaction transaction)
      throws Failure {
    Throwable bug = job.decodeFailure();
    if (bug != null) {
      throw new Failure(bug, index);
    }
    Submission submission = job.submission();
    if (submission == null) {
      return;
    }
    long start = ports.time().nanos();
    Sending sending = new Sending(job.digest(), session.madeAt(index - released, job.sentAt()));
    if (kept == null) {
      blaming(index, () -> job.decided(transaction.resolve(submission, sending)));
    } else {
      // A later request may have stored the mention anew.
      boolean erased =
          resolver.find(submission.id()).isEmpty()
              || resolver
                  .pastRequests()
                  .isOutdated(submission.id(), sending.digest(), sending.madeAt());
      Outcome.Guard refusal =
          resolver.collides(submission)
              ? Outcome.Guard.COLLISION
              : erased ? Outcome.Guard.ERASED : Outcome.Guard.CONFLICT;
      job.decided(new Outcome(kept.isEmpty() ? refusal : Outcome.Guard.IDEMPOTENT, -1, kept, null));
    }
    job.decideNanos = ports.time().nanos() - start;
  }

  private static void blaming(int tryUpTo, Runnable work) throws Failure {
    try {
      work.run();
    } catch (StoreFault | QueueFault machine) {
      throw machine;
    } catch (RuntimeException | StackOverflowError bug) {
      throw new Failure(bug, tryUpTo);
    }
  }

  /**
   * Sent again, a request would get a later state than it saw. And even hints that changed nothing
   * might, if they were read again after what followed them.
   */
  private void keepAnswers(Changes changes, int end) {
    if (changes.decisions.isEmpty()
        && (changes.isEmpty()
            || jobs.subList(released, end).stream().noneMatch(RequestJob::hasHints))) {
      return;
    }
    for (int i = released; i < end; i++) {
      Outcome outcome = jobs.get(i).outcome();
      changes.keptAnswers.add(
          session.keep(
              i - released, outcome == null ? List.of() : outcome.candidates(), jobs.get(i)));
    }
  }

  private void bury(String why) {
    RequestJob job = jobs.get(released);
    job.fail(ports.wire());
    job.decisions = 0;
    release(released + 1, true);
    LOG.error(
        "{}",
        new LogLine("ere.dead_letter")
            .add("ere_request_id", job.requestId())
            .add("reason", "The request " + why));
  }

  private void release(int end, boolean deadLetter) {
    Threads.join(following);
    long start = ports.time().nanos();
    List<RequestJob> answered = jobs.subList(released, end);
    session.release(resolver, answered, deadLetter);
    long now = ports.time().nanos();
    for (RequestJob job : answered) {
      job.respondNanos = now - start;
      job.totalNanos = now - began;
    }
    respondNanos += now - start;
    released = end;
  }

  BiteReport report() {
    List<RequestJob> answered = jobs.subList(0, released);
    long parseNanos = answered.stream().mapToLong(RequestJob::parseNanos).sum();
    return new BiteReport(
        answered,
        jobs.size(),
        claimed.limit,
        claimed.takenAt,
        claimed.claimNanos,
        parseNanos,
        resolveNanos,
        persistNanos,
        respondNanos,
        claimed.claimNanos + ports.time().nanos() - began);
  }
}
