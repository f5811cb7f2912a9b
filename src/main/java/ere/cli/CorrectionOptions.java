package ere.cli;

import ere.app.operation.Corrected;
import ere.app.operation.Operation;
import ere.domain.text.OneLine;
import java.io.PrintStream;
import java.util.Locale;
import java.util.function.BiFunction;
import java.util.function.Function;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** What the commands that correct clusters share: a picocli mixin. */
final class CorrectionOptions {
  @Option(names = "--json", description = "Print one JSON object.")
  private boolean json;

  @Mixin private StoreOption store;

  /**
   * @param request for an author
   * @param summary for a correction that changed something, by its number and the command that
   *     undoes it
   */
  int run(
      Invocation given,
      Function<String, Operation.Single<Corrected>> request,
      BiFunction<Integer, String, String> summary) {
    Invocation invocation = store.applyTo(given);
    Corrected done = invocation.store().call(request.apply(invocation.settings().operator()));
    PrintStream out = invocation.out();
    if (json) {
      out.println(JsonOutput.of(done));
    } else {
      out.println(
          done.correction() == 0
              ? "Nothing to do: that is so already."
              : summary.apply(
                  done.correction(), invocation.typed().next("undo", done.correction())));
      if (done.held() > 0) {
        out.printf(
            Locale.ROOT,
            "Mentions that stay where it put them, since a curator has decided so: %,d. To move them, use ere split or ere merge.%n",
            done.held());
      }
      done.clusters()
          .forEach(
              cluster ->
                  out.printf(
                      Locale.ROOT,
                      "  %s %,7d  %s%n",
                      cluster.id(),
                      cluster.size(),
                      OneLine.of(cluster.name())));
    }
    return 0;
  }
}
