package ere.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** The program in a JVM of its own, with both outputs in one file. */
public final class EreProcess implements AutoCloseable {
  public static final String READY = "ERE service ready";

  private final Path log;
  private final Process process;

  /** The environment holds only what is given. With no arguments it is the worker. */
  public EreProcess(Path folder, Map<String, String> environment, String... arguments) {
    this(folder, environment, List.of(), "ere.cli.Main", arguments);
  }

  public EreProcess(
      Path folder,
      Map<String, String> environment,
      List<String> jvmOptions,
      String mainClass,
      String... arguments) {
    try {
      log = Files.createTempFile(folder, "process-", ".log");
      process =
          builder(folder, environment, jvmOptions, mainClass, arguments)
              .redirectErrorStream(true)
              .redirectOutput(log.toFile())
              .start();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  public static ProcessBuilder builder(
      Path folder,
      Map<String, String> environment,
      List<String> jvmOptions,
      String mainClass,
      String... arguments) {
    List<String> command =
        new ArrayList<>(
            List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-XX:+UseSerialGC",
                "-XX:-UsePerfData",
                "-Xmx256m",
                "-Djava.io.tmpdir=" + folder));
    command.addAll(classes());
    command.addAll(jvmOptions);
    command.add(mainClass);
    command.addAll(List.of(arguments));
    ProcessBuilder builder = new ProcessBuilder(command).directory(folder.toFile());
    builder.environment().clear();
    builder.environment().putAll(environment);
    return builder;
  }

  /**
   * With {@code -Dere.jar=PATH} they are that jar's, which shows how another build fares. With
   * {@code -Dere.built}, which says that the built jar is up to date, they come from its class
   * archive, and DuckDB's library need not be unpacked.
   */
  private static List<String> classes() {
    String ours = System.getProperty("java.class.path");
    if (System.getProperty("ere.jar") != null || !Boolean.getBoolean("ere.built")) {
      return List.of("-cp", System.getProperty("ere.jar", ours));
    }
    Path built = Path.of("target").toAbsolutePath();
    // Surefire puts the tests' own classes first.
    String tests = ours.substring(0, ours.indexOf(File.pathSeparator));
    return List.of(
        "-XX:SharedArchiveFile=" + built.resolve("ere.jsa"),
        "-Xlog:cds*=off",
        "-cp",
        built.resolve("ere.jar") + File.pathSeparator + tests);
  }

  public long pid() {
    return process.pid();
  }

  public boolean isAlive() {
    return process.isAlive();
  }

  public String log() {
    try {
      return new String(Files.readAllBytes(log), UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  public EreProcess awaitReady() {
    return awaitLog(READY);
  }

  public EreProcess awaitLog(String text) {
    Await.until("a log line with " + text, () -> !process.isAlive() || log().contains(text));
    assertThat(log()).contains(text);
    return this;
  }

  public int awaitExit() {
    Await.until("the process to end", () -> !process.isAlive());
    return process.exitValue();
  }

  /** SIGTERM; returns the exit status. */
  public int terminate() {
    process.destroy();
    return awaitExit();
  }

  /** Sends a signal such as {@code STOP} to a process that the test started. */
  public static void signal(long pid, String name) {
    try {
      assertThat(
              new ProcessBuilder("sh", "-c", "kill -" + name + " " + pid)
                  .start()
                  .onExit()
                  .join()
                  .exitValue())
          .isZero();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** kill -9. */
  @Override
  public void close() {
    process.destroyForcibly().onExit().join();
  }
}
