package ere.cli;

import ere.adapter.file.Output;
import ere.adapter.report.MatchText;
import ere.app.match.Entity;
import ere.app.operation.Search;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "search",
    description =
        "Finds clusters by words of a name. Case, accents and order do not matter, and the start of a word is enough.",
    footer = {"%nExample:", "  ere search opt heron"})
final class SearchCommand implements Action {
  @Parameters(arity = "1..*", paramLabel = "TEXT", description = "Words of a member's name.")
  private List<String> words = new ArrayList<>();

  @Option(
      names = "--limit",
      paramLabel = "N",
      description = "The most clusters to show (default: ${DEFAULT-VALUE}).")
  private int limit = 20;

  @Option(names = "--json", description = "Print one JSON object for each cluster.")
  private boolean json;

  @Mixin private TypeOption type;

  @Mixin private StoreOption store;

  @Override
  public int run(Invocation given) throws IOException {
    Invocation invocation = type.applyTo(store.applyTo(given));
    List<Entity> found = new ArrayList<>();
    invocation
        .store()
        .run(new Search(type.in(invocation).name(), String.join(" ", words), limit), found::add);
    try (Output output = invocation.outputOfStore(null)) {
      if (json) {
        found.forEach(entity -> output.println(JsonOutput.of(entity)));
      } else {
        output.println(MatchText.of(found));
      }
    }
    if (found.size() == limit) {
      invocation.err().println("There may be more: add a word, or raise --limit.");
    }
    return 0;
  }

  @Override
  public boolean onlyPrints() {
    return true;
  }
}
