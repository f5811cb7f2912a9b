package ere.adapter.file;

import ere.app.table.Cell;
import ere.app.table.Row;
import java.util.ArrayList;
import java.util.List;

/** Collects a row from the cells that a workbook stores, which are not all of them. */
final class SparseRow {
  private final int index;
  private final Refusals refusals;
  private final List<Cell> cells = new ArrayList<>();
  private long length;

  /**
   * @param index counted from 0
   */
  SparseRow(int index, Refusals refusals) {
    this.refusals = refusals;
    this.index = index;
  }

  int index() {
    return index;
  }

  void put(int column, Cell cell) {
    if (!cell.isBlank()) {
      length += cell.text().length();
      refusals.requireShortRow(length);
      while (cells.size() <= column) {
        cells.add(Cell.NULL);
      }
      cells.set(column, cell);
    }
  }

  boolean isEmpty() {
    return cells.isEmpty();
  }

  Row toRow() {
    return new Row(index + 1L, cells);
  }
}
