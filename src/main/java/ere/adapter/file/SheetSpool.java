package ere.adapter.file;

import ere.app.table.Cell;
import ere.app.table.Cursor;
import ere.app.table.RecordFile;
import ere.app.table.Row;
import ere.domain.text.ByteReader;
import ere.domain.text.ByteWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;

/**
 * A sheet's rows, parsed once and kept in a file, and given back all of one width. A stray cell far
 * to the right does not widen them: the gap before it is closed.
 */
final class SheetSpool {
  /** More empty columns than this are no part of a layout. */
  private static final int WIDEST_GAP = 8;

  /** Of the last columns that have one cell each, as a row that was filled across gives. */
  private static final int MOST_STRAYS = 256;

  private final RecordFile records;
  private final int[] cellsByColumn = new int[1 << 16];

  /** For each of the sheet's columns, where it stands in a row; -1 if it is left out. */
  private final int[] positions;

  private int width;
  private boolean cut;

  /** Reads the rows to their end, and closes them. */
  SheetSpool(Cursor<Row> rows, Path file) {
    int widest = 0;
    long count = 0;
    records = new RecordFile(file);
    try (rows;
        records) {
      for (Row row; (row = rows.next()) != null; count++) {
        widest = Math.max(widest, row.cells().size());
        records.add(encoded(row));
      }
    }
    positions = new int[widest];
    // In a sheet of one or two rows, any column may have one cell.
    layOut(count > 2 ? lastShared() : widest);
  }

  /** The filled cells, and then their columns. */
  private ByteWriter encoded(Row row) {
    int[] filled =
        IntStream.range(0, row.cells().size())
            .filter(i -> !row.cells().get(i).isMissing())
            .toArray();
    List<Cell> cells = IntStream.of(filled).mapToObj(row.cells()::get).toList();
    ByteWriter out = new Row(row.line(), cells).writeTo(new ByteWriter());
    for (int column : filled) {
      cellsByColumn[column]++;
      out.count(column);
    }
    return out;
  }

  private int lastShared() {
    return IntStream.range(0, positions.length).filter(i -> cellsByColumn[i] > 1).max().orElse(0);
  }

  private void layOut(int lastOfTable) {
    Arrays.fill(positions, -1);
    int strays = 0;
    int previous = -1;
    for (int column = 0; column < positions.length; column++) {
      if (cellsByColumn[column] == 0) {
        continue;
      }
      if (column > lastOfTable && ++strays > MOST_STRAYS) {
        cut = true;
        return;
      }
      int gap = column - previous - 1;
      width += gap > WIDEST_GAP ? 0 : gap;
      positions[column] = width++;
      previous = column;
    }
  }

  /** Whether stray cells were left out. */
  boolean isCut() {
    return cut;
  }

  int position(int column) {
    return column >= 0 && column < positions.length ? positions[column] : -1;
  }

  Cursor<Row> rows() {
    return records.records(this::decoded);
  }

  private Row decoded(ByteReader in) {
    Row filled = Row.readFrom(in);
    List<Cell> cells = new ArrayList<>(Collections.nCopies(width, Cell.NULL));
    for (Cell cell : filled.cells()) {
      int position = positions[in.count()];
      if (position >= 0) {
        cells.set(position, cell);
      }
    }
    return new Row(filled.line(), cells);
  }
}
