package ere.app.queue;

import ere.app.Time;
import ere.app.queue.RequestQueue.Progress;
import ere.app.resolve.Resolver;
import ere.app.resolve.Transaction;
import ere.app.store.Changes;
import ere.app.store.Delivery;
import ere.app.store.Notice;
import ere.app.store.Position;
import ere.domain.cluster.Candidate;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * The mentions that have moved without the client's knowledge: those of the store's decisions after
 * the last one sent. The client reads one response at a time and drops what has grown old, so they
 * go out only while its list is short, each once, with its present placement. A request's few moves
 * go out with its answer instead.
 *
 * <p>The queue keeps how far they have been sent, with each push. The store keeps how far the
 * client has read, from where they are sent again if the queue is lost.
 */
final class Outbox {
  /** So many responses are under a second's reading for ERS. */
  static final int FEW = 200;

  private static final long RECORD_EVERY_NANOS = 1_000_000_000;
  private static final int RESENT_A_COMMIT = 10_000;

  /** A notification that is due. */
  record Due(Notice notice, List<Candidate> candidates) {}

  /** The client has read up to a position once it has taken so many of this session's responses. */
  private record Awaited(Position position, long pushed) {}

  private final RequestQueue queue;
  private final Time time;

  /**
   * Decisions that went out with their answers and out of turn: the last, by the one before them.
   */
  private final NavigableMap<Integer, Integer> sentAhead = new TreeMap<>();

  /** How many more may go onto a list that is long, for commands that move a few mentions. */
  private int spare = FEW;

  private int sent;
  private Delivery recorded;
  private long recordedAt;
  private long pushed;
  private @Nullable Awaited awaited;

  /**
   * @param progress what the queue remembers
   * @param rewound whether it has lost responses that it had accepted
   */
  Outbox(
      RequestQueue queue,
      Time time,
      Resolver resolver,
      @Nullable Progress progress,
      boolean rewound) {
    this.queue = queue;
    this.time = time;
    recorded = resolver.store().delivery().orElseGet(() -> commit(first(resolver), resolver));
    recordedAt = time.nanos();
    sent =
        progress == null
            ? recorded.read().decisions()
            : QueueOwnership.continues(progress, resolver) ? progress.notified() : recorded.sent();
    if (rewound) {
      resendAnswers(resolver);
    }
  }

  /**
   * No client has heard of a store that files have filled. Of one of format 2, nothing is known.
   */
  private static Delivery first(Resolver resolver) {
    Position now = Position.of(resolver.placements());
    int sent = resolver.pastRequests().applied() == 0 ? now.decisions() : 0;
    return new Delivery(sent, new Position(now.mentions(), sent, now.statements()));
  }

  private void resendAnswers(Resolver resolver) {
    List<Integer> mentions = resolver.store().requestedSince(recorded.read());
    for (int from = 0; from < mentions.size(); from += RESENT_A_COMMIT) {
      try (Transaction transaction = resolver.begin(List.of())) {
        mentions
            .subList(from, Math.min(mentions.size(), from + RESENT_A_COMMIT))
            .forEach(transaction::resend);
        transaction.commit();
      }
    }
  }

  int sent() {
    return sent;
  }

  boolean isEmpty(Resolver resolver) {
    return resolver.lastNotified() <= sent;
  }

  /**
   * Takes the notifications that follow each of some answers. They give the placements as they were
   * then, so the responses are the same however the requests were cut into bites.
   */
  Map<RequestJob, List<Due>> following(List<RequestJob> jobs, Resolver resolver) {
    List<RequestJob> moving =
        jobs.stream().filter(job -> job.before < job.decisions && job.tellsItsMoves()).toList();
    Map<RequestJob, List<Due>> following = new HashMap<>();
    Deque<Notice> notices = new ArrayDeque<>();
    if (!moving.isEmpty() && moving.get(0).before < resolver.lastNotified()) {
      notices.addAll(
          resolver
              .store()
              .notices(
                  moving.get(0).before,
                  moving.get(moving.size() - 1).decisions,
                  Integer.MAX_VALUE));
    }
    for (RequestJob job : moving) {
      List<Due> own = new ArrayList<>();
      while (!notices.isEmpty() && notices.element().decision() <= job.decisions) {
        Notice notice = notices.remove();
        if (notice.decision() > job.before) {
          own.add(new Due(notice, resolver.answer(notice.placement()).orElse(List.of())));
        }
      }
      own.removeIf(due -> due.candidates().isEmpty());
      following.put(job, own);
      if (job.before <= sent) {
        sent = Math.max(sent, job.decisions);
      } else if (!own.isEmpty()) {
        sentAhead.put(job.before, job.decisions);
      }
    }
    return following;
  }

  /** Takes as many as the list has room for. Empty if it has too little, or if nothing waits. */
  Optional<List<Due>> next(Resolver resolver) {
    if (isEmpty(resolver)) {
      sent = resolver.decisionCount();
      return Optional.empty();
    }
    int room = (int) Math.max(0, FEW - queue.unread());
    if (room >= FEW / 2) {
      spare = FEW;
    } else if (resolver.lastNotified() - sent <= spare) {
      room = resolver.lastNotified() - sent;
      spare -= room;
    } else {
      return Optional.empty();
    }
    List<Notice> page = resolver.store().notices(sent, resolver.decisionCount(), room);
    List<Due> due =
        page.stream()
            .filter(
                notice ->
                    resolver.holds(notice.mention())
                        && resolver.lastNotified(notice.mention()) == notice.decision())
            .filter(notice -> !wasSentAhead(notice.decision()))
            .map(notice -> new Due(notice, resolver.answer(notice.mention())))
            .toList();
    sent = page.size() < room ? resolver.decisionCount() : page.get(page.size() - 1).decision();
    sentAhead.values().removeIf(last -> last <= sent);
    return Optional.of(due);
  }

  private boolean wasSentAhead(int decision) {
    Map.Entry<Integer, Integer> range = sentAhead.lowerEntry(decision);
    return range != null && decision <= range.getValue();
  }

  void pushed(int responses) {
    pushed += responses;
  }

  /** Only while every committed request has been answered. Unless {@code now}, once a second. */
  void record(Resolver resolver, boolean now) {
    if (!now && time.nanos() - recordedAt < RECORD_EVERY_NANOS) {
      return;
    }
    recordedAt = time.nanos();
    Position read = recorded.read();
    Position told =
        new Position(resolver.mentionCount(), sent, resolver.placements().statements().count());
    if (!told.equals(read)) {
      long unread = queue.unread();
      if (unread == 0) {
        read = told;
        awaited = null;
      } else if (awaited == null || unread <= pushed - awaited.pushed()) {
        read = awaited == null ? read : awaited.position();
        awaited = new Awaited(told, pushed);
      }
    }
    Delivery delivery = new Delivery(sent, read);
    recorded = delivery.equals(recorded) ? recorded : commit(delivery, resolver);
  }

  private static Delivery commit(Delivery delivery, Resolver resolver) {
    Changes changes = new Changes();
    changes.deliveries.add(delivery);
    resolver.store().commit(changes);
    return delivery;
  }
}
