package ere.cli;

import ere.adapter.file.MentionFile;
import ere.adapter.file.RegisterInput;
import ere.app.Time;
import ere.app.match.RegisterRows;
import ere.app.operation.ResolveRows;
import ere.app.table.Column;
import ere.app.table.RowCounts;
import ere.domain.InvalidInputException;
import ere.runtime.Register;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * A register that can be asked: a store as it is, or a file that was read into a temporary one.
 *
 * @param whole whether every row of the file could be read
 */
record OpenRegister(Register store, boolean whole) implements AutoCloseable {
  /** No path stands for the configured database. */
  static boolean isStore(@Nullable Path register) {
    return register == null || RegisterInput.isStore(register);
  }

  static OpenRegister ofStore(Invocation onStore) {
    return new OpenRegister(Register.ofStore(onStore.settings()), true);
  }

  /**
   * @param reword makes a message about the file name the options by which the command reads it
   * @param check sees the headers before the rows are read
   */
  static OpenRegister ofFile(
      Path path,
      FileOptions reading,
      Invocation invocation,
      boolean quiet,
      UnaryOperator<String> reword,
      Consumer<List<String>> check) {
    try (MentionFile file = reading.open(path, invocation)) {
      check.accept(file.columns().stream().map(Column::name).toList());
      RegisterRows rows = RegisterFile.rows(file, reading);
      long total = rows.survey(row -> {});
      if (!quiet) {
        RegisterFile.remarks(file, rows)
            .forEach(remark -> invocation.err().println("Register: " + reword.apply(remark)));
      }
      RowReport report =
          new RowReport(invocation.err(), file.name(), total, RowCounts.NONE, quiet, Time.SYSTEM);
      Register store = Register.temporary(invocation.settings());
      try {
        store.run(new ResolveRows(rows), report::add);
      } catch (RuntimeException e) {
        store.close();
        throw e;
      }
      boolean whole = report.tally().bad() == 0;
      if (!quiet || !whole) {
        report.finish(RegisterFile.summary(report.tally()));
      }
      return new OpenRegister(store, whole);
    } catch (InvalidInputException mistake) {
      throw new InvalidInputException(reword.apply(String.valueOf(mistake.getMessage())));
    }
  }

  @Override
  public void close() {
    store.close();
  }
}
