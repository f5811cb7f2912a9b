package ere.cli.file;

import static java.nio.charset.StandardCharsets.UTF_8;

import ere.adapter.file.MentionFile;
import ere.adapter.file.Output;
import ere.adapter.file.TempFolder;
import ere.adapter.report.ClusterReport;
import ere.app.operation.ResolveRows;
import ere.app.operation.Workspace;
import ere.app.table.RowResult;
import ere.cli.common.Action;
import ere.cli.common.FileOptions;
import ere.cli.common.Invocation;
import ere.cli.common.OutputOptions;
import ere.cli.common.RowReport;
import ere.cli.common.StoreOption;
import ere.runtime.Settings;
import java.io.File;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.nio.file.Path;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "resolve",
    description = {
      "Writes a file's rows back with a cluster_id and a score. Needs no Redis.",
      "A row that cannot be resolved is reported, is written without a cluster, and gives status 1."
    },
    footer = {
      "%nExamples:",
      "  ere resolve suppliers.csv > clusters.csv",
      "  ere resolve list.xlsx --country DE --column legal_name=Firma \\",
      "      --out clusters.xlsx --html clusters.html"
    })
public final class ResolveCommand implements Action {
  @Parameters(paramLabel = "FILE", description = FileOptions.FORMATS)
  private Path input;

  @Mixin private FileOptions reading;
  @Mixin private OutputOptions output;

  @Option(
      names = "--store",
      paramLabel = "FILE",
      description = "Match against this database and add the rows to it (default: keep nothing).")
  private @Nullable Path store;

  @Option(
      names = "--html",
      paramLabel = "FILE",
      description = "Also write a report of the clusters, doubtful ones first.")
  private @Nullable Path html;

  @Option(
      names = {"-q", "--quiet"},
      description = "Print no progress.")
  private boolean quiet;

  @Override
  public int run(Invocation given) throws IOException {
    Invocation invocation = given.onStore(store);
    try (MentionFile file = reading.open(input, invocation);
        Output table = open(output.file(), invocation, input)) {
      if (html == null) {
        return RowRun.write(
                invocation,
                file,
                output,
                table,
                quiet,
                results -> resolve(file, invocation.settings(), results))
            .finish();
      }
      try (Output page = open(html, invocation, input, output.file());
          TempFolder folder = TempFolder.create();
          ClusterReport clusters = new ClusterReport(folder.resolve("placements"))) {
        RowReport report =
            RowRun.write(
                invocation,
                file,
                output,
                table,
                quiet,
                results -> resolve(file, invocation.settings(), results.andThen(clusters::add)));
        clusters.write(
            new OutputStreamWriter(page.stream(), UTF_8),
            file,
            new File(file.name()).getName(),
            report.summary());
        page.commit();
        return report.finish();
      }
    }
  }

  private Output open(@Nullable Path file, Invocation invocation, @Nullable Path... inputs)
      throws IOException {
    return store == null ? invocation.output(file, inputs) : invocation.outputOfStore(file, inputs);
  }

  private void resolve(MentionFile file, Settings settings, Consumer<RowResult> results) {
    ResolveRows request = new ResolveRows(file);
    if (store == null) {
      settings.temporaryResolvers().use(file.type(), resolver -> request.on(resolver, results));
    } else {
      try (Workspace workspace = StoreOption.openForRows(settings)) {
        workspace.run(request, results);
      }
    }
  }

  @Override
  public boolean onlyPrints() {
    return store == null && html == null;
  }
}
