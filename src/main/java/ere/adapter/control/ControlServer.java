package ere.adapter.control;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import ere.adapter.file.Spool;
import ere.app.Failures;
import ere.app.Time;
import ere.app.operation.Caller;
import ere.app.operation.Operation;
import ere.app.operation.Operations;
import ere.domain.InvalidInputException;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.ServerSocketChannel;
import java.nio.channels.SocketChannel;
import java.nio.file.Files;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.Semaphore;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.TimeUnit;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * The worker's side of the {@link Protocol}. Each command has a thread, beside the resolving one.
 */
public final class ControlServer implements AutoCloseable {
  private static final Logger LOG = LoggerFactory.getLogger(ControlServer.class);

  /** They share DuckDB's memory with the worker's commits. Further ones wait. */
  private static final int OPERATIONS_AT_ONCE = 4;

  private static final int MAX_REQUEST_BYTES = 32 << 20;
  private static final Duration TIME_TO_FINISH = Duration.ofSeconds(5);

  private final ControlSocket socket;
  private final Operations operations;
  private final ServerSocketChannel server;
  private final ExecutorService threads;
  private final Semaphore places = new Semaphore(OPERATIONS_AT_ONCE, true);
  private final Set<SocketChannel> callers = ConcurrentHashMap.newKeySet();

  /** Only the holder of the database may start one. */
  public ControlServer(ControlSocket socket, Operations operations, ThreadFactory factory)
      throws IOException {
    this.socket = socket;
    this.operations = operations;
    server = socket.bind();
    threads = Executors.newCachedThreadPool(factory);
    factory.newThread(this::listen).start();
  }

  private void listen() {
    while (server.isOpen()) {
      try {
        SocketChannel caller = server.accept();
        callers.add(caller);
        threads.execute(() -> serve(caller));
      } catch (IOException | RejectedExecutionException e) {
        if (server.isOpen()) {
          LOG.warn("A command could not connect: {}", e.getMessage());
          Time.SYSTEM.sleep(Duration.ofSeconds(1));
        }
      }
    }
  }

  private void serve(SocketChannel caller) {
    try (caller) {
      if (server.isOpen() && !socket.followPermissions()) {
        caller.write(ByteBuffer.wrap(new byte[] {Protocol.GREETING}));
        byte[] request = readLine(caller);
        CompletableFuture<Void> gone = CompletableFuture.runAsync(() -> awaitEnd(caller), threads);
        try (OutputStream replies =
            new Spool(
                Channels.newOutputStream(caller), requireNonNull(socket.path().getParent()))) {
          Protocol.JSON.writeValue(replies, answer(request, replies, gone));
        }
      }
    } catch (IOException | RejectedExecutionException e) {
      LOG.debug("A command went away before its answer.");
    } finally {
      callers.remove(caller);
    }
  }

  /** The command sends nothing after it. Only the start of one that is too long is kept. */
  private static byte[] readLine(SocketChannel caller) throws IOException {
    ByteArrayOutputStream line = new ByteArrayOutputStream();
    ByteBuffer piece = ByteBuffer.allocate(1 << 16);
    for (int read; (read = caller.read(piece.clear())) > 0; ) {
      if (line.size() <= MAX_REQUEST_BYTES) {
        line.write(piece.array(), 0, read);
      }
      if (piece.get(read - 1) == '\n') {
        break;
      }
    }
    return line.toByteArray();
  }

  private static void awaitEnd(SocketChannel caller) {
    try {
      caller.read(ByteBuffer.allocate(1));
    } catch (IOException e) {
      // Closed at either end, which is the same to us.
    }
  }

  /** Sends the results, and returns the last reply. */
  private Map<String, Object> answer(
      byte[] request, OutputStream replies, CompletableFuture<Void> gone) {
    places.acquireUninterruptibly();
    try {
      operations.run(decode(request), new Caller<>(result -> send(result, replies), gone));
      return Map.of(Protocol.DONE, true);
    } catch (RuntimeException failure) {
      return Map.of(
          failure instanceof InvalidInputException ? Protocol.MISTAKE : Protocol.FAULT,
          Failures.describe(failure));
    } finally {
      places.release();
    }
  }

  private static void send(Object result, OutputStream replies) {
    try {
      replies.write(Protocol.JSON.writeValueAsBytes(Map.of(Protocol.RESULT, result)));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static Operation<?> decode(byte[] request) {
    if (request.length > MAX_REQUEST_BYTES) {
      throw new InvalidInputException(
          "A running worker takes at most %d bytes from one command.".formatted(MAX_REQUEST_BYTES));
    }
    try {
      JsonNode call = Protocol.JSON.readTree(request);
      Optional<Protocol.Entry<?>> entry = Protocol.named(call.path(Protocol.OPERATION).asText());
      if (entry.isPresent() && call.path(Protocol.REQUEST).isObject()) {
        LOG.debug("Running {} for a command.", entry.get().name());
        return Protocol.JSON.treeToValue(call.get(Protocol.REQUEST), entry.get().request());
      }
    } catch (IOException e) {
      LOG.debug("A command's request could not be read.");
    }
    throw new InvalidInputException(
        "The worker does not know this command. Use the version of ere that it runs.");
  }

  /** Gives the commands in hand a moment to finish. It must come before the database is let go. */
  @Override
  public void close() throws IOException {
    try (server) {
      Files.deleteIfExists(socket.path());
    }
    threads.shutdown();
    try {
      threads.awaitTermination(TIME_TO_FINISH.toMillis(), TimeUnit.MILLISECONDS);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
    for (SocketChannel caller : callers) {
      caller.close();
    }
  }
}
