package ere.cli;

import ere.adapter.file.Output;
import ere.app.operation.ListDoubts;
import ere.app.operation.MentionDetails;
import ere.domain.InvalidInputException;
import ere.domain.text.OneLine;
import java.io.IOException;
import java.nio.file.Path;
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
        "Lists the pairs that a person should look at. The most telling come first, and --out writes them to a sheet for 'ere decide'. It changes nothing.",
    footer = {"%nExamples:", "  ere review --limit 10", "  ere review --out cases.xlsx"})
final class ReviewCommand implements Action {
  private static final int FOR_A_SCREEN = 20;

  @Option(
      names = {"-o", "--out"},
      paramLabel = "FILE",
      description = "Write a sheet to fill in: xlsx, csv or tsv.")
  private @Nullable Path out;

  @Option(
      names = "--limit",
      paramLabel = "N",
      description = "The most cases of each kind (default: 20, and 200 for a sheet).")
  private @Nullable Integer limit;

  @Option(
      names = "--margin",
      paramLabel = "P",
      description = "Only weak joins and near misses this near the threshold (default: any).")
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
    } else {
      try (SheetOutput sheet =
          new SheetOutput(out, "--out", invocation, path -> invocation.outputOfStore(path))) {
        invocation.store().run(request(ListDoubts.FOR_A_SHEET), sheet::add);
        sheet.commit("ere decide");
      }
    }
    return 0;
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
              doubt -> {
                any.set(true);
                output.println(json ? JsonOutput.of(doubt) : text(doubt));
              });
      if (!any.get() && !json) {
        output.println("Nothing to review.");
      }
    }
  }

  private static String text(ListDoubts.Doubt doubt) {
    return String.format(
        Locale.ROOT,
        "%s, %.3f, now %s\n%s%s  %s\n",
        doubt.kind().replace('_', ' '),
        Math.min(0.999, doubt.pairScore()),
        doubt.otherCluster() == null ? "together" : "apart",
        side(doubt.mention(), doubt.rows()),
        side(doubt.matched(), doubt.matchedRows()),
        doubt.evidence());
  }

  private static String side(MentionDetails shown, int rows) {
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
