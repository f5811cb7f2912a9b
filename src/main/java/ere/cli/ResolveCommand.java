package ere.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import ere.adapter.file.MentionFile;
import ere.adapter.file.Output;
import ere.adapter.file.TempFolder;
import ere.adapter.report.ClusterReport;
import ere.app.resolve.Resolver;
import ere.app.table.RowResolver;
import ere.app.table.RowResult;
import ere.runtime.Settings;
import ere.runtime.TemporaryResolver;
import ere.runtime.Workspace;
import java.io.File;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.Stream;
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
final class ResolveCommand implements Action {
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
  public int run(Invocation invocation) throws IOException {
    Settings settings = invocation.settings();
    List<Path> used = Stream.of(input, store).filter(Objects::nonNull).toList();
    try (MentionFile file = reading.open(input, invocation)) {
      if (html == null) {
        return RowRun.write(
                invocation, file, output, used, quiet, results -> resolve(file, settings, results))
            .finish();
      }
      List<Path> others = Stream.concat(used.stream(), Stream.ofNullable(output.file())).toList();
      try (Output page = Output.to(html, others);
          TempFolder folder = TempFolder.create();
          ClusterReport clusters = new ClusterReport(folder.resolve("placements"))) {
        RowReport report =
            RowRun.write(
                invocation,
                file,
                output,
                used,
                quiet,
                results -> resolve(file, settings, results.andThen(clusters::add)));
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

  private void resolve(MentionFile file, Settings settings, Consumer<RowResult> results) {
    Consumer<Resolver> work = resolver -> RowResolver.run(file, 0, resolver, results::accept);
    if (store == null) {
      TemporaryResolver.use(file.type(), settings, work);
    } else {
      try (Workspace workspace = StoreOption.openForRows(settings.withDatabase(store))) {
        work.accept(workspace.resolver());
      }
    }
  }
}
