package ere.cli;

import ere.app.operation.Split;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
    name = "split",
    description =
        "Takes mentions out of their clusters. Identical rows go with them, now and later.",
    footer = {"%nExamples:", "  ere split row-17", "  ere split 'Heron Optic GmbH'"})
final class SplitCommand implements Action {
  @Parameters(arity = "1..*", paramLabel = "MENTION", description = ReferenceHelp.ROW)
  private List<String> mentions = new ArrayList<>();

  @Mixin private CorrectionOptions options;

  @Override
  public int run(Invocation invocation) {
    return options.run(
        invocation,
        author -> new Split(mentions, author),
        (number, undo) -> "Split. To take it back: " + undo);
  }
}
