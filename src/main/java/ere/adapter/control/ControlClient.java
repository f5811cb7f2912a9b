package ere.adapter.control;

import com.fasterxml.jackson.core.JsonParser;
import ere.app.operation.Caller;
import ere.app.operation.Operation;
import ere.app.store.StoreFault;
import ere.domain.InvalidInputException;
import java.io.EOFException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.SelectionKey;
import java.nio.channels.Selector;
import java.nio.channels.SocketChannel;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;

/** A command's side of the {@link Protocol}. */
public final class ControlClient {
  private static final long GREETING_MILLIS = 5_000;

  private ControlClient() {}

  /** Returns false if no worker took the operation, so that nothing was done. */
  public static <R> boolean run(ControlSocket socket, Operation<R> operation, Consumer<R> results)
      throws IOException {
    try (SocketChannel worker = socket.connect().orElse(null)) {
      if (worker == null || !greets(worker)) {
        return false;
      }
      Protocol.Entry<R> entry = Protocol.of(operation);
      try {
        Protocol.JSON.writeValue(
            Channels.newOutputStream(worker),
            Map.of(Protocol.OPERATION, entry.name(), Protocol.REQUEST, operation));
        worker.write(ByteBuffer.wrap(new byte[] {'\n'}));
        hangUpWhen(Caller.going(results), worker);
        receive(
            Protocol.JSON.createParser(Channels.newInputStream(worker)), entry.result(), results);
      } catch (IOException e) {
        throw new StoreFault(
            "The worker stopped answering. The command may or may not have taken effect; run it again.");
      }
      return true;
    }
  }

  /** The worker takes the end of our side as the word to stop, and still answers. */
  @SuppressWarnings("FutureReturnValueIgnored")
  private static void hangUpWhen(CompletableFuture<Void> gone, SocketChannel worker) {
    gone.thenRun(
        () -> {
          try {
            worker.shutdownOutput();
          } catch (IOException closed) {
            // The operation has ended already.
          }
        });
  }

  /**
   * A worker that is stopping, or will not have us, hangs up without a word. A frozen one says
   * nothing.
   */
  private static boolean greets(SocketChannel worker) {
    try {
      try (Selector selector = Selector.open()) {
        worker.configureBlocking(false).register(selector, SelectionKey.OP_READ);
        selector.select(GREETING_MILLIS);
      }
      ByteBuffer greeting = ByteBuffer.allocate(1);
      boolean greeted = worker.read(greeting) == 1;
      if (greeted && greeting.get(0) != Protocol.GREETING) {
        throw new InvalidInputException(
            "The worker that has the store runs another version of ere. Use that version, or stop the worker and upgrade it.");
      }
      worker.configureBlocking(true);
      return greeted;
    } catch (IOException hungUp) {
      return false;
    }
  }

  private static <R> void receive(JsonParser replies, Class<R> type, Consumer<R> results)
      throws IOException {
    while (replies.nextToken() != null) {
      String kind = String.valueOf(replies.nextFieldName());
      replies.nextToken();
      switch (kind) {
        case Protocol.RESULT -> results.accept(replies.readValueAs(type));
        case Protocol.DONE -> {
          return;
        }
        case Protocol.MISTAKE -> throw new InvalidInputException(replies.getText());
        default -> throw new StoreFault(replies.getText());
      }
      replies.nextToken();
    }
    throw new EOFException();
  }
}
