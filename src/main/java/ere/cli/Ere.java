package ere.cli;

import ere.app.match.Answer;
import ere.app.operation.Match;
import ere.app.operation.Operation;
import ere.app.operation.Operations;
import ere.app.operation.ResolveMentions;
import ere.app.operation.Workspace;
import ere.app.resolve.Outcome;
import ere.app.resolve.Resolver;
import ere.domain.InvalidInputException;
import ere.domain.cluster.Candidate;
import ere.domain.mention.Triad;
import ere.runtime.Settings;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/**
 * The resolver inside another Java program. It reads no environment variable and needs no Redis.
 * Any thread may call it. After {@link #close} every call throws {@link IllegalStateException}.
 */
public final class Ere implements Operations, AutoCloseable {
  private final Workspace workspace;

  private Ere(Settings settings) {
    workspace = settings.openWorkspace(settings.operator());
    try {
      // Settings that do not fit the store are refused here, and not by some later call.
      workspace.withResolver(Resolver::mentionCount);
    } catch (RuntimeException e) {
      workspace.close();
      throw e;
    }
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
    } else if (outcome.guard() == Outcome.Guard.COLLISION) {
      throw new InvalidInputException("This mention is not stored: " + Outcome.COLLIDES + ".");
    }
    return outcome.candidates();
  }

  /** Places mentions in their order and commits them together, which is far quicker. */
  public List<Outcome> resolveAll(List<Map.Entry<Triad, Map<String, String>>> mentions) {
    return call(new ResolveMentions(mentions));
  }

  /**
   * Says who an entity of the first configured type is, with up to five candidates and their
   * reasons. It stores nothing. A {@link Match} asks many questions at once.
   *
   * @throws InvalidInputException for an unknown field
   */
  public Answer match(Map<String, String> fields) {
    Map<String, List<String>> question = new HashMap<>();
    fields.forEach((field, value) -> question.put(field, List.of(value)));
    return new Match(null, List.of(question), 5, null, true).on(this).get(0);
  }

  /** Does what a command would, such as an {@link ere.app.operation.Export}. */
  @Override
  public <R> void run(Operation<R> operation, Consumer<R> results) {
    workspace.run(operation, results);
  }

  @Override
  public void close() {
    workspace.close();
  }
}
