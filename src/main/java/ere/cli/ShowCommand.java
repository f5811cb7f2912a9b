package ere.cli;

import ere.adapter.file.Output;
import ere.app.operation.MentionDetails;
import ere.app.operation.Show;
import ere.domain.text.OneLine;
import java.io.IOException;
import java.util.Locale;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "show",
    description =
        "Lists a cluster's members, and why each is there. Identical rows are listed as one.",
    footer = {
      "%nExamples:",
      "  ere show row-17",
      "  ere show 018c6410",
      "  ere show 'Heron Optics'"
    })
final class ShowCommand implements Action {
  @Parameters(paramLabel = "CLUSTER", description = ReferenceHelp.CLUSTER)
  private String cluster = "";

  @Option(
      names = "--limit",
      paramLabel = "N",
      description =
          "The most different rows to list, or with --json members (default: ${DEFAULT-VALUE}).")
  private int limit = 50;

  @Option(names = "--json", description = "Print one JSON object.")
  private boolean json;

  @Mixin private StoreOption store;

  @Override
  public int run(Invocation given) throws IOException {
    Invocation invocation = store.applyTo(given);
    try (Output output = invocation.outputOfStore(null)) {
      Show.Membership shown = invocation.store().call(new Show(cluster, limit));
      if (json) {
        output.println(JsonOutput.of(shown));
        return 0;
      }
      output.println(
          String.format(
              Locale.ROOT,
              "Cluster %s: %,d %s",
              shown.clusterId(),
              shown.size(),
              shown.size() == 1 ? "mention" : "mentions"));
      shown.groups().forEach(group -> print(group, output));
      int unlisted = shown.size() - shown.groups().stream().mapToInt(Show.Group::size).sum();
      if (unlisted > 0) {
        output.println(String.format(Locale.ROOT, "  and %,d more; see --limit", unlisted));
      }
    }
    return 0;
  }

  private static void print(Show.Group group, Output output) {
    MentionDetails first = group.first().mention();
    output.println("  " + OneLine.of(first.reference() + "  " + first.summary()));
    output.println("      " + OneLine.of(group.first().why()));
    int others = group.size() - 1;
    if (others > 0) {
      output.println(
          String.format(
              Locale.ROOT,
              "      and %,d identical %s: %s%s",
              others,
              others == 1 ? "row" : "rows",
              OneLine.of(String.join(", ", group.others())),
              others > group.others().size() ? ", ..." : ""));
    }
  }

  @Override
  public boolean onlyPrints() {
    return true;
  }
}
