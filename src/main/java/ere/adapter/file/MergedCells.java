package ere.adapter.file;

import ere.app.table.AmountColumn;
import ere.app.table.Cell;
import ere.app.table.Column;
import ere.app.table.Cursor;
import ere.app.table.Row;
import ere.app.table.Table;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * A table in which a merged cell gives its value to all its rows. An amount stays in the first, so
 * that it is added up once.
 *
 * @param merges by the table's columns, in the order of their first lines
 * @param codes the columns whose numbers are no amounts
 */
record MergedCells(Table table, List<Workbook.Merge> merges, Set<Integer> codes) implements Table {
  private record Spread(Cell cell, int lastLine) {}

  @Override
  public List<Column> columns() {
    return table.columns();
  }

  @Override
  public Table withCodesIn(Set<Integer> columns) {
    return new MergedCells(table, merges, columns);
  }

  @Override
  public boolean lacksHeader() {
    return table.lacksHeader();
  }

  @Override
  public List<String> remarks() {
    return table.remarks();
  }

  /** A merge that starts in the header or above it meets no row here, and so spreads nothing. */
  @Override
  public Cursor<Row> rows() {
    Deque<Workbook.Merge> coming = new ArrayDeque<>(merges);
    Map<Integer, Spread> spreading = new HashMap<>();
    return table.rows().map(row -> filled(row, coming, spreading));
  }

  private Row filled(Row row, Deque<Workbook.Merge> coming, Map<Integer, Spread> spreading) {
    List<Cell> cells = new ArrayList<>(row.cells());
    spreading.values().removeIf(spread -> spread.lastLine() < row.line());
    spreading.forEach((column, spread) -> cells.set(column, spread.cell()));
    while (!coming.isEmpty() && coming.getFirst().firstLine() <= row.line()) {
      Workbook.Merge merge = coming.removeFirst();
      if (merge.firstLine() == row.line()) {
        Cell cell = cells.get(merge.column());
        boolean once = !codes.contains(merge.column()) && AmountColumn.isAmount(cell);
        spreading.put(merge.column(), new Spread(once ? Cell.NULL : cell, merge.lastLine()));
      }
    }
    return new Row(row.line(), cells, row.problem(), row.doubt());
  }
}
