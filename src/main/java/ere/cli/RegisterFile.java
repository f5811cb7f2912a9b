package ere.cli;

import ere.adapter.file.MentionFile;
import ere.adapter.file.columns.Fields;
import ere.app.match.RegisterIds;
import ere.app.match.RegisterRows;
import ere.app.operation.DescribeType;
import ere.app.operation.Operations;
import ere.app.table.RowCounts;
import ere.domain.InvalidInputException;
import ere.domain.text.OneLine;
import java.util.List;
import java.util.Locale;
import java.util.OptionalInt;
import java.util.stream.Stream;

/** What the commands that read a file as a register share. */
final class RegisterFile {
  private RegisterFile() {}

  public static RegisterRows rows(MentionFile file, FileOptions reading) {
    return new RegisterRows(
        file,
        reading.settles(Fields.ID)
            ? file.columnsOf(Fields.ID).stream().mapToInt(column -> column).findFirst()
            : RegisterIds.column(file));
  }

  /** Two registers, or two editions of one, may give one id to different entities. */
  public static void requireRoom(Operations store, MentionFile file, FileOptions reading) {
    if (!reading.hasSource() && store.call(new DescribeType(file.type().name())).mentions() > 0) {
      throw new InvalidInputException(
          "The store already holds other rows. Load a register, or a new edition of it, into a new store. To add this one beside the others, give it a --source of its own.");
    }
  }

  /** How the file is read. What is said there of rows' ids does not hold for a register's. */
  public static List<String> remarks(MentionFile file, RegisterRows rows) {
    OptionalInt id = rows.idColumn();
    return Stream.concat(
            file.remarks().stream()
                .filter(remark -> !remark.contains("is not the id of a row"))
                .map(remark -> remark.replace(" Rows are numbered, as there is no id.", "")),
            Stream.of(
                id.isEmpty()
                    ? "No column holds ids, so each row is known by its line. To name one, give --column id=HEADER."
                    : "The ids are those of \"%s\". Rows that share one are one entity."
                        .formatted(file.columns().get(id.getAsInt()).name())))
        .map(OneLine::of)
        .toList();
  }

  public static String summary(RowCounts rows) {
    return String.format(
        Locale.ROOT,
        "%,d rows of the register: %,d new entities, %,d more under their ids, %,d were not read.",
        rows.rows(),
        rows.founded(),
        rows.joined() + rows.repeats(),
        rows.bad());
  }
}
