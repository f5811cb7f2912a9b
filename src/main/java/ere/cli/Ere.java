package ere.cli;

import ere.app.resolve.Outcome;
import ere.app.resolve.Resolver;
import ere.app.store.StoreFault;
import ere.domain.InvalidInputException;
import ere.domain.cluster.Candidate;
import ere.domain.match.EntityType;
import ere.domain.mention.Hints;
import ere.domain.mention.Mention;
import ere.domain.mention.Triad;
import ere.domain.mention.Values;
import ere.runtime.Settings;
import ere.runtime.Workspace;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/**
 * The resolver inside another Java program. It reads no environment variable and needs no Redis.
 * Any thread may call it, and calls take turns.
 */
public final class Ere implements AutoCloseable {
  private final Workspace workspace;
  private final List<EntityType> types;
  private boolean reopen;

  private Ere(Settings settings) {
    types = settings.types();
    workspace = settings.openWorkspace(settings.operator());
  }

  /** Opens or creates a database, with the default configuration. */
  public static Ere open(Path database) {
    return open(Map.of("DUCKDB_PATH", database.toString()));
  }

  /** With settings under the names of the worker's environment variables. */
  public static Ere open(Map<String, String> settings) {
    return new Ere(Settings.of(settings));
  }

  /**
   * Places a mention, durably, and returns its cluster followed by the near misses. A repeat gets
   * its stored answer.
   *
   * @param fields a value for each field that the mention has
   * @throws InvalidInputException for an unknown type or field, or a known triad with other values
   */
  public List<Candidate> resolve(Triad triad, Map<String, String> fields) {
    Outcome outcome = resolveAll(List.of(Map.entry(triad, fields))).get(0);
    if (outcome.guard() == Outcome.Guard.CONFLICT) {
      throw new InvalidInputException("This mention is already stored with other values.");
    }
    return outcome.candidates();
  }

  /** Places mentions in their order and commits them together, which is far quicker. */
  public List<Outcome> resolveAll(List<Map.Entry<Triad, Map<String, String>>> mentions) {
    List<Mention> checked =
        mentions.stream().map(next -> mention(next.getKey(), next.getValue())).toList();
    workspace.turn().lock();
    try {
      if (reopen) {
        workspace.reopen();
        reopen = false;
      }
      Resolver resolver = workspace.resolver();
      return resolver.resolve(
          checked.stream().map(next -> resolver.prepare(next, Hints.NONE)).toList());
    } catch (StoreFault fault) {
      // The commit may or may not have happened, and only the file knows.
      reopen = true;
      throw fault;
    } finally {
      workspace.turn().unlock();
    }
  }

  private Mention mention(Triad triad, Map<String, String> fields) {
    List<String> names = types.stream().map(EntityType::name).toList();
    int type = names.indexOf(triad.entityType());
    if (type < 0) {
      throw new InvalidInputException("The entity type must be one of " + names + ".");
    }
    List<String> known = types.get(type).fields();
    if (!known.containsAll(fields.keySet())) {
      throw new InvalidInputException(
          "The fields of %s are %s.".formatted(triad.entityType(), known));
    }
    return new Mention(triad, triad.entityType(), Values.of(fields), Mention.COLUMNS);
  }

  @Override
  public void close() {
    workspace.close();
  }
}
