package ere.adapter.control;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import ere.app.operation.History;
import ere.app.operation.Operation;
import ere.app.operation.Operations;
import ere.app.store.StoreReader;
import ere.testing.Await;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.Channels;
import java.nio.channels.ServerSocketChannel;
import java.nio.channels.SocketChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ControlTest {
  private static final StoreReader.Event EVENT =
      new StoreReader.Event("now", "me", "x".repeat(100_000));

  private ControlSocket socket;

  @BeforeEach
  void locate(@TempDir Path folder) throws IOException {
    socket = ControlSocket.beside(Files.createFile(folder.resolve("app.duckdb")));
  }

  /** A worker that answers any operation with history events. */
  private ControlServer serving(Consumer<Consumer<StoreReader.Event>> answer) throws IOException {
    return new ControlServer(
        socket,
        new Operations() {
          @Override
          @SuppressWarnings("unchecked")
          public <R> void run(Operation<R> operation, Consumer<R> results) {
            answer.accept((Consumer<StoreReader.Event>) results);
          }
        },
        Thread::new);
  }

  @Test
  void anOperationEndsWhileItsReaderStallsAndTheResultsArriveWhole() throws IOException {
    CompletableFuture<Void> ended = new CompletableFuture<>();
    List<StoreReader.Event> received = new ArrayList<>();
    ControlServer worker =
        serving(
            results -> {
              Collections.nCopies(200, EVENT).forEach(results);
              ended.complete(null);
            });
    try (worker) {
      ControlClient.run(
          socket,
          new History(),
          event -> {
            Await.until("the operation to end", ended::isDone);
            received.add(event);
          });
    }
    assertThat(received).hasSize(200).containsOnly(EVENT);
  }

  @Test
  void endlessOutputEndsWhenItsReaderGoes() throws IOException {
    CompletableFuture<Void> ended = new CompletableFuture<>();
    ControlServer worker =
        serving(
            results -> {
              try {
                Stream.generate(() -> EVENT).forEach(results);
              } finally {
                ended.complete(null);
              }
            });
    try (worker) {
      assertThatThrownBy(
              () ->
                  ControlClient.run(
                      socket,
                      new History(),
                      event -> {
                        throw new IllegalStateException("closed pipe");
                      }))
          .hasMessage("closed pipe");
      Await.until("the operation to end", ended::isDone);
    }
  }

  @Test
  void aWorkerOfAnotherVersionIsNotWaitedFor() throws IOException {
    try (ServerSocketChannel server = socket.bind()) {
      CompletableFuture<?> greeting =
          CompletableFuture.runAsync(
              () -> {
                try (SocketChannel caller = server.accept()) {
                  caller.write(UTF_8.encode("\n"));
                } catch (IOException e) {
                  throw new UncheckedIOException(e);
                }
              });
      assertThatThrownBy(() -> ControlClient.run(socket, new History(), event -> {}))
          .hasMessageContaining("another version of ere");
      greeting.join();
    }
  }

  @Test
  void aWorkerThatDiesDuringAnOperationIsAFailureAndNotShortOutput() throws IOException {
    try (ServerSocketChannel server = socket.bind()) {
      CompletableFuture<?> dying =
          CompletableFuture.runAsync(
              () -> {
                try (SocketChannel caller = server.accept()) {
                  caller.write(
                      UTF_8.encode(
                          (char) Protocol.GREETING
                              + "{\"result\":{\"time\":\"\",\"author\":\"\",\"message\":\"\"}}"));
                  new BufferedReader(Channels.newReader(caller, UTF_8)).readLine();
                } catch (IOException e) {
                  throw new UncheckedIOException(e);
                }
              });
      assertThatThrownBy(() -> ControlClient.run(socket, new History(), event -> {}))
          .hasMessageContaining("may or may not have taken effect");
      dying.join();
    }
    assertThat(ControlClient.run(socket, new History(), event -> {}))
        .as("a socket that nobody listens on")
        .isFalse();
  }

  @Test
  void aFrozenWorkerIsNotWaitedForWithoutEnd() throws IOException {
    ServerSocketChannel neverAccepts = socket.bind();
    try (neverAccepts) {
      assertThat(ControlClient.run(socket, new History(), event -> {})).isFalse();
    }
  }

  @Test
  void aBugInTheWorkerIsReportedWithoutItsMessage() throws IOException {
    ControlServer worker =
        serving(
            results -> {
              throw new IllegalArgumentException("Quillfeather");
            });
    try (worker) {
      assertThatThrownBy(() -> ControlClient.run(socket, new History(), event -> {}))
          .hasMessageContaining("Internal error")
          .hasMessageNotContaining("Quillfeather");
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "",
        "null",
        "{",
        "{\"operation\":\"ere.app.operation.History\",\"request\":{}}",
        "{\"operation\":\"review\",\"request\":{\"limit\":\"Quillfeather\"}}"
      })
  void aWorkerRunsOnlyListedOperations(String request) throws IOException {
    ControlServer worker = serving(results -> results.accept(EVENT));
    try (worker;
        SocketChannel channel = socket.connect().orElseThrow()) {
      channel.write(UTF_8.encode(request));
      channel.shutdownOutput();
      assertThat(new String(Channels.newInputStream(channel).readAllBytes(), UTF_8))
          .startsWith(
              (char) Protocol.GREETING + "{\"mistake\":\"The worker does not know this command.");
    }
  }
}
