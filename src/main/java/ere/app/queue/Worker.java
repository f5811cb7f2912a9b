package ere.app.queue;

import ere.app.Time;
import ere.app.queue.RequestQueue.Claim;
import ere.app.queue.RequestQueue.Progress;
import ere.app.resolve.Resolver;
import ere.app.resolve.Turns;
import ere.app.store.StoreFault;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Drains the queue. A request stays held until the call that pushes its answer, which comes after
 * the commit; a request that is committed and still held is answered from the store. So whatever
 * fails and when, each is answered once and changes state at most once.
 */
public final class Worker {
  private static final Logger LOG = LoggerFactory.getLogger(Worker.class);
  private static final Duration IDLE_WAIT = Duration.ofMillis(250);
  private static final Duration ROOM_POLL = Duration.ofMillis(20);
  private static final Duration LINGER_POLL = Duration.ofMillis(5);
  private static final Duration FIRST_PAUSE = Duration.ofMillis(50);
  private static final Duration LONGEST_PAUSE = Duration.ofSeconds(5);

  /**
   * What a worker works with.
   *
   * @param helper one thread that runs tasks in order, for the observers and to claim ahead
   */
  public record Ports(
      RequestQueue queue,
      Wire wire,
      Turns turns,
      Time time,
      Executor helper,
      List<Observer> observers) {}

  private final Ports ports;
  private final BiteLimits limits;
  private final boolean takeOverQueue;
  private final BiteSizer sizer;
  private final ResponseStamps stamps = new ResponseStamps();

  private volatile boolean stopping;
  private @Nullable Session session;
  private @Nullable Session formerSession;

  /** In a backlog, the next bite. It is held, so after a fault the queue gives it again. */
  private @Nullable Claimed ahead;

  private boolean acquired;
  private boolean storeFailed;

  /** Whether no turn has succeeded since the store failed. */
  private boolean jammed;

  private boolean serving;
  private boolean owesNotifications;
  private Duration pause = FIRST_PAUSE;
  private CompletableFuture<Void> reporting = CompletableFuture.completedFuture(null);

  /** {@code takeOverQueue} lets it serve a queue that another or a later database has served. */
  public Worker(Ports ports, BiteLimits limits, boolean takeOverQueue) {
    this.ports = ports;
    this.limits = limits;
    this.takeOverQueue = takeOverQueue;
    this.sizer = new BiteSizer(limits);
  }

  /** Serves until {@link #stop}, or throws {@link WrongWorker}. */
  public void run() {
    try {
      while (!stopping || ahead != null) {
        step();
      }
      recordLastDelivery();
    } finally {
      setServing(false);
      reporting.join();
    }
  }

  /** Lets the bites in hand finish. Any thread may call it. */
  public void stop() {
    stopping = true;
  }

  /** One turn of the loop. Returns false if it found nothing to do. */
  public boolean step() {
    if (!jammed) {
      ports.observers().forEach(Observer::alive);
    }
    try {
      boolean worked = takeTurn();
      jammed = false;
      if (!worked) {
        ports.queue().await(owesNotifications ? ROOM_POLL : IDLE_WAIT);
      }
      pause = FIRST_PAUSE;
      return worked;
    } catch (QueueFault | StoreFault fault) {
      storeFailed |= fault instanceof StoreFault;
      jammed |= storeFailed;
      ahead = null;
      session = null;
      setServing(false);
      LOG.warn(
          "{} Requests stay held; trying again in {} ms.", fault.getMessage(), pause.toMillis());
      for (long left = pause.toMillis(); left > 0 && !stopping; left -= FIRST_PAUSE.toMillis()) {
        ports.time().sleep(FIRST_PAUSE);
      }
      pause = Collections.min(List.of(pause.multipliedBy(2), LONGEST_PAUSE));
      return true;
    }
  }

  private boolean takeTurn() {
    if (storeFailed) {
      ports.turns().recover();
      storeFailed = false;
    }
    if (session == null) {
      // A Redis that is silent is waited for here, where it keeps no command from its turn.
      ports.queue().state();
    }
    return ports.turns().withResolver(this::serve);
  }

  private boolean serve(Resolver resolver) {
    Session current = session == null ? connect(resolver) : session;
    boolean notified = current.notifySome(resolver);
    // What was held is finished before we say that we are ready.
    setServing(serving || current.inherited() == 0);
    boolean answered = serveBite(current, resolver);
    owesNotifications = current.owesNotifications(resolver);
    current.recordDelivery(resolver, notified && !owesNotifications);
    return notified || answered;
  }

  /** Without it, a Redis that is lost before the next start would only cost more notifications. */
  private void recordLastDelivery() {
    Session last = session;
    try {
      if (last != null) {
        ports.turns().take(resolver -> last.recordDelivery(resolver, true));
      }
    } catch (QueueFault | StoreFault fault) {
      LOG.debug("How far the client has read was not recorded. {}", fault.getMessage());
    }
  }

