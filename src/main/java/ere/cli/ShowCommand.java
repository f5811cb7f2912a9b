package ere.cli;

import ere.adapter.file.Output;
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
    description = "Lists a cluster's members, and why each is there.",
    footer = {"%nExample:", "  ere show row-17"})
final class ShowCommand implements Action {
  @Parameters(
      paramLabel = "ID",
      description = "A cluster's id, present or retired, or the id of any row in it.")
  private String cluster = "";

  @Option(
      names = "--limit",
      paramLabel = "N",
      description = "The most members to list (default: ${DEFAULT-VALUE}).")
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
      for (Show.Member member : shown.members()) {
        output.println(
            "  " + OneLine.of(member.mention().reference() + "  " + member.mention().summary()));
        output.println("      " + OneLine.of(member.why()));
      }
      if (shown.size() > shown.members().size()) {
        output.println(
            String.format(
                Locale.ROOT, "  and %,d more; see --limit", shown.size() - shown.members().size()));
      }
    }
    return 0;
  }

  @Override
  public boolean onlyPrints() {
    return true;
  }
}
