package ere.profile;

import ere.testing.RedisServer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.io.file.PathUtils;

/** A private Redis, and a folder in which the program runs on a database of its own. */
final class Rig implements AutoCloseable {
  final Path folder;
  final Path database;
  final RedisServer redis;
  final Traffic traffic;
  final int httpPort = RedisServer.freePort();
  final Map<String, String> settings;
  private final Options options;
  private final List<Launch> launches = new ArrayList<>();

  Rig(Options options) throws IOException {
    this.options = options;
    settings = new HashMap<>(options.environment);
    // Not in the system's temporary folder, which may be memory, where a commit costs nothing.
    folder = Files.createTempDirectory(options.out.toAbsolutePath(), "run-");
    database = Files.createDirectory(folder.resolve("data")).resolve("app.duckdb");
    redis = new RedisServer(folder);
    traffic = new Traffic(redis);
  }

  /** Starts the worker. */
  Launch start() throws IOException {
    return launch(List.of(), List.of());
  }

  /** Starts the worker, with the flight recorder if it is asked for. */
  Launch startRecorded() throws IOException {
    List<String> flags =
        List.of(
            "-XX:+UnlockDiagnosticVMOptions",
            "-XX:+DebugNonSafepoints",
            "\"-XX:FlightRecorderOptions=repository=" + folder + "\"",
            "-XX:StartFlightRecording=name=ere,settings=profile,maxsize=0");
    return launch(options.jfr ? flags : List.of(), List.of());
  }

  /** The worker halts its JVM when it stops, too soon for the recorder to write on exit. */
  void saveRecording(Launch worker, Path file) throws IOException, InterruptedException {
    Files.deleteIfExists(file);
    ProcessBuilder jcmd =
        new ProcessBuilder(
            Path.of(System.getProperty("java.home"), "bin", "jcmd").toString(),
            "" + worker.pid(),
            "JFR.stop",
            "name=ere",
            "filename=\"" + file + "\"");
    try (Launch dump = new Launch(jcmd, folder.resolve("jcmd.log"), options.timeout)) {
      dump.awaitSuccess();
    }
  }

  Launch command(List<String> arguments) throws IOException {
    return launch(List.of(), arguments);
  }

  private Launch launch(List<String> flags, List<String> arguments) throws IOException {
    ProcessBuilder builder = new ProcessBuilder(options.ere.toAbsolutePath().toString());
    builder.command().addAll(arguments);
    Map<String, String> environment = builder.environment();
    // Nothing in the caller's shell may change a figure, or lead the worker to a real deployment.
    environment.keySet().retainAll(Set.of("PATH", "JAVA_HOME"));
    options.chooseJava(environment);
    environment.putAll(settings);
    environment.putAll(
        Map.of(
            "REDIS_HOST",
            "127.0.0.1",
            "REDIS_PORT",
            "" + redis.port(),
            "DUCKDB_PATH",
            database.toString(),
            "ERE_HTTP_PORT",
            "" + httpPort));
    String jvm =
        Stream.concat(options.jvm.stream(), flags.stream()).collect(Collectors.joining(" "));
    if (!jvm.isEmpty()) {
      environment.put("JAVA_TOOL_OPTIONS", jvm);
    }
    Launch launch = new Launch(builder, folder.resolve(launches.size() + ".log"), options.timeout);
    launches.add(launch);
    return launch;
  }

  @Override
  public void close() throws IOException {
    launches.forEach(Launch::close);
    traffic.close();
    redis.close();
    PathUtils.deleteDirectory(folder);
  }
}
