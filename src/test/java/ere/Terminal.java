package ere;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import ere.testing.CommandRun;
import ere.testing.Programs;
import ere.testing.RedisServer;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Where a reader types the manual's commands: a folder, and a private Redis. To be quick, ere runs
 * in this JVM. DuckDB's command line is played by its driver, and a shell runs everything else.
 */
final class Terminal implements AutoCloseable {
  private static final String SHOWN_HTTP_PORT = "8000";
  private static final Pattern WORD = Pattern.compile("'[^']*'|\"[^\"]*\"|\\S+");
  private static final Pattern FILE_NAME = Pattern.compile("\\w+\\.[a-z]+");
  private static final Pattern QUERY = Pattern.compile("duckdb -readonly -csv (\\S+) < (\\S+)");

  private final Path folder;
  private final String redisPort = "" + RedisServer.shared().port();
  private final String httpPort = "" + RedisServer.freePort();
  private final List<CommandRun> background = new ArrayList<>();

  Terminal(Path folder) {
    this.folder = folder;
  }

  /** Returns standard output and then standard error. The command must succeed. */
  String run(String line) throws IOException, SQLException {
    Matcher query = QUERY.matcher(line);
    if (query.matches()) {
      return query(query.group(1), Files.readString(folder.resolve(query.group(2))));
    }
    return line.startsWith("ere ") ? runEre(line) : runInShell(line);
  }

  /** Leaves ere running, once it has printed this. */
  void start(String line, String sign) {
    CommandRun command = ere(line);
    background.add(command);
    command.awaitOutput(onFreePort(sign));
  }

  private String runEre(String line) throws IOException {
    String[] commandAndFile = line.split(" > ", 2);
    CommandRun command = ere(commandAndFile[0]);
    assertThat(command.awaitExit()).as(command.err()).isZero();
    String printed = command.out() + command.err();
    if (commandAndFile.length > 1) {
      Files.writeString(folder.resolve(commandAndFile[1]), command.out());
      printed = command.err();
    }
    return printed.replace(folder + File.separator, "");
  }

  /** A JVM cannot change its working directory, so the folder is put before each file's name. */
  private CommandRun ere(String line) {
    String[] arguments =
        WORD.matcher(onFreePort(line))
            .results()
            .skip(1)
            .map(word -> word.group().replaceAll("^['\"]|['\"]$", ""))
            .map(word -> FILE_NAME.matcher(word).matches() ? "" + folder.resolve(word) : word)
            .toArray(String[]::new);
    return new CommandRun(
        Map.of(
            "DUCKDB_PATH",
            "" + folder.resolve("data/app.duckdb"),
            "REDIS_HOST",
            "127.0.0.1",
            "REDIS_PORT",
            redisPort),
        arguments);
  }

  private String runInShell(String line) throws IOException {
    for (String stage : line.split(" \\| ", -1)) {
      String program = stage.split(" ", 2)[0];
      if (!program.equals("java")) {
        Programs.required(program);
      }
    }
    if (line.startsWith("python3 ")) {
      boolean installed = shell("python3 -c 'import pandas'").onExit().join().exitValue() == 0;
      if (!installed) {
        System.err.println("A test is skipped: python3 has no pandas.");
      }
      assumeTrue(installed, "needs pandas");
    }
    Process process = shell(onFreePort(line).replace("redis-cli", "redis-cli -p " + redisPort));
    String printed = new String(process.getInputStream().readAllBytes(), UTF_8);
    assertThat(process.onExit().join().exitValue()).as(printed).isZero();
    return printed;
  }

  /** Its {@code java} is this one, and its {@code ere} is these classes. */
  private Process shell(String line) throws IOException {
    Path bin = Files.createDirectories(folder.resolve("bin"));
    Path java = Path.of(System.getProperty("java.home"), "bin", "java");
    script(bin.resolve("java"), "'" + java + "' -XX:TieredStopAtLevel=1 -XX:+UseSerialGC");
    script(bin.resolve("ere"), "java ere.cli.Main");
    ProcessBuilder builder = new ProcessBuilder("sh", "-c", line).directory(folder.toFile());
    builder.environment().clear();
    builder.environment().put("PATH", bin + File.pathSeparator + System.getenv("PATH"));
    builder.environment().put("CLASSPATH", System.getProperty("java.class.path"));
    return builder.redirectErrorStream(true).start();
  }

  private static void script(Path file, String command) throws IOException {
    Files.writeString(file, "#!/bin/sh\nexec " + command + " \"$@\"\n");
    assertThat(file.toFile().setExecutable(true)).isTrue();
  }

  private String query(String database, String sql) throws SQLException {
    try (Connection connection =
            DriverManager.getConnection("jdbc:duckdb:" + folder.resolve(database));
        Statement statement = connection.createStatement();
        ResultSet rows = statement.executeQuery(sql)) {
      int columns = rows.getMetaData().getColumnCount();
      StringBuilder printed = new StringBuilder();
      for (int column = 1; column <= columns; column++) {
        printed.append(rows.getMetaData().getColumnLabel(column));
        printed.append(column < columns ? ',' : '\n');
      }
      while (rows.next()) {
        for (int column = 1; column <= columns; column++) {
          printed.append(rows.getString(column)).append(column < columns ? ',' : '\n');
        }
      }
      return printed.toString();
    }
  }

  private String onFreePort(String text) {
    return text.replace(SHOWN_HTTP_PORT, httpPort);
  }

  @Override
  public void close() {
    background.forEach(CommandRun::close);
  }
}
