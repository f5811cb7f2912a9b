package ere.app.table;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/** A table with one row for each cluster, the largest first, and a last for the nameless rows. */
public final class ClusterList {
  private static final int MAX_SPELLINGS = 50;

  /** Within what a spreadsheet's cell holds. */
  private static final int MAX_LIST_LENGTH = 30_000;

  private final ClusteredRows rows;

  /** The fields that the file has, other than the name. */
  private final List<String> fields;

  public ClusterList(ClusteredRows rows) {
    this.rows = rows;
    MentionRows file = rows.file();
    List<String> naming = file.type().nameFields();
    fields =
        file.type().fields().stream()
            .filter(field -> !naming.contains(field) && !file.columnsOf(field).isEmpty())
            .toList();
  }

  public List<Column> columns() {
    List<Column> columns = new ArrayList<>();
    columns.add(Column.text("cluster_name"));
    columns.add(new Column("cluster_size", "BIGINT"));
    rows.sums().forEach(sum -> columns.add(new Column("total " + sum.header(), "DECIMAL(38,6)")));
    fields.forEach(field -> columns.add(Column.text(field)));
    Stream.of("other_spellings", "lines", "cluster_id").map(Column::text).forEach(columns::add);
    return columns;
  }

  public void write(TableWriter out) {
    rows.clusters()
        .map(cluster -> cells(rows.summary(cluster)))
        .ahead(ClusteredRows.BATCH_WEIGHT, cells -> Row.weight(cells))
        .forEach(out::writeUnchecked);
    rows.nameless().ifPresent(all -> out.writeUnchecked(cells(all)));
  }

  private List<Cell> cells(ClusterSummary cluster) {
    List<Cell> cells = new ArrayList<>();
    cells.add(Cell.of(cluster.name()));
    cells.add(Cell.of(cluster.size()));
    cluster.totals().forEach(total -> cells.add(Cell.of(total)));
    fields.forEach(field -> cells.add(Cell.of(cluster.best().get(field))));
    List<BestValues.Spelling> others = cluster.otherSpellings();
    cells.add(
        listed(
            others.stream().limit(MAX_SPELLINGS).map(BestValues.Spelling::name).toList(),
            others.size(),
            " | "));
    cells.add(listed(cluster.lines(), cluster.size(), "; "));
    cells.add(Cell.of(Objects.toString(cluster.id(), null)));
    return cells;
  }

  /** An ellipsis says that there are more. */
  private static Cell listed(List<String> shown, long all, String separator) {
    String text = String.join(separator, shown);
    boolean cut = shown.size() < all || text.length() > MAX_LIST_LENGTH;
    return Cell.of(
        cut ? text.substring(0, Math.min(text.length(), MAX_LIST_LENGTH)) + separator + "…" : text);
  }
}
