package ere.cli;

import ere.adapter.file.Output;
import ere.adapter.report.ClusterReport;
import ere.adapter.report.Report;
import ere.app.operation.ListDoubts;
import ere.app.operation.MentionDetails;
import ere.app.review.Doubt;
import ere.domain.InvalidInputException;
import ere.domain.match.Reason;
import ere.domain.text.OneLine;
import ere.runtime.Register;
import ere.runtime.Settings;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "review",
    description =
        "Lists the pairs that a person should look at. The most telling come first, and --out writes them to a sheet or a page for 'ere decide'. It changes nothing.",
    footer = {
      "%nExamples:",
      "  ere review --limit 10",
      "  ere review --out cases.xlsx",
      "  ere review --out cases.html"
    })
final class ReviewCommand implements Action {
  private static final int FOR_A_SCREEN = 20;
  private static final String SAVED = "decisions.csv";

  /**
   * What {@code --json} prints. The other cluster and its score are null if the two are together.
   */
  private record Printed(
      String kind,
      MentionDetails mention,
      MentionDetails cluster,
      double score,
      @Nullable MentionDetails otherCluster,
      @Nullable Double otherScore,
      MentionDetails matched,
      long rows,
      long matchedRows,
      double gain,
      String evidence,
      String key) {
    static Printed of(ListDoubts.StoredDoubt found) {
      Doubt doubt = found.doubt();
      Doubt.Counterpart other = doubt.counterpart();
      boolean together = doubt.kind().isJoin();
      return new Printed(
          doubt.kind().name().toLowerCase(Locale.ROOT),
          found.mention(),
          found.cluster(),
          found.score(),
          together ? null : found.otherCluster(),
          together ? null : other.score(),
          found.matched(),
          doubt.side().rows(),
          other.side().rows(),
          doubt.gain(),
          Reason.text(other.reasons()),
          doubt.key());
    }
  }

  @Option(
      names = {"-o", "--out"},
      paramLabel = "FILE",
      description = "Write a sheet to fill in: xlsx, csv or tsv. With html, a page to decide on.")
  private @Nullable Path out;

  @Option(
      names = "--limit",
      paramLabel = "N",
      description = "The most cases of each kind (default: 20, and 200 for a sheet).")
  private @Nullable Integer limit;

  @Option(
      names = "--margin",
      paramLabel = "P",
      description = "Only weak joins and near misses this near the threshold.")
  private @Nullable Double margin;

  @Option(names = "--json", description = "Print one JSON object for each case.")
  private boolean json;

  @Mixin private StoreOption store;

  @Override
  public int run(Invocation given) throws IOException {
    Invocation invocation = store.applyTo(given);
    if (out == null) {
      print(invocation);
    } else if (json) {
      throw new InvalidInputException("Give either --json or --out.");
    } else if (out.toString().matches("(?is).*\\.html?")) {
      writePage(out, invocation);
    } else {
      try (SheetOutput sheet =
          new SheetOutput(out, "--out", invocation, path -> invocation.outputOfStore(path))) {
        sheet.commit(
            request(ListDoubts.FOR_A_SHEET).on(invocation.store()),
            List.of(),
            invocation.typed().next("decide", out));
      }
    }
    return 0;
  }

  private void writePage(Path file, Invocation invocation) throws IOException {
    Settings settings = invocation.settings();
    try (Output page = invocation.outputOfStore(file);
        Register register = Register.ofStore(settings)) {
      List<Doubt> doubts = request(ListDoubts.FOR_A_SHEET).on(register);
      Path database = settings.database().path();
      try (Report report = new Report(page.stream())) {
        report.decidedBy(SAVED, invocation.typed().next("decide", SAVED));
        ClusterReport.ofStore(
            report,
            database == null ? "the store" : String.valueOf(database.getFileName()),
            register,
            settings.types(),
            doubts);
      }
      page.commit();
      invocation
          .err()
          .printf(
              Locale.ROOT,
              "Wrote %,d %s. Open %s in a browser.%n",
              doubts.size(),
              doubts.size() == 1 ? "case" : "cases",
              file);
    }
  }

  private ListDoubts request(int usualLimit) {
    return new ListDoubts(Objects.requireNonNullElse(limit, usualLimit), margin);
  }

  private void print(Invocation invocation) throws IOException {
    AtomicBoolean any = new AtomicBoolean();
    try (Output output = invocation.outputOfStore(null)) {
      invocation
          .store()
          .run(
              request(FOR_A_SCREEN),
              found -> {
                any.set(true);
                Printed doubt = Printed.of(found);
                output.println(json ? JsonOutput.of(doubt) : text(doubt));
              });
      if (!any.get() && !json) {
        output.println("Nothing to review.");
      }
    }
  }

  private static String text(Printed doubt) {
    return String.format(
        Locale.ROOT,
        "%s, %.3f, now %s\n%s%s  %s\n",
        doubt.kind().replace('_', ' '),
        Math.min(0.999, Objects.requireNonNullElse(doubt.otherScore(), doubt.score())),
        doubt.otherCluster() == null ? "together" : "apart",
        side(doubt.mention(), doubt.rows()),
        side(doubt.matched(), doubt.matchedRows()),
        doubt.evidence());
  }

  private static String side(MentionDetails shown, long rows) {
    return String.format(
        Locale.ROOT,
        "  %s  %s  (%,d %s)\n",
        OneLine.of(shown.reference()),
        OneLine.of(shown.summary()),
        rows,
        rows == 1 ? "row" : "rows");
  }

  @Override
  public boolean onlyPrints() {
    return out == null;
  }
}
