package ere.cli;

import ere.app.operation.Undo;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
    name = "undo",
    description = "Takes back a merge, a split, or the decisions of one sheet.",
    footer = {"%nExample:", "  ere undo 3"})
final class UndoCommand implements Action {
  @Parameters(
      arity = "0..1",
      paramLabel = "N",
      description = "The correction's number, as in ere history (default: the latest in force).")
  private int correction;

  @Mixin private CorrectionOptions options;

  @Override
  public int run(Invocation invocation) {
    return options.run(
        invocation,
        author -> new Undo(correction, author),
        (number, undo) -> "Correction %d is undone.".formatted(number));
  }
}
