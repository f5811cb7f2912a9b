package ere.cli;

import ere.app.operation.Merge;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
    name = "merge",
    description =
        "Joins whole clusters, under the id of the largest. Later identical rows join them too.",
    footer = {"%nExamples:", "  ere merge row-17 row-204", "  ere merge 'Heron Optics' 018c6410"})
final class MergeCommand implements Action {
  @Parameters(arity = "2..*", paramLabel = "CLUSTER", description = ReferenceHelp.CLUSTER)
  private List<String> clusters = new ArrayList<>();

  @Mixin private CorrectionOptions options;

  @Override
  public int run(Invocation invocation) {
    return options.run(
        invocation,
        author -> new Merge(clusters, author),
        (number, undo) -> "Merged. To take it back: " + undo);
  }
}
