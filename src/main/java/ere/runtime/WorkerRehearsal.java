package ere.runtime;

import ere.adapter.http.Metrics;
import ere.adapter.rdf.RdfContent;
import ere.adapter.redis.JsonWire;
import ere.adapter.redis.RedisLink;
import ere.app.Threads;
import ere.app.Time;
import ere.app.operation.Workspace;
import ere.app.queue.Health;
import ere.app.queue.Message;
import ere.app.queue.Observer;
import ere.app.queue.RequestLog;
import ere.app.queue.RequestQueue;
import ere.app.queue.Worker;
import java.io.OutputStream;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.jspecify.annotations.Nullable;

/** Takes requests through the real worker, with a list in place of Redis, to train the JVM. */
public final class WorkerRehearsal {
  private WorkerRehearsal() {}

  /** Returns when all are answered. */
  public static void serve(Variables variables, List<Message> requests) {
    RedisLink.loadClasses();
    Settings settings = new Settings(variables);
    JsonWire wire = new JsonWire(new RdfContent(settings.mapping()), settings.withAtType());
    wire.warmUp();
    Health health = new Health(System::nanoTime, settings.stuckAfter());
    List<Observer> observers = List.of(health, new Metrics(health, Map::of), new RequestLog());
    ExecutorService helper =
        Executors.newSingleThreadExecutor(task -> Threads.daemon("helper", task));
    Logging logging = Logging.start(variables, true, OutputStream.nullOutputStream());
    try (logging;
        Workspace workspace = settings.openWorkspace("rehearsal")) {
      ListQueue queue = new ListQueue(requests);
      Worker worker =
          new Worker(
              new Worker.Ports(queue, wire, workspace, Time.SYSTEM, helper, observers),
              settings.biteLimits(),
              false);
      queue.whenEmpty = worker::stop;
      worker.run();
    } finally {
      helper.shutdown();
    }
  }

  private static final class ListQueue implements RequestQueue {
    private final List<Message> requests;
    private Runnable whenEmpty = () -> {};
    private int served;
    private int claimed;
    private @Nullable Progress progress;

    ListQueue(List<Message> requests) {
      this.requests = requests;
    }

    @Override
    public synchronized State state() {
      return new State("rehearsal", served, claimed - served, 0, 0, progress);
    }

    /** A second session follows a fault, which the worker would otherwise wait out for ever. */
    @Override
    public boolean acquire(boolean rejoining) {
      return !rejoining;
    }

    @Override
    public synchronized Claim claim(int inHand, int maxCount, long maxBytes) {
      int from = served + inHand;
      claimed = Math.min(requests.size(), from + maxCount);
      return new Claim(List.copyOf(requests.subList(from, claimed)), claimed < requests.size());
    }

    @Override
    public List<ErasureNote> noteErasure(String storeId, Instant erasedAt, boolean prompt) {
      return List.of();
    }

    @Override
    public long unread() {
      return 0;
    }

    @Override
    public void await(Duration timeout) {
      whenEmpty.run();
    }

    @Override
    public synchronized void release(
        int count, List<byte[]> responses, Progress reached, boolean deadLetter) {
      served += count;
      progress = reached;
    }

    @Override
    public void mark(boolean working) {}
  }
}