  private Session connect(Resolver resolver) {
    RequestQueue queue = ports.queue();
    // Checked before acquiring, so that a worker on the wrong database does not oust the right one.
    if (!takeOverQueue && !acquired) {
      QueueOwnership.require(queue.state().progress(), resolver);
    }
    if (!queue.acquire(acquired)) {
      throw new WrongWorker("Another worker has taken over the queue.");
    }
    acquired = true;
    RequestQueue.State state = queue.state();
    Progress progress = state.progress();
    if (!takeOverQueue) {
      QueueOwnership.require(progress, resolver);
    }
    boolean rewound =
        QueueOwnership.isAheadOf(state, resolver)
            || (formerSession != null && formerSession.isAheadOf(state));
    Session started = new Session(queue, ports.wire(), ports.time(), stamps, resolver, rewound);
    started.release(resolver, List.of(), false);
    if (rewound) {
      LOG.warn(
          "Redis has {}. Requests that come again change nothing, and responses that it may have lost are sent again as notifications. Any request that it had accepted and not handed over is gone. Run 'ere check' to see how it keeps its data.",
          progress == null ? "lost the worker's state" : "gone back to an earlier state");
      ports.observers().forEach(Observer::queueRewound);
    }
    started.noteErasures(resolver, false);
    session = started;
    formerSession = started;
    return started;
  }

  private boolean serveBite(Session current, Resolver resolver) {
    current.noteErasures(resolver, true);
    Claimed claimed = ahead == null ? claim(current, 0) : ahead;
    ahead = null;
    if (claimed == null) {
      if (current.inherited() > 0) {
        throw new QueueFault("The held requests are gone.");
      }
      return false;
    }
    CompletableFuture<@Nullable Claimed> following = CompletableFuture.completedFuture(null);
    // What another worker left held is taken a bite at a time, since one of them may have killed
    // it.
    if (claimed.full && sizer.isAtCap() && current.inherited() == 0 && !stopping) {
      claimed.decoded(resolver, ports);
      // Deciding leaves a core free, on which Redis can do this.
      following =
          CompletableFuture.supplyAsync(
              () -> claim(current, claimed.jobs().size()), ports.helper());
    }
    Bite bite = new Bite(claimed, following, current, resolver, ports);
    try {
      bite.serve();
    } catch (StoreFault fault) {
      sizer.storeFailed(claimed.jobs().size());
      throw fault;
    } finally {
      // Whatever failed, the queue is for one thread at a time.
      ahead = following.exceptionally(thrownByBite -> null).join();
      report(bite.report());
    }
    return true;
  }

  /** Null if no request is waiting. */
  private @Nullable Claimed claim(Session current, int inHand) {
    int limit = current.suspicious() ? 1 : sizer.limit();
    int wanted = current.inherited() > 0 ? (int) Math.min(limit, current.inherited()) : limit;
    long began = ports.time().nanos();
    Claim claim = ports.queue().claim(inHand, wanted, limits.maxBytes());
    long took = ports.time().nanos() - began;
    Instant takenAt = ports.time().now();
    return claim.messages().isEmpty()
        ? null
        : new Claimed(inHand == 0 ? linger(claim, limit) : claim, limit, takenAt, took);
  }

  private Claim linger(Claim first, int limit) {
    List<Message> messages = new ArrayList<>(first.messages());
    long deadline = ports.time().nanos() + limits.linger().toNanos();
    boolean full = first.full();
    for (long left; !full && !stopping && (left = deadline - ports.time().nanos()) > 0; ) {
      ports.time().sleep(Duration.ofNanos(Math.min(left, LINGER_POLL.toNanos())));
      long bytes = messages.stream().mapToLong(message -> Math.max(1, message.size())).sum();
      Claim more =
          ports.queue().claim(messages.size(), limit - messages.size(), limits.maxBytes() - bytes);
      messages.addAll(more.messages());
      full = more.full();
    }
    return new Claim(messages, full);
  }

  private void report(BiteReport bite) {
    if (bite.jobs().size() == bite.size()) {
      sizer.finished(bite.size(), bite.totalNanos());
    }
    if (!bite.jobs().isEmpty()) {
      // One report at a time, so that slow logging cannot pile bites up in the heap.
      reporting.join();
      reporting =
          CompletableFuture.runAsync(
              () -> ports.observers().forEach(observer -> observer.finished(bite)), ports.helper());
    }
  }

  private void setServing(boolean now) {
    if (serving != now) {
      serving = now;
      ports.observers().forEach(observer -> observer.serving(now));
    }
  }
}
