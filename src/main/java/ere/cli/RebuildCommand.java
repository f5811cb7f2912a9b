package ere.cli;

import ere.adapter.file.Output;
import ere.app.operation.Rebuild;
import ere.domain.text.OneLine;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "rebuild",
    description = {
      "Resolves the whole store anew under the present model. It shows what would merge, split and move.",
      "It keeps the curators' decisions and, as far as it can, the ids. A running worker goes on answering."
    },
    footer = {"%nExamples:", "  ere rebuild", "  ere rebuild --apply"})
final class RebuildCommand implements Action {
  @Option(names = "--apply", description = "Make the changes, and notify the mentions that move.")
  private boolean apply;

  @Option(
      names = "--limit",
      paramLabel = "N",
      description = "The most examples of each kind (default: ${DEFAULT-VALUE}).")
  private int limit = 5;

  @Option(names = "--json", description = "Print one JSON object.")
  private boolean json;

  @Mixin private StoreOption store;

  @Override
  public int run(Invocation given) throws IOException {
    Invocation invocation = store.applyTo(given);
    try (Output output = invocation.outputOfStore(null)) {
      Rebuild.Differences result =
          invocation.callUntilStopped(new Rebuild(apply, limit, invocation.settings().operator()));
      if (json) {
        output.println(JsonOutput.of(result));
      } else {
        result.examples().forEach(example -> output.println(text(example)));
        output.println(summary(result, invocation.typed()));
      }
    }
    return 0;
  }

  private static String text(Rebuild.Example example) {
    return example.kind().name().toLowerCase(Locale.ROOT)
        + "\n"
        + side("from", example.before(), example.clustersBefore())
        + side("to", example.after(), example.clustersAfter());
  }

  private static String side(String label, List<Rebuild.Part> parts, int clusters) {
    StringBuilder text = new StringBuilder();
    for (Rebuild.Part part : parts) {
      text.append(
          String.format(
              Locale.ROOT,
              "  %-4s %,7d  %s\n",
              text.isEmpty() ? label : "",
              part.size(),
              OneLine.of(part.oldest().reference() + "  " + part.oldest().summary())));
    }
    return clusters == parts.size()
        ? text.toString()
        : text
            + String.format(
                Locale.ROOT, "%16sand %,d more clusters\n", "", clusters - parts.size());
  }

  private String summary(Rebuild.Differences result, TypedCommand typed) {
    String passedOver =
        result.passedOver() == 0
            ? ""
            : " A curator changed %d of the regroupings meanwhile; run it again for those."
                .formatted(result.passedOver());
    if (result.moved() == 0) {
      return "Nothing moves." + passedOver;
    }
    return String.format(
        Locale.ROOT,
        "Mentions that %s: %,d. Merges: %,d. Splits: %,d. Moves between clusters: %,d.%s%s%s",
        apply ? "moved" : "would move",
        result.moved(),
        result.regroupings().get(Rebuild.Kind.MERGE),
        result.regroupings().get(Rebuild.Kind.SPLIT),
        result.regroupings().get(Rebuild.Kind.MOVE),
        result.withoutTriad() == 0
            ? ""
            : String.format(
                Locale.ROOT,
                " The client cannot be told of %,d, which were taken over without their source_id and request_id.",
                result.withoutTriad()),
        passedOver,
        apply ? "" : "\nNothing has changed. To do it: " + typed.next("rebuild", "--apply"));
  }

  @Override
  public boolean onlyPrints() {
    return !apply;
  }
}
