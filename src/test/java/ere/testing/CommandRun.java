package ere.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import ere.cli.Main;
import ere.runtime.Shutdown;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;

/**
 * The program on a thread of this JVM, with its two outputs kept apart. With {@code -Dere.jar=PATH}
 * it is a process of that build instead.
 */
public final class CommandRun implements AutoCloseable {
  /** Output that a test can hold up. */
  private static final class Gated extends ByteArrayOutputStream {
    private volatile CompletableFuture<Void> open = CompletableFuture.completedFuture(null);

    @Override
    public void flush() {
      open.join();
    }
  }

  private final Gated out = new Gated();
  private final ByteArrayOutputStream err = new ByteArrayOutputStream();
  private final Shutdown shutdown = new Shutdown();
  private final CompletableFuture<Integer> status;

  public CommandRun(Map<String, String> environment, String... arguments) {
    Map<String, String> fixed = Map.copyOf(environment);
    status =
        CompletableFuture.supplyAsync(
            () ->
                System.getProperty("ere.jar") != null
                    ? runProgram(fixed, arguments)
                    : Main.run(
                        arguments,
                        fixed,
                        InputStream.nullInputStream(),
                        new PrintStream(out, false, UTF_8),
                        new PrintStream(err, false, UTF_8),
                        shutdown),
            task -> new Thread(task, "ere").start());
  }

  private int runProgram(Map<String, String> environment, String[] arguments) {
    ProcessBuilder builder =
        EreProcess.builder(
            Path.of(System.getProperty("java.io.tmpdir")),
            environment,
            List.of(),
            "ere.cli.Main",
            arguments);
    try {
      Process process = builder.redirectErrorStream(true).start();
      shutdown.onRequest(process.toHandle()::destroy);
      for (int next; (next = process.getInputStream().read()) >= 0; out.flush()) {
        out.write(next);
      }
      return process.onExit().join().exitValue();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  public int awaitExit() {
    Await.until("the command to end", status::isDone);
    return status.join();
  }

  public CommandRun awaitOutput(String text) {
    Await.until("output with " + text, () -> status.isDone() || out().contains(text));
    assertThat(out()).contains(text);
    return this;
  }

  public String out() {
    return out.toString(UTF_8);
  }

  public String err() {
    return err.toString(UTF_8);
  }

  public void blockOutput() {
    out.open = new CompletableFuture<>();
  }

  public void unblockOutput() {
    out.open.complete(null);
  }

  /** As SIGTERM does. Returns the exit status. */
  public int stop() {
    unblockOutput();
    shutdown.request();
    return awaitExit();
  }

  @Override
  public void close() {
    stop();
  }
}
