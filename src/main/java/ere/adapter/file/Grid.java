package ere.adapter.file;

import ere.app.table.Cell;
import ere.app.table.Column;
import ere.app.table.Cursor;
import ere.app.table.Row;
import ere.app.table.Table;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A table in rows of cells as people lay them out: perhaps below a title, and perhaps ragged. */
final class Grid implements Table {
  /** The header is looked for in this many rows. */
  private static final int SEARCHED_ROWS = 100;

  private final Supplier<Cursor<Row>> records;
  private final Row header;
  private final int score;
  private final List<String> remarks = new ArrayList<>();

  private Grid(Supplier<Cursor<Row>> records, Row header, int score, int rowsAbove) {
    this.records = records;
    this.header = header;
    this.score = score;
    if (rowsAbove > 0) {
      remarks.add(
          "The header is on line %d. What is above it is left out.".formatted(header.line()));
    }
  }

  /** Takes for the header the first of the rows that name the most fields. */
  static Grid of(Supplier<Cursor<Row>> records, ToIntFunction<List<String>> headerScore) {
    List<Row> start = start(records);
    Grid best = new Grid(records, new Row(0, List.of()), -1, 0);
    for (int i = 0; i < start.size(); i++) {
      Row row = start.get(i);
      int score = headerScore.applyAsInt(row.cells().stream().map(Cell::text).toList());
      if (i > 0 && score > best.score) {
        score = headerScore.applyAsInt(ownTexts(row, start));
      }
      if (score > best.score) {
        best = new Grid(records, row, score, i);
      }
    }
    return best;
  }

  private static List<Row> start(Supplier<Cursor<Row>> records) {
    List<Row> start = new ArrayList<>();
    try (Cursor<Row> rows = records.get()) {
      long weight = 0;
      for (Row row;
          start.size() < SEARCHED_ROWS
              && weight < Lines.MAX_LENGTH
              && (row = rows.next()) != null; ) {
        if (!row.isBlank()) {
          start.add(row);
          weight += row.weight();
        }
      }
    }
    return start;
  }

  /** A word such as "Supplier" that recurs in its column is data, not a header. */
  private static List<String> ownTexts(Row row, List<Row> rows) {
    List<String> texts = new ArrayList<>(row.cells().stream().map(Cell::text).toList());
    for (Row other : rows) {
      // A title or a group's name above the header fills fewer cells.
      if (!other.cells().equals(row.cells())
          && (other.line() > row.line() || filled(other) >= filled(row))) {
        for (int i = 0; i < Math.min(texts.size(), other.cells().size()); i++) {
          if (other.cells().get(i).text().equals(texts.get(i))) {
            texts.set(i, "");
          }
        }
      }
    }
    return texts;
  }

  private static long filled(Row row) {
    return row.cells().stream().filter(cell -> !cell.isBlank()).count();
  }

  /** How well the header names fields. */
  int score() {
    return score;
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
        while (row != null && (row.line() <= header.line() || row.isBlank())) {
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
