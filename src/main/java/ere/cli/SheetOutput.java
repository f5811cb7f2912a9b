package ere.cli;

import ere.adapter.file.CaseSheet;
import ere.adapter.file.FilledSheet;
import ere.adapter.file.Format;
import ere.adapter.file.Output;
import ere.app.review.Doubt;
import ere.app.table.Sum;
import ere.domain.InvalidInputException;
import ere.domain.match.EntityType;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;

/** A review sheet that is being written. It is opened first, so that a wrong path costs no work. */
final class SheetOutput implements AutoCloseable {
  /** Guards the command's other files against this one. */
  public interface Opening {
    Output open(Path file) throws IOException;
  }

  private final Path file;
  private final Format format;
  private final PrintStream err;
  private final List<EntityType> types;
  private final Output output;

  /**
   * @param option the one that named the file, for messages
   */
  public SheetOutput(Path file, String option, Invocation invocation, Opening opening)
      throws IOException {
    this.file = file;
    format = CaseSheet.format(file, option);
    err = invocation.err();
    types = invocation.settings().types();
    if (Files.isRegularFile(file) && FilledSheet.holdsAnswers(file, types)) {
      throw new InvalidInputException(
          "%s has decisions filled in, which would be lost. Choose another name, or delete it."
              .formatted(file));
    }
    output = opening.open(file);
  }

  /**
   * @param next the command that takes the sheet
   */
  public void commit(List<Doubt> cases, List<Sum> sums, String next) throws IOException {
    new CaseSheet(types, cases, sums).write(output.stream(), format);
    output.commit();
    err.println(
        cases.isEmpty()
            ? "Nothing to review: %s has no cases.".formatted(file)
            : String.format(
                Locale.ROOT,
                "Wrote %,d %s. Fill in same or different, then run: %s",
                cases.size(),
                cases.size() == 1 ? "case" : "cases",
                next));
  }

  @Override
  public void close() throws IOException {
    output.close();
  }
}
