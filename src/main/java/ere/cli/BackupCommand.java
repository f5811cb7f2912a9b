package ere.cli;

import ere.adapter.file.Output;
import ere.app.operation.Backup;
import ere.domain.InvalidInputException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
    name = "backup",
    description =
        "Copies the database to a new file. The worker may go on running. The copy is a whole database: to restore it, point DUCKDB_PATH at it.",
    footer = {
      "%nExamples:",
      "  ere backup monday.duckdb",
      "  ere backup - | gzip > monday.duckdb.gz"
    })
final class BackupCommand implements Action {
  @Parameters(
      paramLabel = "FILE",
      description = "The file to create, gzipped after .gz, or - for standard output.")
  Path target = Path.of("-");

  @Mixin private StoreOption store;

  @Override
  public int run(Invocation given) throws IOException {
    Invocation invocation = store.applyTo(given);
    Path file = target.toString().equals("-") ? null : target;
    if (file != null && Files.exists(file, LinkOption.NOFOLLOW_LINKS)) {
      throw new InvalidInputException(file + " exists. A backup goes to a new file.");
    }
    try (Output output = invocation.outputOfStore(file)) {
      invocation.store().run(new Backup(), output::writeUnchecked);
      output.commit();
    }
    if (file != null) {
      invocation.err().println("Wrote %s (%d bytes).".formatted(file, Files.size(file)));
    }
    return 0;
  }
}
