package ere.cli;

import ere.app.operation.Decide;
import ere.app.review.Decider;
import ere.app.review.Ruling;
import ere.domain.InvalidInputException;
import ere.runtime.Settings;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "decide",
    description =
        "Applies review sheets that are filled in. Each case is marked same or different, and together they are one correction. An unclear or contradictory sheet changes nothing.",
    footer = {"%nExample:", "  ere review --out cases.xlsx", "  ere decide cases.xlsx"})
final class DecideCommand implements Action {
  @Parameters(arity = "1..*", paramLabel = "SHEET", description = "xlsx, xls, CSV or TSV.")
  private List<Path> sheets = new ArrayList<>();

  @Option(
      names = "--encoding",
      paramLabel = "NAME",
      description = "The encoding of text that has no byte-order mark (default: UTF-8).")
  private String encoding = "UTF-8";

  @Option(names = "--json", description = "Print one JSON object.")
  private boolean json;

  @Mixin private StoreOption store;

  @Override
  public int run(Invocation given) {
    Invocation invocation = store.applyTo(given);
    Settings settings = invocation.settings();
    List<Ruling> rulings = SheetOptions.read(sheets, encoding, settings.types().get(0), invocation);
    Decider.Applied done = invocation.callUntilStopped(new Decide(rulings, settings.operator()));
    boolean foundNone =
        done.absent() > 0 && done.absent() == rulings.size() && done.correction() == 0;
    if (foundNone) {
      throw new InvalidInputException(
          "No decision has both its sides in the store, so nothing was changed. Check --store.");
    } else if (json) {
      invocation.out().println(JsonOutput.of(done));
    } else {
      invocation.out().println(SheetOptions.summary(done, "the store"));
      invocation
          .out()
          .println(
              done.correction() == 0
                  ? "Nothing to do."
                  : "%s. To take it back: %s"
                      .formatted(
                          done.notified() == 0 ? "Kept as a confirmation" : "Applied",
                          invocation.typed().next("undo", done.correction())));
    }
    return 0;
  }
}
