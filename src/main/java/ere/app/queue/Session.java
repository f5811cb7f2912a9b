package ere.app.queue;

import static java.nio.charset.StandardCharsets.UTF_8;

import ere.app.Time;
import ere.app.queue.RequestQueue.Progress;
import ere.app.resolve.Resolver;
import ere.app.store.Changes;
import ere.app.store.Store;
import ere.domain.cluster.Candidate;
import ere.domain.mention.Triad;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * One unbroken run of talking to the queue. After any fault the worker starts another, which learns
 * from the queue and the store what was done; nothing in hand carries over.
 */
final class Session {

  private final RequestQueue queue;
  private final Wire wire;
  private final Time time;
  private final ResponseStamps stamps;
  private final RequestQueue.State atStart;
  private final Outbox outbox;

  /**
   * Answers that were committed and not released. A repeat would give the same, except among
   * requests with hints or moves, so only then are they kept.
   */
  private final Map<Long, Changes.KeptAnswer> kept;

  private final long lastKept;

  private long served;

  private Instant lastErasure = Instant.EPOCH;
  private List<RequestQueue.ErasureNote> erasures = List.of();

  Session(
      RequestQueue queue,
      Wire wire,
      Time time,
      ResponseStamps stamps,
      Resolver resolver,
      boolean rewound) {
    this.queue = queue;
    this.wire = wire;
    this.time = time;
    this.stamps = stamps;

    atStart = queue.state();
    served = atStart.served();
    kept = stillDue(resolver.store(), atStart, rewound);
    lastKept = kept.keySet().stream().max(Long::compare).orElse(-1L);
    outbox = new Outbox(queue, time, resolver, atStart.progress(), rewound);
    if (atStart.progress() != null) {
      stamps.passOver(atStart.progress().stampMillis());
    }
  }

  /**
   * A Redis that went back to a snapshot will give the kept answers' positions to other requests,
   * so they are then dropped for good.
   */
  private static Map<Long, Changes.KeptAnswer> stillDue(
      Store store, RequestQueue.State queue, boolean rewound) {
    Map<Long, Changes.KeptAnswer> answers = store.keptAnswers(queue.epoch());
    if (answers.keySet().stream()
        .allMatch(position -> !rewound && position < queue.served() + queue.held())) {
      return answers;
    }
    Changes none = new Changes();
    none.keptAnswers.add(new Changes.KeptAnswer(queue.epoch(), -1, List.of(), 0, 0));
    store.commit(none);
    return Map.of();
  }

  /** Whether the queue lacks something that it has acknowledged to this session. */
  boolean isAheadOf(RequestQueue.State queue) {
    return !queue.epoch().equals(atStart.epoch()) || queue.served() < served;
  }

  /**
   * Before a claim, so that the requests in it are known to be older or younger than each erasure.
   *
   * @param prompt false at a session's start, when the erasure may be long past
   */
  void noteErasures(Resolver resolver, boolean prompt) {
    Instant latest = resolver.pastRequests().lastErasure();
    if (!latest.equals(lastErasure)) {
      erasures = queue.noteErasure(resolver.store().id(), latest, prompt);
      lastErasure = latest;
    }
  }

  /**
   * When the held request at this offset was made, at the latest. One that was in the queue at an
   * erasure is older than that, whatever the client's clock says. Where the queue heard of the
   * erasure only later, a timestamp knows better, unless it is still to come.
   */
  Instant madeAt(int offset, @Nullable Instant sentAt) {
    Instant stamped =
        sentAt == null || (!erasures.isEmpty() && sentAt.isAfter(time.now()))
            ? Instant.MAX
            : sentAt;
    Instant afterEarlierErasures = Instant.EPOCH;
    for (RequestQueue.ErasureNote note : erasures) {
      if (served + offset < note.position() && (note.prompt() || stamped.equals(Instant.MAX))) {
        return Collections.min(List.of(stamped, afterEarlierErasures));
      }
      afterEarlierErasures = note.erasedAt().plusNanos(1);
    }
    return stamped;
  }

  /** How many of the requests that were held at its start are still unanswered. */
  long inherited() {
    return Math.max(0, atStart.served() + atStart.held() - served);
  }

  /** Whether the requests in hand have been held through several deaths. */
  boolean suspicious() {
    return inherited() > 0 && (atStart.crashes() >= 2 || atStart.strikes() > 0);
  }

  int strikes() {
    return served == atStart.served() ? atStart.strikes() : 0;
  }

  /** The answer already given to the held request at this offset, if it is to be given again. */
  Changes.@Nullable KeptAnswer keptAnswer(int offset) {
    return kept.isEmpty() ? null : kept.get(served + offset);
  }

  Changes.KeptAnswer keep(int offset, List<Candidate> candidates, RequestJob job) {
    return new Changes.KeptAnswer(
        atStart.epoch(), served + offset, candidates, job.before, job.decisions);
  }

  /** Answers the first held requests. */
  void release(Resolver resolver, List<RequestJob> jobs, boolean deadLetter) {
    Map<RequestJob, List<Outbox.Due>> following = outbox.following(jobs, resolver);
    stamps.advanceTo(time.now());
    List<byte[]> responses = new ArrayList<>(jobs.size());
    for (RequestJob job : jobs) {
      responses.add(job.response(wire, stamps));
      if (!following.isEmpty()) {
        following.getOrDefault(job, List.of()).forEach(due -> responses.add(notification(due)));
      }
    }
    push(resolver, jobs.size(), responses, deadLetter);
  }

  /** Sends from the outbox what the list has room for. Returns whether it got any further. */
  boolean notifySome(Resolver resolver) {
    // What a command did after answers that are still held has to wait for those.
    Optional<List<Outbox.Due>> due = served > lastKept ? outbox.next(resolver) : Optional.empty();
    if (due.isPresent()) {
      stamps.advanceTo(time.now());
      push(resolver, 0, due.get().stream().map(this::notification).toList(), false);
    }
    return due.isPresent();
  }

  boolean owesNotifications(Resolver resolver) {
    return !outbox.isEmpty(resolver);
  }

  /** See {@link Outbox#record}. */
  void recordDelivery(Resolver resolver, boolean now) {
    if (inherited() == 0) {
      outbox.record(resolver, now);
    }
  }

  private byte[] notification(Outbox.Due due) {
    Triad triad = due.notice().triad();
    UUID id = UUID.nameUUIDFromBytes((due.notice().decision() + ":" + triad.id()).getBytes(UTF_8));
    return wire.answer("ereNotification:" + id, triad, due.candidates(), stamps.forMention(triad));
  }

  private void push(Resolver resolver, int answered, List<byte[]> responses, boolean deadLetter) {
    queue.release(
        answered,
        responses,
        new Progress(
            resolver.store().id(),
            QueueOwnership.events(resolver),
            resolver.pastRequests().applied(),
            outbox.sent(),
            stamps.latestMillis()),
        deadLetter);
    served += answered;
    outbox.pushed(responses.size());
  }
}
