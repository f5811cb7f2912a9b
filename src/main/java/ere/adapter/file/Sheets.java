package ere.adapter.file;

import ere.adapter.file.columns.HeaderFinder;
import ere.app.table.Cell;
import ere.app.table.Cursor;
import ere.app.table.RecordFile;
import ere.app.table.Row;
import ere.app.table.Table;
import ere.domain.InvalidInputException;
import ere.domain.text.ByteWriter;
import ere.domain.text.OneLine;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Supplier;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** Finds the sheet of a workbook that holds the table. Its rows are parsed once, into a spool. */
final class Sheets {
  private Sheets() {}

  /** Unless one is wanted, takes a visible sheet by its header. */
  static Table open(Source source, @Nullable String wanted, HeaderFinder finder) {
    try (Workbook workbook = Workbook.open(source.path(), source.name())) {
      List<String> names = candidates(workbook, source, wanted);
      String best = names.size() == 1 ? names.get(0) : withTheTable(workbook, names, finder);
      Grid grid = new Grid(spooled(workbook.rows(best), source.temporary("sheet")), finder);
      if (names.size() > 1) {
        grid.remark(
            "Only the sheet \"%s\" is read, of %d. --sheet chooses another: %s."
                .formatted(best, names.size(), listed(names)));
      }
      return grid;
    }
  }

  /** Notes and summaries have poorer headers. Of sheets that are about as good, the first leads. */
  private static String withTheTable(Workbook workbook, List<String> names, HeaderFinder finder) {
    List<Grid> grids =
        names.stream().map(name -> new Grid(() -> workbook.rows(name), finder)).toList();
    double enough = 0.7 * grids.stream().mapToDouble(Grid::score).max().orElse(0);
    List<Grid> good = grids.stream().filter(grid -> grid.score() >= enough).toList();
    return good.stream()
        .filter(grid -> good.stream().noneMatch(grid::isKeyTo))
        .findFirst()
        .map(grid -> names.get(grids.indexOf(grid)))
        .orElse(names.get(0));
  }

  /** A sheet's rows end at their last filled cell, so each is padded to the widest. */
  private static Supplier<Cursor<Row>> spooled(Cursor<Row> rows, Path file) {
    int widest = 0;
    try (rows;
        RecordFile spool = new RecordFile(file)) {
      for (Row row; (row = rows.next()) != null; ) {
        widest = Math.max(widest, row.cells().size());
        spool.add(row.writeTo(new ByteWriter()));
      }
      int width = widest;
      return () -> spool.records(bytes -> padded(Row.readFrom(bytes), width));
    }
  }

  private static Row padded(Row row, int width) {
    List<Cell> cells = new ArrayList<>(row.cells());
    cells.addAll(Collections.nCopies(width - cells.size(), Cell.NULL));
    return new Row(row.line(), cells);
  }

  private static List<String> candidates(
      Workbook workbook, Source source, @Nullable String wanted) {
    List<String> names =
        workbook.sheets().stream()
            .filter(
                sheet -> wanted == null ? sheet.visible() : sheet.name().equalsIgnoreCase(wanted))
            .map(Workbook.Sheet::name)
            .toList();
    if (names.isEmpty()) {
      throw new InvalidInputException(
          "%s has no such sheet. Give --sheet one of: %s."
              .formatted(
                  source.name(),
                  listed(workbook.sheets().stream().map(Workbook.Sheet::name).toList())));
    }
    return names;
  }

  private static String listed(List<String> names) {
    return OneLine.of(StringUtils.abbreviate(String.join(", ", names), 500));
  }
}
