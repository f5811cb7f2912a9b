package ere.adapter.file;

import ere.adapter.file.columns.HeaderFinder;
import ere.app.table.Cell;
import ere.app.table.Column;
import ere.app.table.Cursor;
import ere.app.table.Row;
import ere.app.table.Table;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A table in rows of cells as people lay them out: perhaps below a title, and perhaps ragged. */
final class Grid implements Table {
  /** The header is looked for in this many rows. */
  private static final int SEARCHED_ROWS = 100;

  private final Supplier<Cursor<Row>> records;
  private final HeaderFinder.HeaderRow found;
  private final Row header;
  private final Set<String> firstCells;
  private final List<String> remarks = new ArrayList<>();

  Grid(Supplier<Cursor<Row>> records, HeaderFinder finder) {
    this.records = records;
    List<Row> start = start(records);
    found = finder.find(start);
    header = found.row();
    firstCells =
        start.stream()
            .filter(row -> row.line() > found.lastLine())
            .map(row -> row.cells().get(0).text())
            .filter(text -> !text.isBlank())
            .collect(Collectors.toSet());
    if (!start.isEmpty() && start.get(0).line() < header.line()) {
      remarks.add(
          "The header is on line %d. What is above it is left out.".formatted(header.line()));
    }
    if (found.lastLine() > header.line()) {
      remarks.add("Line %d is a second row of the header.".formatted(found.lastLine()));
    }
  }

  private static List<Row> start(Supplier<Cursor<Row>> records) {
    List<Row> start = new ArrayList<>();
    try (Cursor<Row> rows = records.get()) {
      long weight = 0;
      for (Row row;
          start.size() < SEARCHED_ROWS
              && weight < Row.MAX_LENGTH
              && (row = rows.next()) != null; ) {
        if (!row.isBlank()) {
          start.add(row);
          weight += row.weight();
        }
      }
    }
    return start;
  }

  /** How much its header looks like one. */
  double score() {
    return found.score();
  }

  /** Whether it explains the other's columns, a row for each. */
  boolean isKeyTo(Grid other) {
    return !columns().equals(other.columns())
        && other.columns().stream().map(Column::name).filter(firstCells::contains).count() > 1;
  }

  @Override
  public boolean lacksHeader() {
    return found.isData();
  }

  void remark(String remark) {
    remarks.add(remark);
  }

  @Override
  public List<String> remarks() {
    return remarks;
  }

  @Override
  public List<Column> columns() {
    return header.cells().stream().map(cell -> Column.text(cell.text())).toList();
  }

  @Override
  public Cursor<Row> rows() {
    Cursor<Row> all = records.get();
    return new Cursor<>() {
      @Override
      public @Nullable Row next() {
        Row row = all.next();
        while (row != null && (row.line() <= found.lastLine() || row.isBlank())) {
          row = all.next();
        }
        return row == null ? null : fitted(row);
      }

      @Override
      public void close() {
        all.close();
      }
    };
  }

  private Row fitted(Row row) {
    int width = header.cells().size();
    int count = row.cells().size();
    if (row.cells().equals(header.cells()) && width > 1) {
      return new Row(row.line(), row.cells(), "it repeats the header", null);
    }
    if (count == width) {
      return row;
    }
    List<Cell> cells = new ArrayList<>(row.cells().subList(0, Math.min(count, width)));
    String counts = "it has %d cells under a header of %d".formatted(count, width);
    if (count < width) {
      cells.addAll(Collections.nCopies(width - count, Cell.NULL));
      return new Row(row.line(), cells, row.problem(), counts + "; the rest count as empty");
    }
    if (row.cells().subList(width, count).stream().allMatch(Cell::isBlank)) {
      return new Row(row.line(), cells, row.problem(), null);
    }
    // The surplus stays in the last column, so that the row is written back whole.
    Stream<Cell> surplus = row.cells().subList(width - 1, count).stream();
    cells.set(width - 1, Cell.of(surplus.map(Cell::text).collect(Collectors.joining(","))));
    return new Row(row.line(), cells, Objects.requireNonNullElse(row.problem(), counts), null);
  }
}
