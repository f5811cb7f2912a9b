package ere.profile;

import static java.nio.charset.StandardCharsets.UTF_8;

import ere.testing.EreProcess;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;

/** One run of the start script, with both outputs in a file. */
final class Launch implements AutoCloseable {
  private static final long POLL_NANOS = 2_000_000;
  private static final int LINES_SHOWN = 5;

  private final Process process;
  private final Path log;
  private final long began = System.nanoTime();
  private final int timeout;

  Launch(ProcessBuilder builder, Path log, int timeout) throws IOException {
    this.process = builder.redirectErrorStream(true).redirectOutput(log.toFile()).start();
    this.log = log;
    this.timeout = timeout;
  }

  long pid() {
    return process.pid();
  }

  boolean isAlive() {
    return process.isAlive();
  }

  Path log() {
    return log;
  }

  double seconds() {
    return (System.nanoTime() - began) / 1e9;
  }

  /** Seconds from the start to the ready line. */
  double awaitReady() throws IOException {
    return awaitLog(EreProcess.READY);
  }

  double awaitLog(String text) throws IOException {
    StringBuilder seen = new StringBuilder();
    try (InputStream tail = Files.newInputStream(log)) {
      while (seen.indexOf(text) < 0) {
        pause(began, POLL_NANOS);
        seen.append(new String(tail.readNBytes(1 << 16), UTF_8));
      }
    }
    return seconds();
  }

  /** Waits a little, and fails if the process has ended or the wait has gone on for too long. */
  void pause(long waitingSince, long nanos) {
    LockSupport.parkNanos(nanos);
    if (!process.isAlive()) {
      throw new Failure(
          "The worker ended with status %d:%n%s".formatted(process.exitValue(), lastLines()));
    }
    Failure.unless(
        System.nanoTime() - waitingSince < timeout * 1e9,
        "Gave up after %d s: see --timeout.",
        timeout);
  }

  /** Waits for a successful end, and returns the most anonymous memory seen, in megabytes. */
  double awaitSuccess() throws InterruptedException {
    double peak = 0;
    double deadline = seconds() + timeout;
    while (!process.waitFor(20, TimeUnit.MILLISECONDS)) {
      Failure.unless(seconds() < deadline, "Gave up after %d s: see --timeout.", timeout);
      double now = Proc.megabytes(pid(), "RssAnon");
      peak = now > peak ? now : peak;
    }
    if (process.exitValue() != 0) {
      throw new Failure(
          "A command ended with status %d:%n%s".formatted(process.exitValue(), lastLines()));
    }
    return peak;
  }

  /** SIGTERM. */
  void terminate() throws InterruptedException {
    process.destroy();
    awaitSuccess();
  }

  private String lastLines() {
    Deque<String> last = new ArrayDeque<>();
    try (BufferedReader lines = Files.newBufferedReader(log)) {
      for (String line; (line = lines.readLine()) != null; ) {
        last.add(line);
        if (last.size() > LINES_SHOWN) {
          last.remove();
        }
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return String.join("\n", last);
  }

  /** kill -9. */
  @Override
  public void close() {
    process.destroyForcibly().onExit().join();
  }
}
