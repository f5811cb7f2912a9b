package ere.cli;

import ere.adapter.file.Format;
import ere.adapter.file.Output;
import ere.app.operation.Export;
import ere.app.operation.Operations;
import ere.app.table.TableWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "export",
    description =
        "Writes the stored mentions with their current clusters. The worker may go on running.",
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
  public int run(Invocation given) throws IOException {
    Invocation invocation = store.applyTo(given);
    Format format = output.format();
    try (Output file = invocation.outputOfStore(output.file())) {
      output.write(file, out -> export(invocation.store(), format, out));
    }
    return 0;
  }

  private void export(Operations operations, Format format, OutputStream out) throws IOException {
    List<TableWriter> writer = new ArrayList<>(1);
    operations.run(
        new Export(clusters, type),
        page -> {
          try {
            if (writer.isEmpty()) {
              writer.add(format.writer(page.columns(), out));
            }
          } catch (IOException e) {
            throw new UncheckedIOException(e);
          }
          page.rows().forEach(writer.get(0)::writeUnchecked);
        });
    writer.get(0).finish();
  }

  @Override
  public boolean onlyPrints() {
    return true;
  }
}
