package ere.adapter.file;

import ere.app.table.Cell;
import ere.app.table.Column;
import ere.app.table.TableWriter;
import ere.domain.InvalidInputException;
import java.io.IOException;
import java.io.OutputStream;
import java.math.BigDecimal;
import java.util.List;
import org.dhatim.fastexcel.Workbook;
import org.dhatim.fastexcel.Worksheet;

/** Writes an xlsx workbook. Text goes into text cells, which are never formulas. */
final class SheetWriter implements TableWriter {
  private static final int MAX_CELL_LENGTH = 32_767;
  private static final int EXACT_DIGITS = 15;
  private static final int ROWS_HELD = 500;

  private final Workbook workbook;
  private final Worksheet sheet;
  private int rows;

  SheetWriter(OutputStream out, List<Column> columns) throws IOException {
    requireRoom(columns.size() <= Worksheet.MAX_COLS, Worksheet.MAX_COLS + " columns");
    workbook = new Workbook(out, "ere", null);
    sheet = workbook.newWorksheet("Clusters");
    sheet.freezePane(0, 1);
    write(columns.stream().map(column -> Cell.of(column.name())).toList());
  }

  @Override
  public void write(List<Cell> row) throws IOException {
    requireRoom(rows < Worksheet.MAX_ROWS, Worksheet.MAX_ROWS + " rows");
    for (int i = 0; i < row.size(); i++) {
      String text = row.get(i).text();
      requireRoom(text.length() <= MAX_CELL_LENGTH, MAX_CELL_LENGTH + " characters in a cell");
      if (row.get(i).kind() == Cell.Kind.NUMBER && isExact(text)) {
        sheet.value(rows, i, new BigDecimal(text));
      } else if (!text.isEmpty()) {
        sheet.inlineString(rows, i, text);
      }
    }
    if (++rows % ROWS_HELD == 0) {
      sheet.flush();
    }
  }

  /** A spreadsheet would round a longer number, which is more often an id than an amount. */
  private static boolean isExact(String number) {
    return number.chars().filter(Character::isDigit).count() <= EXACT_DIGITS
        && Double.isFinite(Double.parseDouble(number));
  }

  private static void requireRoom(boolean fits, String limit) {
    if (!fits) {
      throw new InvalidInputException(
          "An xlsx sheet holds at most " + limit + ". Write CSV or Parquet instead.");
    }
  }

  @Override
  public void finish() throws IOException {
    workbook.finish();
  }
}
