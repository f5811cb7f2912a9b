package ere.adapter.file;

import ere.app.table.Cell;
import ere.app.table.Cursor;
import ere.app.table.Row;
import ere.app.table.Table;
import ere.domain.InvalidInputException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import java.util.zip.ZipFile;
import org.dhatim.fastexcel.reader.ReadableWorkbook;
import org.dhatim.fastexcel.reader.ReadingOptions;
import org.dhatim.fastexcel.reader.Sheet;
import org.dhatim.fastexcel.reader.SheetVisibility;
import org.jspecify.annotations.Nullable;

/** Reads the sheet of an xlsx workbook that holds the table, one row at a time. */
final class Sheets {
  private Sheets() {}

  /** Unless one is wanted, takes the first of the visible sheets whose header names most fields. */
  static Table open(
      Source source, @Nullable String wanted, ToIntFunction<List<String>> headerScore) {
    Map<String, Grid> grids = new LinkedHashMap<>();
    for (String sheet : candidates(source, wanted)) {
      grids.put(sheet, Grid.of(() -> new SheetRows(source, sheet, 0), headerScore));
    }
    Map.Entry<String, Grid> best =
        Collections.max(
            grids.entrySet(), Comparator.comparingInt(entry -> entry.getValue().score()));
    // A sheet's rows end at their last filled cell, and a column may have no header.
    String name = best.getKey();
    int width = width(source, name);
    Grid grid = Grid.of(() -> new SheetRows(source, name, width), headerScore);
    if (grids.size() > 1) {
      grid.remark(
          "Only the sheet \"%s\" is read, of %d. --sheet chooses another."
              .formatted(name, grids.size()));
    }
    return grid;
  }

  private static int width(Source source, String sheet) {
    int width = 0;
    try (Cursor<Row> rows = new SheetRows(source, sheet, 0)) {
      for (Row row; (row = rows.next()) != null; ) {
        width = Math.max(width, row.cells().size());
      }
    }
    return width;
  }

  private static List<String> candidates(Source source, @Nullable String wanted) {
    List<Sheet> sheets;
    try (ReadableWorkbook workbook = workbook(source)) {
      sheets = workbook.getSheets().toList();
    } catch (IOException e) {
      throw damaged(source);
    }
    List<String> names =
        sheets.stream()
            .filter(
                sheet ->
                    wanted == null
                        ? sheet.getVisibility() == SheetVisibility.VISIBLE
                        : sheet.getName().equalsIgnoreCase(wanted))
            .map(Sheet::getName)
            .toList();
    if (names.isEmpty()) {
      throw new InvalidInputException(
          "%s has no such sheet. Give --sheet one of: %s."
              .formatted(
                  source.name(),
                  sheets.stream().map(Sheet::getName).collect(Collectors.joining(", "))));
    }
    return names;
  }

  private static ReadableWorkbook workbook(Source source) {
    try (ZipFile zip = new ZipFile(source.path().toFile())) {
      // Rows are streamed, but the texts that they share are held in memory.
      long room = Runtime.getRuntime().maxMemory() / 4;
      if (zip.stream()
          .anyMatch(
              part ->
                  !part.getName().contains("worksheets/")
                      && part.getName().endsWith(".xml")
                      && !part.getName().contains("pivot")
                      && part.getSize() > room)) {
        throw new InvalidInputException(
            "%s has more than %d MB of text, a quarter of the heap. Save it as CSV, or raise -Xmx."
                .formatted(source.name(), room >> 20));
      }
      return new ReadableWorkbook(source.path().toFile(), new ReadingOptions(true, true));
    } catch (InvalidInputException e) {
      throw e;
    } catch (IOException | RuntimeException e) {
      throw damaged(source);
    }
  }

  /** The library's messages quote cells, and it throws all kinds of exception. */
  private static InvalidInputException damaged(Source source) {
    return new InvalidInputException(
        source.name() + " is not an xlsx workbook, or is damaged. Save it as xlsx or CSV.");
  }

  private static final class SheetRows implements Cursor<Row> {
    private final Source source;
    private final ReadableWorkbook workbook;
    private final String name;
    private final int width;
    private final SheetCells cells;
    private @Nullable Iterator<org.dhatim.fastexcel.reader.Row> rows;

    SheetRows(Source source, String name, int width) {
      this.width = width;
      this.source = source;
      this.name = name;
      workbook = workbook(source);
      cells = new SheetCells(workbook.isDate1904());
    }

    @Override
    public @Nullable Row next() {
      try {
        if (rows == null) {
          rows = workbook.findSheet(name).orElseThrow().openStream().iterator();
        }
        if (!rows.hasNext()) {
          return null;
        }
        org.dhatim.fastexcel.reader.Row row = rows.next();
        List<Cell> shown = new ArrayList<>(row.stream().map(cells::shown).toList());
        while (!shown.isEmpty() && shown.get(shown.size() - 1).isBlank()) {
          shown.remove(shown.size() - 1);
        }
        shown.addAll(Collections.nCopies(Math.max(0, width - shown.size()), Cell.NULL));
        return new Row(row.getRowNum(), shown);
      } catch (IOException | RuntimeException e) {
        throw damaged(source);
      }
    }

    @Override
    public void close() {
      try {
        workbook.close();
      } catch (IOException e) {
        throw FileFaults.reading(source.name(), e);
      }
    }
  }
}
