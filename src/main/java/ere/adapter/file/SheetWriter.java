package ere.adapter.file;

import ere.app.table.Cell;
import ere.app.table.Column;
import ere.app.table.DateColumn;
import ere.app.table.TableWriter;
import ere.domain.InvalidInputException;
import java.io.IOException;
import java.io.OutputStream;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.util.List;
import java.util.regex.Pattern;
import java.util.zip.Deflater;
import org.dhatim.fastexcel.Workbook;
import org.dhatim.fastexcel.Worksheet;

/**
 * Writes an xlsx workbook, a sheet at a time. Text goes into text cells, which are never formulas.
 */
public final class SheetWriter implements TableWriter {
  private static final int MAX_CELL_LENGTH = 32_767;
  private static final int EXACT_DIGITS = 15;
  private static final int ROWS_HELD = 500;
  private static final int NARROWEST = 10;
  private static final int WIDEST = 50;

  /** Spreadsheets count days from 1900, and are a day out in its first two months. */
  private static final LocalDateTime FIRST_DAY = LocalDate.of(1900, 3, 1).atStartOfDay();

  /** Characters that XML cannot hold, and text that would be taken for the escape of one. */
  private static final Pattern TO_ESCAPE =
      Pattern.compile("[\\x00-\\x08\\x0B\\x0C\\x0E-\\x1F\\uFFFE\\uFFFF]|_(?=x\\p{XDigit}{4}_)");

  private final DimensionedArchive archive;
  private final Workbook workbook;
  private final DateColumn isoDates = new DateColumn(null);
  private Worksheet sheet;
  private List<Column> columns = List.of();
  private int[] widths = {};
  private int rows;

  public SheetWriter(OutputStream out, String name, List<Column> columns) throws IOException {
    archive = new DimensionedArchive(out);
    workbook = new Workbook(archive.draft(), "ere", null);
    workbook.setCompressionLevel(Deflater.NO_COMPRESSION);
    sheet = workbook.newWorksheet(name);
    start(columns);
  }

  /** Ends the present sheet. Further rows go to the new one. */
  public void nextSheet(String name, List<Column> columns) throws IOException {
    endSheet();
    sheet = workbook.newWorksheet(name);
    start(columns);
  }

  /** The present sheet, for styling rows that are yet to be written. */
  public Worksheet sheet() {

    return sheet;
  }

  private void start(List<Column> header) throws IOException {
    requireRoom(header.size() <= Worksheet.MAX_COLS, Worksheet.MAX_COLS + " columns");
    columns = header;
    widths = new int[header.size()];
    rows = 0;
    sheet.freezePane(0, 1);
    write(header.stream().map(column -> Cell.of(column.name())).toList());
    for (int i = 0; i < header.size(); i++) {
      sheet.style(0, i).bold().set();
    }
  }

  @Override
  public void write(List<Cell> row) throws IOException {
    requireRoomFor(rows);
    for (int i = 0; i < row.size(); i++) {
      put(i, row.get(i));
      widths[i] = Math.max(widths[i], row.get(i).text().length());
    }
    if (++rows % ROWS_HELD == 0) {
      flush();
    }
  }

  private void put(int column, Cell cell) {
    String text = cell.text();
    requireRoom(text.length() <= MAX_CELL_LENGTH, MAX_CELL_LENGTH + " characters in a cell");
    boolean decimal = columns.get(column).type().startsWith("DECIMAL");
    LocalDateTime date = cell.kind() == Cell.Kind.DATE ? isoDates.read(text).orElse(null) : null;
    if (cell.kind() == Cell.Kind.NUMBER && isExact(text)) {
      BigDecimal number = new BigDecimal(text);
      sheet.value(rows, column, number);
      if (number.scale() == 2 || (decimal && number.scale() < 2)) {
        sheet.style(rows, column).format("#,##0.00").set();
      }
    } else if (date != null && !date.isBefore(FIRST_DAY)) {
      sheet.value(rows, column, date);
      sheet
          .style(rows, column)
          .format(text.contains("T") ? "yyyy-mm-dd hh:mm:ss" : "yyyy-mm-dd")
          .set();
    } else if (cell.kind() == Cell.Kind.JSON && (text.equals("true") || text.equals("false"))) {
      sheet.value(rows, column, Boolean.valueOf(text));
    } else if (!text.isEmpty()) {
      sheet.inlineString(rows, column, escaped(text));
    }
  }

  private static String escaped(String text) {
    // The pattern alone would take as long as all else that is done to write a sheet.
    for (int i = 0; i < text.length(); i++) {
      char next = text.charAt(i);
      if (next < ' ' || next == '_' || next >= 0xFFFE) {
        return TO_ESCAPE
            .matcher(text)
            .replaceAll(found -> "_x%04X_".formatted((int) found.group().charAt(0)));
      }
    }
    return text;
  }

  /** A spreadsheet would round a longer whole number, which is more often an id than an amount. */
  private static boolean isExact(String number) {
    long whole = number.chars().takeWhile(next -> next != '.').filter(Character::isDigit).count();
    return whole <= EXACT_DIGITS && Double.isFinite(Double.parseDouble(number));
  }

  /** The first rows set the widths, which are written before them. */
  private void flush() throws IOException {
    for (int i = 0; rows <= ROWS_HELD && i < widths.length; i++) {
      sheet.width(i, Math.max(NARROWEST, Math.min(WIDEST, widths[i])) + 5);
    }
    sheet.flush();
  }

  private void endSheet() throws IOException {

    flush();
    sheet.finish();
    archive.addSheet(rows, columns.size());
  }

  /** Refuses more rows than fit under a sheet's header. */
  public static void requireRoomFor(long rows) {
    requireRoom(rows < Worksheet.MAX_ROWS, Worksheet.MAX_ROWS + " rows");
  }

  private static void requireRoom(boolean fits, String limit) {
    if (!fits) {
      throw new InvalidInputException(
          "An xlsx sheet holds at most " + limit + ". Write CSV or Parquet instead.");
    }
  }

  @Override
  public void finish() throws IOException {
    endSheet();
    workbook.finish();
    archive.finish();
  }
}
