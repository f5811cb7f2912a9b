package ere.cli;

import ere.adapter.duckdb.Exports;
import ere.adapter.file.Format;
import ere.app.table.TableWriter;
import ere.runtime.Settings;
import ere.runtime.Workspace;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "export",
    description =
        "Writes the stored mentions with their current clusters, also while the worker runs.",
    footer = {
      "%nExamples:",
      "  ere export > mentions.csv",
      "  ere export --clusters --out clusters.parquet"
    })
final class ExportCommand implements Action {
  @Option(
      names = "--clusters",
      description = "One row for each cluster, with its best name and address.")
  private boolean clusters;

  @Option(names = "--type", paramLabel = "TYPE", description = "Only this entity type.")
  private String type = "";

  @Mixin private OutputOptions output;
  @Mixin private StoreOption store;

  @Override
  public int run(Invocation invocation) throws IOException {
    Settings settings = store.applyTo(invocation.settings());
    Export export = new Export(clusters, type, output.format());
    output.write(
        invocation, settings.database().files(), out -> new StoreAccess(settings).run(export, out));
    return 0;
  }

  record Export(boolean clusters, String type, Format format) implements StoreOperation {
    @Override
    public void run(Workspace workspace, Settings settings, OutputStream out) {
      workspace.read(
          sql -> {
            sql.inTransaction(() -> write(new Exports(sql, type), settings, out));
            return true;
          });
    }

    private void write(Exports table, Settings settings, OutputStream out) {
      if (table.isEmpty() && !type.isEmpty()) {
        // A type that is neither stored nor configured is a slip.
        FileOptions.named(type, settings.types());
      }
      try {
        TableWriter writer = format.writer(table.columns(clusters), out);
        if (clusters) {
          table.clusters(writer::writeUnchecked);
        } else {
          table.mentions(writer::writeUnchecked);
        }
        writer.finish();
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
  }
}
