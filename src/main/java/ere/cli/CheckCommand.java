package ere.cli;

import ere.adapter.duckdb.DatabaseKind;
import ere.adapter.duckdb.DatabaseSettings;
import ere.adapter.redis.QueueProbe;
import ere.adapter.redis.RedisLink;
import ere.adapter.redis.RedisSettings;
import ere.app.queue.QueueFault;
import ere.app.store.StoreBusy;
import ere.app.store.StoreFault;
import ere.domain.InvalidInputException;
import ere.domain.text.OneLine;
import ere.runtime.Settings;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import picocli.CommandLine.Command;

@Command(
    name = "check",
    description =
        "Prints the effective settings, with the password hidden, and tests Redis and the database. It creates and migrates nothing.",
    footer = {"%nExample:", "  REDIS_HOST=redis.example.org REDIS_TLS=true ere check"})
final class CheckCommand implements Action {
  @Override
  public int run(Invocation invocation) {
    Settings settings = invocation.settings();
    PrintStream out = invocation.out();
    settings.effective().forEach((name, value) -> out.println(name + "=" + OneLine.of(value)));
    out.println();
    List<Boolean> passed =
        List.of(
            test(out, "Configuration", () -> configuration(settings)),
            test(out, "Redis", () -> redis(settings.redis())),
            test(out, "Database", () -> database(settings.database())));
    return passed.contains(false) ? 1 : 0;
  }

  private static boolean test(PrintStream out, String part, Supplier<String> test) {
    try {
      out.println(part + ": ok, " + test.get());
      return true;
    } catch (InvalidInputException | QueueFault | StoreFault failure) {
      out.println(part + ": FAILED. " + failure.getMessage());
      return false;
    }
  }

  private static String configuration(Settings settings) {
    List<String> mapped = settings.mapping().typeNames();
    return settings.types().stream()
        .filter(type -> mapped.contains(type.name()))
        .map(
            type ->
                "%s (threshold %s, %s)"
                    .formatted(
                        type.name(),
                        type.threshold(),
                        type.shortlist() == null ? "exhaustive" : "shortlist"))
        .collect(Collectors.joining(", "));
  }

  private static String redis(RedisSettings redis) {
    try (RedisLink link = new RedisLink(redis)) {
      QueueProbe.requireUsable(link);
      return redis.toString();
    }
  }

  private static String database(DatabaseSettings database) {
    Path path = database.path();
    if (path == null) {
      return "in memory, and lost at every stop";
    }
    requireWritable(path.toAbsolutePath());
    try {
      return path
          + switch (DatabaseKind.of(database)) {
            case NOTHING -> " will be created";
            case OURS -> " is readable";
            case PYTHON_ENGINE -> " is the Python engine's, and will be taken over";
          };
    } catch (StoreBusy busy) {
      return path + " is open in another process";
    }
  }

  private static void requireWritable(Path path) {
    Path folder = path.getParent();
    while (folder != null && !Files.exists(folder)) {
      folder = folder.getParent();
    }
    if (folder != null && !(Files.isDirectory(folder) && Files.isWritable(folder))) {
      throw new InvalidInputException(folder + " is not a folder that this user can write to.");
    }
    if (Files.exists(path) && !Files.isWritable(path)) {
      throw new InvalidInputException(path + " cannot be written by this user.");
    }
  }
}
