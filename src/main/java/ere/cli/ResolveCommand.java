package ere.cli;

import ere.adapter.file.MentionFile;
import ere.adapter.file.Output;
import ere.adapter.report.ClusterReport;
import ere.adapter.report.Report;
import ere.app.operation.ResolveRows;
import ere.app.operation.RowReview;
import ere.app.operation.ServedRows;
import ere.app.operation.Workspace;
import ere.app.review.Doubt;
import ere.app.review.Rulings;
import ere.app.store.StoreBusy;
import ere.app.table.ClusteredRows;
import ere.app.table.RowResult;
import ere.domain.InvalidInputException;
import ere.domain.match.EntityType;
import ere.runtime.Register;
import ere.runtime.Settings;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "resolve",
    description = {
      "Finds the rows of a file that are the same entity. It writes them back with their clusters' ids, names and sizes. Needs no Redis.",
      "A row that cannot be resolved is reported, is written without a cluster, and gives status 1."
    },
    footer = {
      "%nExamples:",
      "  ere resolve suppliers.csv > clusters.csv",
      "  ere resolve payments.csv --sum Amount --clusters totals.csv > rows.csv",
      "  ere resolve 2026/*.csv --sum \"Net Amount|Amount\" --out year.xlsx",
      "  ere resolve may.csv --review cases.xlsx > may-clusters.csv",
      "  ere resolve june.csv --decisions cases.xlsx > june-clusters.csv",
      "  ere resolve list.xlsx --country DE --column legal_name=Firma \\",
      "      --out clusters.xlsx --html clusters.html"
    })
final class ResolveCommand implements Action {
  @Parameters(
      paramLabel = "FILE",
      arity = "1..*",
      description = FileOptions.FORMATS + " Several are one collection.")
  private List<Path> paths;

  @Mixin private FileOptions reading;
  @Mixin private OutputOptions output;
  @Mixin private ClusterOptions clusters;
  @Mixin private SheetOptions decided;

  @Option(
      names = "--store",
      paramLabel = "FILE",
      description = "Match against this database and add the rows to it (default: keep nothing).")
  private @Nullable Path store;

  @Mixin private LoadingOptions loading;

  @Option(
      names = "--html",
      paramLabel = "FILE",
      description = "Also write a page on which to search the clusters and decide the doubts.")
  private @Nullable Path html;

  @Option(
      names = "--review",
      paramLabel = "SHEET",
      description = "Also write the doubtful pairs, to be filled in and given to --decisions.")
  private @Nullable Path review;

  @Option(
      names = {"-q", "--quiet"},
      description = "Print no progress.")
  private boolean quiet;

  @Override
  public int run(Invocation given) throws IOException {
    if (loading.update && store == null) {
      throw new InvalidInputException("--update replaces stored rows, so it needs --store.");
    } else if (loading.update && paths.size() > 1) {
      throw new InvalidInputException("--update takes one file at a time.");
    }
    Invocation invocation = reading.applyTo(given.onStore(store));
    RowRun.Outputs outputs = outputs(invocation);
    ResolveRows.Corrections corrections = corrections(invocation);
    try (InputFiles inputs = new InputFiles(paths, path -> open(path, invocation));
        RowRun run = new RowRun(inputs, reading, output, clusters);
        Output page = html == null ? null : outputs.open(html, output.file(), run.clustersFile());
        SheetOutput sheet =
            review == null
                ? null
                : new SheetOutput(
                    review,
                    "--review",
                    invocation,
                    path -> outputs.open(path, output.file(), run.clustersFile(), html))) {
      if (page == null && sheet == null) {
        run.requirePlaceForSums();
      }
      ResolveRows request =
          new ResolveRows(
              inputs.rows(),
              loading.of(inputs.rows(), invocation.settings()),
              run.moved(),
              corrections);
      List<Doubt> doubts = new ArrayList<>();
      Consumer<RowReview> reviewing =
          placed -> {
            if (page != null || sheet != null) {
              doubts.addAll(placed.doubts());
            }
            if (page != null) {
              String saved = decided.nextSheet();
              try (Report report = new Report(page.stream())) {
                report.decidedBy(saved, invocation.typed().againWith(saved));
                ClusterReport.ofFile(report, inputs.title(), placed, doubts, run.remarks());
              }
            }
          };
      RowReport report =
          run.write(
              outputs,
              invocation.err(),
              quiet,
              results -> resolve(request, invocation, results, run.rows(), reviewing));
      if (page != null) {
        page.commit();
      }
      if (sheet != null && review != null) {
        TypedCommand typed = invocation.typed();
        sheet.commit(
            doubts,
            run.rows().sums(),
            store == null ? typed.againWith(review) : typed.next("decide", review));
      }
      return report.finish();
    }
  }

  /**
   * Two files may number their rows alike, so each is a source of its own. In a store, a row has
   * the same id whichever files come with it.
   */
  private MentionFile open(Path path, Invocation invocation) {
    String source = paths.size() > 1 && store == null ? path.toString() : null;
    return reading.open(path, invocation, clusters.sums(), source);
  }

  /** No output may replace an input, or a sheet that is filled in. */
  private RowRun.Outputs outputs(Invocation invocation) {
    RowRun.Outputs plain = store == null ? invocation::output : invocation::outputOfStore;
    return plain.sparing(paths).sparing(decided.sheets());
  }

  private ResolveRows.@Nullable Corrections corrections(Invocation invocation) {
    Rulings rulings = decided.rulings(reading.type(invocation.settings().types()), invocation);
    if (rulings == null) {
      return null;
    }
    return new ResolveRows.Corrections(
        rulings,
        invocation.settings().operator(),
        done -> {
          invocation
              .err()
              .println(SheetOptions.summary(done, store == null ? "the file" : "the store"));
          if (store != null && done.correction() > 0) {
            invocation
                .err()
                .println(
                    "To take them back: " + invocation.typed().next("undo", done.correction()));
          }
        });
  }

  private void resolve(
      ResolveRows request,
      Invocation invocation,
      Consumer<RowResult> results,
      ClusteredRows rows,
      Consumer<RowReview> reviewing) {
    Settings settings = invocation.settings();
    if (store == null) {
      EntityType type = request.file().type();
      settings
          .temporaryResolvers()
          .use(
              needsNearMisses() ? type : type.withoutNearMisses(),
              resolver -> {
                reviewing.accept(RowReview.in(rows, request.on(resolver, results)));
                return resolver;
              });
      return;
    }
    Workspace workspace;
    try {
      workspace = settings.openWorkspace(settings.operator());
    } catch (StoreBusy busy) {
      try (Register served = Register.ofStore(settings)) {
        new ServedRows(request, served).run(invocation.shutdown().stopping(results));
        reviewing.accept(RowReview.inStore(rows, served));
      }
      return;
    }
    try (workspace) {
      workspace.run(request, results);
      reviewing.accept(RowReview.inStore(rows, workspace));
    }
  }

  private boolean needsNearMisses() {
    return html != null || review != null || !decided.sheets().isEmpty();
  }

  @Override
  public boolean onlyPrints() {
    return store == null && html == null && review == null && !clusters.hasFile();
  }
}
