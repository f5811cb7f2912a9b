package ere.app.table;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;

/** A file's rows as they were, each followed by its cluster, its score, and the cluster's label. */
public final class ResultTable {
  private static final List<Column> ADDED =
      List.of(
          Column.text("cluster_id"),
          new Column("score", "DOUBLE"),
          Column.text("cluster_name"),
          new Column("cluster_size", "BIGINT"));
  private static final int DECIMALS = 6;
  private static final Cell NO_SCORE = Cell.of(0);

  private ResultTable() {}

  /** The file's own columns are never replaced: where one has our name, ours get a number. */
  public static List<Column> columns(List<Column> own) {
    Set<String> taken = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
    own.forEach(column -> taken.add(column.name().strip()));
    String suffix = "";
    for (int copy = 2; taken.contains(ADDED.get(0).name() + suffix); copy++) {
      suffix = "_" + copy;
    }
    List<Column> columns = new ArrayList<>(own);
    for (Column added : ADDED) {
      String name = added.name() + suffix;
      while (taken.contains(name)) {
        name = "cluster_" + name;
      }
      columns.add(new Column(name, added.type()));
    }
    return columns;
  }

  /** What to tell the user, if our columns could not have their usual names. */
  public static Optional<String> remark(List<Column> own) {
    List<Column> added = columns(own).stream().skip(own.size()).toList();
    return added.equals(ADDED)
        ? Optional.empty()
        : Optional.of(
            "The file's own columns are kept, so the results are in %s."
                .formatted(added.stream().map(Column::name).collect(Collectors.joining(", "))));
  }

  /**
   * @param typing applied to the own cells of each resolved row
   */
  public static void write(ClusteredRows rows, UnaryOperator<List<Cell>> typing, TableWriter out) {
    rows.forEachRow(
        (placed, label) -> {
          List<Cell> own = placed.row().cells();
          List<Cell> cells = new ArrayList<>(own.size() + ADDED.size());
          if (label == null) {
            cells.addAll(own);
            cells.addAll(Collections.nCopies(ADDED.size(), Cell.NULL));
          } else {
            cells.addAll(typing.apply(own));
            cells.add(Cell.of(String.valueOf(placed.cluster())));
            cells.add(score(placed.score()));
            cells.add(Cell.of(label.name()));
            cells.add(Cell.of(label.size()));
          }
          out.writeUnchecked(cells);
        });
  }

  /** Rounded down, because only a curator's decision scores 1. */
  public static Cell score(double probability) {
    if (probability == 0) {
      return NO_SCORE;
    }
    BigDecimal cut = BigDecimal.valueOf((long) (probability * Math.pow(10, DECIMALS)), DECIMALS);
    return Cell.of(cut.stripTrailingZeros());
  }
}
