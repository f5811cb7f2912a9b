package ere.cli;

import ere.adapter.file.Output;
import ere.domain.InvalidInputException;
import ere.runtime.Settings;
import ere.runtime.Workspace;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
    name = "backup",
    description =
        "Writes a consistent copy of the database to a new file, also while the worker runs. The copy is a whole database: to restore it, point DUCKDB_PATH at it.",
    footer = {
      "%nExamples:",
      "  ere backup backups/monday.duckdb",
      "  ere backup - | gzip > monday.duckdb.gz"
    })
final class BackupCommand implements Action {
  @Parameters(
      paramLabel = "FILE",
      description = "The file to create, gzipped after .gz, or - for standard output.")
  Path target = Path.of("-");

  @Override
  public int run(Invocation invocation) throws IOException {
    if (target.toString().equals("-")) {
      return invocation.onStore(new Copy());
    }
    if (Files.exists(target, LinkOption.NOFOLLOW_LINKS)) {
      throw new InvalidInputException(target + " exists. A backup goes to a new file.");
    }
    Settings settings = invocation.settings();
    try (Output output = Output.to(target, settings.database().files())) {
      new StoreAccess(settings).run(new Copy(), output.stream());
      output.commit();
    }
    invocation.err().println("Wrote %s (%d bytes).".formatted(target, Files.size(target)));
    return 0;
  }

  record Copy() implements StoreOperation {
    @Override
    public void run(Workspace workspace, Settings settings, OutputStream out) throws IOException {
      try (InputStream copy =
          workspace.withDatabase(database -> database.outgoing(database::copyTo))) {
        copy.transferTo(out);
      }
    }
  }
}
