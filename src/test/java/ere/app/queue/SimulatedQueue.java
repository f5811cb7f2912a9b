package ere.app.queue;

import java.time.Duration;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * The Lua scripts' behaviour over lists, where any call may fail before or after it takes effect.
 */
final class SimulatedQueue {
  final Deque<Message> waiting = new ArrayDeque<>();
  final List<Message> held = new ArrayList<>();
  final List<byte[]> responses = new ArrayList<>();
  final List<Message> dead = new ArrayList<>();

  /** How many of the responses the client has read. */
  int taken;

  private final List<Message> arrived = new ArrayList<>();
  private final Faults faults;
  private boolean connected = true;
  private Object owner;
  private int epoch;
  private long served;
  private List<RequestQueue.ErasureNote> erasures = List.of();
  private int crashes;
  private int strikes;
  private boolean marked;
  private RequestQueue.Progress progress;

  SimulatedQueue(Faults faults) {
    this.faults = faults;
  }

  /**
   * Returns a way to go back to the present state. Requests that arrive in between are kept, as a
   * client that sends them again would see to, and a response is never taken back from the client.
   */
  Runnable snapshot() {
    SimulatedQueue saved = new SimulatedQueue(faults);
    saved.copyState(this);
    int arrivedBefore = arrived.size();
    return () -> {
      copyState(saved);
      waiting.addAll(arrived.subList(arrivedBefore, arrived.size()));
      connected = false;
    };
  }

  /** Comes back empty. Nothing may be waiting, since only the client could send that again. */
  void lose() {
    copyState(new SimulatedQueue(faults));
    responses.subList(taken, responses.size()).clear();
    epoch++;
    connected = false;
  }

  private void copyState(SimulatedQueue from) {
    waiting.clear();
    waiting.addAll(from.waiting);
    held.clear();
    held.addAll(from.held);
    served = from.served;
    progress = from.progress;
    erasures = from.erasures;
  }

  void push(Message request) {
    waiting.add(request);
    arrived.add(request);
  }

  /** One process's view. */
  RequestQueue connect() {
    return new RequestQueue() {
      @Override
      public State state() {
        return remotely(
            () -> new State("epoch" + epoch, served, held.size(), crashes, strikes, progress));
      }

      @Override
      public boolean acquire(boolean rejoining) {
        return remotely(
            () -> {
              crashes += !equals(owner) && !held.isEmpty() ? 1 : 0;
              strikes += !equals(owner) && marked ? 1 : 0;
              marked = false;
              owner = this;
              return true;
            });
      }

      @Override
      public Claim claim(int inHand, int maxCount, long maxBytes) {
        return remotely(
            () -> {
              while (held.size() < inHand + maxCount && !waiting.isEmpty()) {
                held.add(waiting.pop());
              }
              List<Message> taken = held.stream().skip(inHand).limit(maxCount).toList();
              return new Claim(taken, taken.size() == maxCount);
            });
      }

      @Override
      public List<ErasureNote> noteErasure(String storeId, Instant erasedAt, boolean prompt) {
        return remotely(
            () -> {
              if (erasures.stream().allMatch(note -> note.erasedAt().isBefore(erasedAt))) {
                erasures =
                    Stream.concat(
                            erasures.stream(),
                            Stream.of(
                                new ErasureNote(
                                    erasedAt, served + held.size() + waiting.size(), prompt)))
                        .toList();
              }
              return erasures;
            });
      }

      @Override
      public long unread() {
        return remotely(() -> responses.size() - taken);
      }

      @Override
      public void await(Duration timeout) {
        remotely(() -> true);
      }

      @Override
      public void release(int count, List<byte[]> pushed, Progress now, boolean deadLetter) {
        remotely(
            () -> {
              if (deadLetter) {
                dead.add(held.get(0));
              }
              held.subList(0, count).clear();
              served += count;
              progress = now;
              if (count > 0) {
                crashes = 0;
                strikes = 0;
              }
              return responses.addAll(pushed);
            });
      }

      @Override
      public void mark(boolean working) {
        // A third death in a row under one mark is, by design, blamed on the request.
        faults.spareProcess = strikes == 2;
        try {
          remotely(
              () -> {
                marked = working;
                strikes = working ? strikes : 0;
                return true;
              });
        } finally {
          faults.spareProcess = false;
        }
      }
    };
  }

  private <T> T remotely(Supplier<T> call) {
    if (!connected) {
      connected = true;
      throw new QueueFault("Redis has restarted.");
    }
    faults.maybe(() -> new QueueFault("The call was lost."));
    T reply = call.get();
    faults.maybe(() -> new QueueFault("The reply was lost."));
    return reply;
  }
}
