package ere.runtime;

import ere.adapter.redis.QueueProbe;
import ere.adapter.redis.RedisLink;
import ere.adapter.redis.RedisQueue;
import ere.adapter.redis.RedisSettings;
import ere.app.MachineFault;
import ere.app.store.StoreBusy;
import ere.domain.InvalidInputException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Tests whether a worker could run with some settings. It creates and migrates nothing. */
public final class Checkup {
  /** {@code risks} are ways in which a part that works can still lose requests. */
  public record Finding(String part, boolean ok, String text, List<String> risks) {}

  private Checkup() {}

  public static List<Finding> of(Settings settings) {
    return List.of(
        test("Configuration", risks -> configuration(settings)),
        test("Redis", risks -> redis(settings.redis(), risks)),
        test("Database", risks -> database(settings)));
  }

  private static Finding test(String part, Function<List<String>, String> test) {
    List<String> risks = new ArrayList<>();
    try {
      return new Finding(part, true, test.apply(risks), risks);
    } catch (InvalidInputException | MachineFault failure) {
      return new Finding(part, false, String.valueOf(failure.getMessage()), risks);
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

  private static String redis(RedisSettings redis, List<String> risks) {
    try (RedisLink link = new RedisLink(redis)) {
      new RedisQueue(link).requireUsable();
      risks.addAll(QueueProbe.risks(link));
      return redis.toString();
    }
  }

  private static String database(Settings settings) {
    Path path = settings.database().path();
    if (path == null) {
      return "in memory, and lost at every stop";
    }
    requireWritable(path.toAbsolutePath());
    try {
      return path
          + switch (settings.databaseKind()) {
            case NOTHING -> " will be created";
            case OURS -> " is readable";
            case OLDER -> " is readable, and will be migrated to the present format";
            case IMPORTABLE -> " is the Python engine's, and will be taken over";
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
