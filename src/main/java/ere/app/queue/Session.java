package ere.app.queue;

import static java.nio.charset.StandardCharsets.UTF_8;

import ere.app.diagnostics.Time;
import ere.app.queue.RequestQueue.Progress;
import ere.app.resolve.Resolver;
import ere.app.store.Changes;
import ere.app.store.Notice;
import ere.app.store.Store;
import ere.domain.cluster.Candidate;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * One unbroken run of talking to the queue. After any fault the worker starts another, which learns
 * from the queue and the store what was done; nothing in hand carries over.
 */
final class Session {
  private static final int NOTICES_A_PUSH = 10_000;

  private final RequestQueue queue;
  private final Wire wire;
  private final Time time;
  private final ResponseStamps stamps;
  private final RequestQueue.State atStart;

  /**
   * Answers that were committed and not released. A repeat would give the same, except among
   * requests with hints or moves, so only then are they kept.
   */
  private final Map<Long, Changes.KeptAnswer> kept;

  private long served;
  private int notified;
  private Instant lastErasure = Instant.EPOCH;
  private List<RequestQueue.ErasureNote> erasures = List.of();

  Session(
      RequestQueue queue,
      Wire wire,
      Time time,
      ResponseStamps stamps,
      Resolver resolver,
      int notified,
      boolean rewound) {
    this.queue = queue;
    this.wire = wire;
    this.time = time;
    this.stamps = stamps;
    this.notified = notified;
    atStart = queue.state();
    served = atStart.served();
    kept = stillDue(resolver.store(), atStart, rewound);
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
    none.keptAnswers.add(new Changes.KeptAnswer(queue.epoch(), -1, List.of(), 0));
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

  int notified() {
    return notified;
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

  Changes.KeptAnswer keep(int offset, List<Candidate> candidates, int decisions) {
    return new Changes.KeptAnswer(atStart.epoch(), served + offset, candidates, decisions);
  }

  /** Whether the notices of so many decisions can go out with the answers. */
  boolean fitsOnePush(int decisions) {
    return decisions - notified < NOTICES_A_PUSH;
  }

  /**
   * Answers the first held requests. Each is followed by the notices of the mentions that it moved,
   * so the responses are the same however the requests were cut into bites.
   */
  void release(Resolver resolver, List<RequestJob> jobs, boolean deadLetter) {
    stamps.advanceTo(time.now());
    for (List<RequestJob> answered = jobs; ; answered = List.of()) {
      List<Notice> page =
          notified < resolver.lastNotified()
              ? resolver.store().notices(notified, NOTICES_A_PUSH)
              : List.of();
      Deque<Notice> notices = new ArrayDeque<>(page);
      List<byte[]> responses = new ArrayList<>(answered.size());
      int told = notified;
      for (RequestJob job : answered) {
        responses.add(job.response(wire, stamps));
        told = Math.max(told, job.decisions);
        addNotices(notices, told, notice -> resolver.answer(notice.placement()), responses);
      }
      // What a command did after answers that are still held has to wait for those.
      if (keptAnswer(answered.size()) == null) {
        told = resolver.decisionCount();
        // These may be old, if Redis went back, so they give the present state.
        addNotices(
            notices,
            told,
            notice ->
                resolver.find(notice.triad().id()).stream().mapToObj(resolver::answer).findAny(),
            responses);
      }
      if (page.size() == NOTICES_A_PUSH) {
        told = Math.min(told, page.get(NOTICES_A_PUSH - 1).decision());
      }
      queue.release(
          answered.size(),
          responses,
          new Progress(
              resolver.store().id(),
              QueueOwnership.events(resolver),
              resolver.pastRequests().applied(),
              told,
              stamps.latestMillis()),
          deadLetter && !answered.isEmpty());
      served += answered.size();
      notified = told;
      if (!owesNotices(resolver)) {
        return;
      }
    }
  }

  boolean owesNotices(Resolver resolver) {
    return notified < resolver.decisionCount() && keptAnswer(0) == null;
  }

  private void addNotices(
      Deque<Notice> notices,
      int upTo,
      Function<Notice, Optional<List<Candidate>>> answers,
      List<byte[]> responses) {
    while (!notices.isEmpty() && notices.element().decision() <= upTo) {
      Notice notice = notices.remove();
      String id =
          "ereNotification:"
              + UUID.nameUUIDFromBytes(
                  (notice.decision() + ":" + notice.triad().id()).getBytes(UTF_8));
      answers
          .apply(notice)
          .ifPresent(
              answer ->
                  responses.add(
                      wire.answer(id, notice.triad(), answer, stamps.forMention(notice.triad()))));
    }
  }
}
