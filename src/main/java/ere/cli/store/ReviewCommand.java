package ere.cli.store;

import ere.adapter.file.Output;
import ere.app.operation.ListDoubts;
import ere.app.operation.Shown;
import ere.cli.common.Action;
import ere.cli.common.Invocation;
import ere.cli.common.JsonOutput;
import ere.cli.common.StoreOption;
import ere.domain.text.OneLine;
import java.io.IOException;
import java.util.Locale;
import java.util.concurrent.atomic.AtomicBoolean;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "review",
    description =
        "Lists what a curator should look at: bridges, which are mentions that match two clusters, then joins just above the threshold and near misses just below it. It changes nothing.",
    footer = {"%nExample:", "  ere review --limit 10"})
final class ReviewCommand implements Action {

  @Option(
      names = "--limit",
      paramLabel = "N",
      description = "The most cases of each kind (default: ${DEFAULT-VALUE}).")
  int limit = 20;

  @Option(
      names = "--margin",
      paramLabel = "P",
      description = "How near the threshold a score is doubtful (default: ${DEFAULT-VALUE}).")
  double margin = 0.15;

  @Option(names = "--json", description = "Print one JSON object for each case.")
  boolean json;

  @Mixin private StoreOption store;

  @Override
  public int run(Invocation given) throws IOException {
    Invocation invocation = store.applyTo(given);
    AtomicBoolean any = new AtomicBoolean();
    try (Output output = invocation.outputOfStore(null)) {
      invocation
          .store()
          .run(
              new ListDoubts(limit, margin),
              doubt -> {
                any.set(true);
                output.println(json ? JsonOutput.of(doubt) : text(doubt));
              });
      if (!any.get() && !json) {
        output.println("Nothing to review.");
      }
    }
    return 0;
  }

  private static String text(ListDoubts.Doubt doubt) {
    StringBuilder text = new StringBuilder(doubt.kind().replace('_', ' ')).append('\n');
    append(text, "mention", doubt.mention());
    if (!doubt.cluster().equals(doubt.mention())) {
      append(text, String.format(Locale.ROOT, "is in %.3f", doubt.score()), doubt.cluster());
    }
    if (doubt.otherCluster() != null) {
      append(
          text, String.format(Locale.ROOT, "near  %.3f", doubt.otherScore()), doubt.otherCluster());
    }
    return text.toString();
  }

  private static void append(StringBuilder text, String role, Shown shown) {

    text.append(
        "  %-12s %s\n  %-12s %s\n"
            .formatted(role, OneLine.of(shown.summary()), "", shown.mentionId()));
  }

  @Override
  public boolean onlyPrints() {
    return true;
  }
}
