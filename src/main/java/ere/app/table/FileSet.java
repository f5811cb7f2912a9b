package ere.app.table;

import static java.util.Objects.requireNonNull;

import ere.domain.match.EntityType;
import ere.domain.mention.Values;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * One or more files as one collection, each read in its own way. The rows of several stand under
 * the union of their headers, after a first column that names the file.
 */
public final class FileSet implements MentionRows {
  private static final String FILE = "file";
  private static final Pattern GAPS = Pattern.compile("[\\s\\p{Z}_]+");

  /**
   * @param name unlike any other member's
   */
  public record Member(String name, MentionRows rows) {}

  private final List<Member> members;
  private final List<Column> columns = new ArrayList<>();
  private final Map<String, Integer> numberByName = new HashMap<>();

  /** For each member, where each of its columns stands among all. */
  private final List<int[]> positions = new ArrayList<>();

  public FileSet(List<Member> members) {
    this.members = members;
    if (isSeveral()) {
      columns.add(Column.text(FILE));
    }
    Map<String, List<Integer>> byHeader = new HashMap<>();
    for (Member member : members) {
      numberByName.put(member.name(), positions.size());
      positions.add(unite(member.rows().columns(), byHeader));
    }
    for (int copy = 2; isSeveral() && byHeader.containsKey(key(columns.get(0))); copy++) {
      columns.set(0, Column.text(FILE + "_" + copy));
    }
  }

  /** A file's second column with some header goes to the second such column of the union. */
  private int[] unite(List<Column> own, Map<String, List<Integer>> byHeader) {
    Map<String, Integer> counts = new HashMap<>();
    int[] places = new int[own.size()];
    for (int i = 0; i < places.length; i++) {
      Column column = own.get(i);
      List<Integer> alike = byHeader.computeIfAbsent(key(column), first -> new ArrayList<>());
      int count = counts.merge(key(column), 1, Integer::sum);
      if (count > alike.size()) {
        alike.add(columns.size());
        columns.add(column);
      }
      places[i] = alike.get(count - 1);
      Column united = columns.get(places[i]);
      if (!united.type().equals(column.type())) {
        columns.set(places[i], Column.text(united.name()));
      }
    }
    return places;
  }

  /** Signs count, since "Amount £" is not "Amount €". */
  private static String key(Column column) {
    return GAPS.matcher(column.name()).replaceAll("").toLowerCase(Locale.ROOT);
  }

  public List<Member> members() {
    return members;
  }

  public boolean isSeveral() {
    return members.size() > 1;
  }

  /** The number of the member that a row's cells come from. */
  public int memberOf(List<Cell> cells) {
    return isSeveral() ? requireNonNull(numberByName.get(cells.get(0).text())) : 0;
  }

  /** The name of a row's file. */
  public String fileOf(Row row) {
    return members.get(memberOf(row.cells())).name();
  }

  /** Where a member's own column stands among all. */
  int position(int member, int column) {
    return positions.get(member)[column];
  }

  /** A row's line, after its file if there are several. */
  public String line(Row row) {
    return (isSeveral() ? fileOf(row) + ":" : "") + row.line();
  }

  /** The same within a sentence. */
  public String place(Row row) {
    return "line " + row.line() + (isSeveral() ? " of " + fileOf(row) : "");
  }

  private MentionRow united(int member, MentionRow own) {
    if (!isSeveral()) {
      return own;
    }
    Row row = own.row();
    List<Cell> cells = new ArrayList<>(Collections.nCopies(columns.size(), Cell.ABSENT));
    cells.set(0, Cell.of(members.get(member).name()));
    for (int i = 0; i < row.cells().size(); i++) {
      cells.set(position(member, i), row.cells().get(i));
    }
    return new MentionRow(new Row(row.line(), cells, row.problem(), row.doubt()), own.mention());
  }

  @Override
  public Values valuesOf(Row row, List<String> fields) {
    if (!isSeveral()) {
      return members.get(0).rows().valuesOf(row, fields);
    }
    int member = memberOf(row.cells());
    List<Cell> own = new ArrayList<>();
    for (int position : positions.get(member)) {
      own.add(row.cells().get(position));
    }
    return members.get(member).rows().valuesOf(new Row(row.line(), own), fields);
  }

  @Override
  public EntityType type() {
    return members.get(0).rows().type();
  }

  @Override
  public List<Column> columns() {
    return columns;
  }

  @Override
  public List<Integer> columnsOf(String field) {
    return IntStream.range(0, members.size())
        .boxed()
        .flatMap(i -> members.get(i).rows().columnsOf(field).stream().map(own -> position(i, own)))
        .distinct()
        .toList();
  }

  @Override
  public Cursor<MentionRow> rows() {
    return new Cursor<>() {
      private int member;
      private Cursor<MentionRow> rows = members.get(0).rows().rows();

      @Override
      public @Nullable MentionRow next() {
        MentionRow row = rows.next();
        while (row == null && member + 1 < members.size()) {
          rows.close();
          rows = members.get(++member).rows().rows();
          row = rows.next();
        }
        return row == null ? null : united(member, row);
      }

      @Override
      public void close() {
        rows.close();
      }
    };
  }

  @Override
  public long survey(Consumer<MentionRow> visitor) {
    return IntStream.range(0, members.size())
        .mapToLong(i -> members.get(i).rows().survey(row -> visitor.accept(united(i, row))))
        .sum();
  }

  @Override
  public void requireUnchanged() {
    members.forEach(member -> member.rows().requireUnchanged());
  }
}
