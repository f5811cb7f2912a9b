package ere.app.match;

import ere.app.table.Cursor;
import ere.app.table.MentionRow;
import ere.app.table.MentionRows;
import ere.domain.text.PlainText;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * Finds the column of a register's own ids. Rows that share an id become one entity, so a column
 * whose values repeat is taken only if its header leaves no doubt.
 */
public final class RegisterIds {
  private static final int SAMPLE_ROWS = 5_000;
  private static final int SAMPLE_WEIGHT = 16 << 20;

  private static final Pattern OF_AN_ENTITY =
      Pattern.compile("(entity|register|registry|company|organi[sz]ation|org)?id");

  private static final Pattern OF_A_KEY =
      Pattern.compile(".*(id|key|code|ref|reference|no|nr|number|nummer|numero|uri)");

  private RegisterIds() {}

  /**
   * The rows' ids, else a column called an id, else the registration number, else any other key.
   */
  public static OptionalInt column(MentionRows file) {
    List<Integer> free =
        IntStream.range(0, file.columns().size())
            .filter(
                column ->
                    file.type().fields().stream()
                        .noneMatch(field -> file.columnsOf(field).contains(column)))
            .boxed()
            .toList();
    List<Integer> columns = new ArrayList<>(file.columnsOf("id"));
    columns.addAll(headed(OF_AN_ENTITY, free, file));
    if (!columns.isEmpty()) {
      return OptionalInt.of(columns.get(0));
    }
    List<MentionRow> sample = sample(file);
    // A number that few rows have would leave the others without an id.
    return IntStream.concat(
            file.columnsOf("identifier").stream()
                .mapToInt(column -> column)
                .filter(column -> ids(sample, column).size() >= 0.9 * sample.size()),
            headed(OF_A_KEY, free, file).stream()
                .mapToInt(column -> column)
                .filter(column -> ids(sample, column).stream().distinct().count() == sample.size()))
        .findFirst();
  }

  private static List<Integer> headed(Pattern header, List<Integer> among, MentionRows file) {
    return among.stream()
        .filter(
            column ->
                header.matcher(PlainText.normalise(file.columns().get(column).name())).matches())
        .toList();
  }

  private static List<String> ids(List<MentionRow> sample, int column) {
    return sample.stream()
        .map(row -> RegisterRows.idIn(row.row().cells().get(column)))
        .filter(id -> !id.isEmpty())
        .toList();
  }

  private static List<MentionRow> sample(MentionRows file) {
    List<MentionRow> sample = new ArrayList<>();
    long weight = 0;
    try (Cursor<MentionRow> rows = file.rows()) {
      for (MentionRow row;
          sample.size() < SAMPLE_ROWS && weight < SAMPLE_WEIGHT && (row = rows.next()) != null; ) {
        weight += row.row().weight();
        if (row.mention() != null) {
          sample.add(row);
        }
      }
    }
    return sample;
  }
}
