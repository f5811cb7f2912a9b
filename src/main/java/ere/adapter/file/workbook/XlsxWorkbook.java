package ere.adapter.file.workbook;

import com.github.pjfanning.xlsx.StreamingReader;
import com.github.pjfanning.xlsx.impl.StreamingCell;
import com.github.pjfanning.xlsx.impl.StreamingWorkbook;
import ere.app.table.Cell;
import ere.app.table.Cursor;
import ere.app.table.DateColumn;
import ere.app.table.Row;
import ere.domain.InvalidInputException;
import java.io.IOException;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.apache.commons.lang3.Strings;
import org.apache.poi.openxml4j.util.ZipSecureFile;
import org.apache.poi.ss.usermodel.CellType;
import org.apache.poi.xssf.usermodel.XSSFRichTextString;
import org.jspecify.annotations.Nullable;

/** An Office Open XML workbook, transitional or strict. */
final class XlsxWorkbook implements Workbook {
  private static final String ERROR_PREFIX = "ERROR:";

  private final Refusals refusals;
  private final StreamingWorkbook workbook;
  private final ShownNumbers numbers;
  private final DateColumn isoDates = new DateColumn(null);

  XlsxWorkbook(Path file, Refusals refusals) throws IOException {
    this.refusals = refusals;
    checkParts(file, refusals);
    // Sheets of empty formatted cells pack a thousandfold. They are streamed; the rest was
    // measured.
    ZipSecureFile.setMinInflateRatio(0);
    workbook =
        (StreamingWorkbook)
            StreamingReader.builder().setIncludePhoneticRuns(false).open(file.toFile());
    numbers = new ShownNumbers(workbook.isDate1904());
  }

  private static void checkParts(Path file, Refusals refusals) throws IOException {
    try (ZipFile zip = new ZipFile(file.toFile())) {
      if (zip.getEntry("mimetype") != null && zip.getEntry("content.xml") != null) {
        throw refusals.otherKind("an OpenDocument file (ods)");
      } else if (zip.getEntry("xl/workbook.bin") != null) {
        throw refusals.otherKind("a binary workbook (xlsb)");
      } else if (zip.getEntry("[Content_Types].xml") == null) {
        throw new InvalidInputException(
            refusals.file()
                + " is a ZIP archive. Unpack it, and name the file that holds the table.");
      }
      for (ZipEntry part : Collections.list(zip.entries())) {
        String name = part.getName();
        if (name.endsWith(".xml")
            && !name.matches(".*(worksheets/|pivot|calcChain|externalLink).*")) {
          refusals.requireRoom(part.getSize());
        }
      }
    }
  }

  @Override
  public List<Workbook.Sheet> sheets() {
    return refusals.guard(
        () ->
            IntStream.range(0, workbook.getNumberOfSheets())
                .mapToObj(
                    i ->
                        new Workbook.Sheet(
                            workbook.getSheetName(i),
                            !workbook.isSheetHidden(i) && !workbook.isSheetVeryHidden(i)))
                .toList());
  }

  @Override
  public Cursor<Row> rows(String sheet) {
    Iterator<org.apache.poi.ss.usermodel.Row> rows =
        refusals.guard(() -> workbook.getSheet(sheet).rowIterator());
    return new Cursor<>() {
      @Override
      public @Nullable Row next() {
        return refusals.<@Nullable Row>guard(() -> nextFilled(rows));
      }

      /** The workbook closes its sheets' streams. */
      @Override
      public void close() {}
    };
  }

  private @Nullable Row nextFilled(Iterator<org.apache.poi.ss.usermodel.Row> rows) {
    while (rows.hasNext()) {
      org.apache.poi.ss.usermodel.Row row = rows.next();
      SparseRow cells = new SparseRow(row.getRowNum());
      row.forEach(cell -> cells.put(cell.getColumnIndex(), shown((StreamingCell) cell)));
      if (!cells.isEmpty()) {
        return cells.toRow();
      }
    }
    return null;
  }

  private Cell shown(StreamingCell cell) {
    boolean formula = cell.getCellType() == CellType.FORMULA;
    return switch (formula ? cell.getCachedFormulaResultType() : cell.getCellType()) {
      case NUMERIC -> number(cell);
      case BOOLEAN -> new Cell(Boolean.toString(cell.getBooleanCellValue()), Cell.Kind.JSON);
      case ERROR ->
          new Cell(
              Strings.CS.removeStart(cell.getStringCellValue(), ERROR_PREFIX).strip(),
              Cell.Kind.ERROR);
      case STRING, FORMULA -> Cell.of(text(cell));
      default -> Cell.NULL;
    };
  }

  /** The library decodes escapes such as {@code _x000D_} in shared texts, and not in the others. */
  private static String text(StreamingCell cell) {
    String text = cell.getStringCellValue();
    return text.contains("_x") ? new XSSFRichTextString(text).getString() : text;
  }

  /** The library leaves an ISO date as text where it has no style, or a time zone. */
  private Cell number(StreamingCell cell) {
    String text = cell.getStringCellValue();
    if (cell.getNumericFormat() == null || text.endsWith("Z")) {
      Optional<LocalDateTime> date = isoDates.read(text);
      if (date.isPresent()) {
        return Cell.of(date.get());
      }
    }
    try {
      return numbers.shown(cell.getNumericCellValue(), cell.getNumericFormat());
    } catch (IllegalStateException | NumberFormatException notANumber) {
      return Cell.of(text);
    }
  }

  @Override
  public void close() {
    refusals.guard(
        () -> {
          workbook.close();
          return true;
        });
  }
}
