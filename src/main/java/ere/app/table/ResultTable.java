package ere.app.table;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;

/** A file's rows as they were, each followed by its cluster and score. */
public final class ResultTable {
  private static final String CLUSTER = "cluster_id";
  private static final String SCORE = "score";
  private static final int DECIMALS = 6;

  private ResultTable() {}

  /** The file's own columns are never replaced: where one has our name, ours get a number. */
  public static List<Column> columns(List<Column> own) {
    Set<String> taken = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
    own.forEach(column -> taken.add(column.name().strip()));
    String suffix = "";
    for (int copy = 2; taken.contains(CLUSTER + suffix); copy++) {
      suffix = "_" + copy;
    }
    String score = SCORE + suffix;
    while (taken.contains(score)) {
      score = "cluster_" + score;
    }
    List<Column> columns = new ArrayList<>(own);
    columns.add(Column.text(CLUSTER + suffix));
    columns.add(new Column(score, "DOUBLE"));
    return columns;
  }

  /** What to tell the user, if our columns could not have their usual names. */
  public static Optional<String> remark(List<Column> own) {
    List<String> names = columns(own).stream().skip(own.size()).map(Column::name).toList();
    return names.equals(List.of(CLUSTER, SCORE))
        ? Optional.empty()
        : Optional.of(
            "The file's own columns are kept, so the results are in %s."
                .formatted(String.join(" and ", names)));
  }

  public static List<Cell> cells(RowResult result) {
    List<Cell> cells = new ArrayList<>(result.row().cells().size() + 2);
    cells.addAll(result.row().cells());
    cells.add(result.isResolved() ? Cell.of(result.placement().cluster().toString()) : Cell.NULL);
    cells.add(result.isResolved() ? score(result.placement().confidence()) : Cell.NULL);
    return cells;
  }

  /** Rounded down, because only a curator's decision scores 1. */
  public static Cell score(double probability) {
    BigDecimal cut = BigDecimal.valueOf((long) (probability * Math.pow(10, DECIMALS)), DECIMALS);
    return new Cell(cut.stripTrailingZeros().toPlainString(), Cell.Kind.NUMBER);
  }
}
