package ere.cli;

import ere.adapter.file.Output;
import ere.app.operation.Operation;
import ere.app.operation.Operations;
import ere.runtime.Settings;
import ere.runtime.Shutdown;
import ere.runtime.StoreAccess;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What a command is given. Results go to {@code out}, which is not buffered; the rest to {@code
 * err}.
 *
 * @param typed for the commands that it suggests
 */
public record Invocation(
    Settings settings,
    TypedCommand typed,
    InputStream in,
    PrintStream out,
    PrintStream err,
    Shutdown shutdown) {
  /** The configured database, whoever holds it. */
  public Operations store() {
    return new StoreAccess(settings);
  }

  /**
   * For a long operation that commits as it goes: at a signal it stops, and says how far it got.
   */
  public <R> R callUntilStopped(Operation.Single<R> operation) {
    List<R> results = new ArrayList<>(1);
    store().run(operation, shutdown.stopping(results::add));
    return results.get(0);
  }

  /** On a database that the command line names, if it does. */
  public Invocation onStore(@Nullable Path database) {
    return database == null
        ? this
        : new Invocation(
            settings.withDatabase(database), typed.onStore(database), in, out, err, shutdown);
  }

  public Invocation with(Settings other) {
    return new Invocation(other, typed, in, out, err, shutdown);
  }

  /**
   * Opens a file to write, or standard output for null.
   *
   * @param inputs the files that the command reads, besides its configuration; null is passed over
   */
  public Output output(@Nullable Path file, @Nullable Path... inputs) throws IOException {
    if (file == null) {
      return Output.to(new StrictOutput(out));
    }
    List<Path> read = new ArrayList<>(settings.configurationFiles());
    Stream.of(inputs)
        .filter(Objects::nonNull)
        .forEach(input -> read.add(input.toString().equals("-") ? Path.of("/dev/stdin") : input));
    return Output.to(file, read, settings.database().path());
  }

  /** The same for what comes out of the database, and must be no easier to read than that is. */
  public Output outputOfStore(@Nullable Path file, @Nullable Path... inputs) throws IOException {
    return output(file, inputs).from(settings.database().path());
  }
}
