package ere.demo;

import static java.nio.charset.StandardCharsets.UTF_8;

import ere.adapter.file.TempFolder;
import ere.testing.RedisServer;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.lang.ProcessBuilder.Redirect;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVRecord;

/** {@code make demo}: a private Redis, a worker and {@code ere send}, on invented organisations. */
public final class Demo {
  private static final String SAMPLE = "src/tools/java/ere/demo/organisations.csv";
  private static final PrintStream OUT = new PrintStream(System.out, true, UTF_8);

  private Demo() {}

  public static void main(String[] args) throws IOException {
    Runtime.getRuntime()
        .addShutdownHook(
            new Thread(() -> ProcessHandle.current().children().forEach(ProcessHandle::destroy)));
    try (TempFolder folder = TempFolder.create();
        RedisServer redis = new RedisServer(folder.resolve(""))) {
      OUT.println(
          "Redis is on port " + redis.port() + ". Starting a worker, and sending " + SAMPLE);
      Process worker = ere(folder, redis).redirectOutput(Redirect.INHERIT).start();
      try {
        Process send = ere(folder, redis, "send", "--quiet", SAMPLE).start();
        List<CSVRecord> answers =
            CSVFormat.DEFAULT
                .builder()
                .setHeader()
                .get()
                .parse(new InputStreamReader(send.getInputStream(), UTF_8))
                .getRecords();
        if (send.onExit().join().exitValue() != 0) {
          throw new IOException("ere send failed");
        }
        print(answers);
      } finally {
        worker.destroy();
        worker.onExit().join();
      }
    }
  }

  /** The user's own settings are left out, so that the demo cannot reach a real deployment. */
  private static ProcessBuilder ere(TempFolder folder, RedisServer redis, String... arguments) {
    ProcessBuilder ere =
        new ProcessBuilder(Stream.concat(Stream.of("bin/ere"), Stream.of(arguments)).toList());
    ere.environment().keySet().retainAll(Set.of("PATH", "JAVA_HOME"));
    ere.environment()
        .putAll(
            Map.of(
                "REDIS_HOST",
                "127.0.0.1",
                "REDIS_PORT",
                "" + redis.port(),
                "DUCKDB_PATH",
                folder.resolve("demo.duckdb").toString(),
                "ERE_LOG_LEVEL",
                "WARNING"));
    return ere.redirectError(Redirect.INHERIT);
  }

  private static void print(List<CSVRecord> answers) {
    Map<String, List<CSVRecord>> clusters =
        answers.stream()
            .collect(
                Collectors.groupingBy(
                    row -> row.get("cluster_id"), LinkedHashMap::new, Collectors.toList()));
    clusters.forEach(
        (id, members) -> {
          OUT.println("\nCluster " + id.substring(0, 12));
          for (CSVRecord row : members) {
            double score = Double.parseDouble(row.get("score"));
            OUT.printf(
                Locale.ROOT,
                "  %-6s %-40s %s%n",
                score == 0 ? "new" : String.format(Locale.ROOT, "%.3f", score),
                row.get("legal_name"),
                Stream.of("thoroughfare", "post_code", "post_name", "country_code")
                    .map(row::get)
                    .filter(part -> !part.isEmpty())
                    .collect(Collectors.joining(", ")));
          }
        });
    OUT.printf("%n%d mentions, %d clusters.%n", answers.size(), clusters.size());
  }
}
