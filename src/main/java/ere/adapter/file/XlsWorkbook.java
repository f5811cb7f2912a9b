package ere.adapter.file;

import static java.util.Objects.requireNonNull;

import ere.app.operation.Merge;
import ere.app.table.Cell;
import ere.app.table.Cursor;
import ere.app.table.Row;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.apache.poi.hssf.OldExcelFormatException;
import org.apache.poi.hssf.eventusermodel.FormatTrackingHSSFListener;
import org.apache.poi.hssf.record.BOFRecord;
import org.apache.poi.hssf.record.BoolErrRecord;
import org.apache.poi.hssf.record.BoundSheetRecord;
import org.apache.poi.hssf.record.CellValueRecordInterface;
import org.apache.poi.hssf.record.DateWindow1904Record;
import org.apache.poi.hssf.record.EOFRecord;
import org.apache.poi.hssf.record.FormulaRecord;
import org.apache.poi.hssf.record.LabelRecord;
import org.apache.poi.hssf.record.LabelSSTRecord;
import org.apache.poi.hssf.record.MergeCellsRecord;
import org.apache.poi.hssf.record.NumberRecord;
import org.apache.poi.hssf.record.Record;
import org.apache.poi.hssf.record.RecordFactoryInputStream;
import org.apache.poi.hssf.record.SSTRecord;
import org.apache.poi.hssf.record.StringRecord;
import org.apache.poi.hssf.usermodel.HSSFWorkbook;
import org.apache.poi.poifs.crypt.Decryptor;
import org.apache.poi.poifs.filesystem.POIFSFileSystem;
import org.apache.poi.ss.formula.eval.ErrorEval;
import org.jspecify.annotations.Nullable;

/**
 * A workbook of Excel 97 to 2003: a stream of records, first those that all sheets share and then
 * each sheet's cells, row by row. POI's object model of it would take ten times the file's size.
 */
final class XlsWorkbook implements Workbook {
  private static final int SHEET_KIND_AT = 9;

  private final Refusals refusals;
  private final POIFSFileSystem container;
  private final List<BoundSheetRecord> sheets = new ArrayList<>();
  private final FormatTrackingHSSFListener formats = new FormatTrackingHSSFListener(record -> {});
  private SSTRecord texts = new SSTRecord();
  private ShownNumbers numbers = new ShownNumbers(false);

  XlsWorkbook(Path file, Refusals refusals) throws IOException {
    this.refusals = refusals;
    refusals.requireRoom(Files.size(file));
    container = new POIFSFileSystem(file.toFile(), true);
    try {
      readShared();
    } catch (IOException | RuntimeException e) {
      container.close();
      throw e;
    }
  }

  private void readShared() throws IOException {
    if (container.getRoot().hasEntry(Decryptor.DEFAULT_POIFS_ENTRY)) {
      throw refusals.passwordProtected();
    }
    RecordFactoryInputStream records = records();
    for (Record next = records.nextRecord();
        !(requireNonNull(next) instanceof EOFRecord);
        next = records.nextRecord()) {
      formats.processRecordInternally(next);
      if (next instanceof BOFRecord start && start.getVersion() < BOFRecord.VERSION) {
        throw new OldExcelFormatException("before BIFF8");
      } else if (next instanceof BoundSheetRecord sheet) {
        sheets.add(sheet);
      } else if (next instanceof SSTRecord shared) {
        texts = shared;
      } else if (next instanceof DateWindow1904Record window) {
        numbers = new ShownNumbers(window.getWindowing() == 1);
      }
    }
  }

  private RecordFactoryInputStream records() throws IOException {
    String entry = HSSFWorkbook.getWorkbookDirEntryName(container.getRoot());
    return new RecordFactoryInputStream(container.createDocumentInputStream(entry), false);
  }

  @Override
  public List<Workbook.Sheet> sheets() {
    return sheets.stream()
        .filter(XlsWorkbook::hasCells)
        .map(
            sheet ->
                new Workbook.Sheet(
                    sheet.getSheetname(), !sheet.isHidden() && !sheet.isVeryHidden()))
        .toList();
  }

  /**
   * A chart's tab stores its series as if they were cells. The library has no getter for the kind.
   */
  private static boolean hasCells(BoundSheetRecord sheet) {
    return sheet.serialize()[SHEET_KIND_AT] == 0;
  }

  @Override
  public Cursor<Row> rows(String sheet, Consumer<Merge> merges) {
    List<String> stored =
        Stream.of(BoundSheetRecord.orderByBofPosition(sheets))
            .map(BoundSheetRecord::getSheetname)
            .toList();
    return refusals.guard(() -> new SheetRows(records(), stored.indexOf(sheet) + 1, merges));
  }

  private final class SheetRows implements Cursor<Row> {
    private final RecordFactoryInputStream records;
    private final Consumer<Merge> merges;
    private int sectionsToPass;

    /** A chart on a sheet is a section within the sheet's. */
    private int depth;

    private SparseRow row = new SparseRow(-1, refusals);

    SheetRows(RecordFactoryInputStream records, int sectionsToPass, Consumer<Merge> merges) {
      this.merges = merges;
      this.records = records;
      this.sectionsToPass = sectionsToPass;
    }

    @Override
    public @Nullable Row next() {
      return refusals.<@Nullable Row>guard(this::nextFilled);
    }

    private @Nullable Row nextFilled() {
      while (sectionsToPass >= 0) {
        Record next = requireNonNull(records.nextRecord());
        SparseRow before = row;
        if (next instanceof BOFRecord) {
          depth++;
        } else if (next instanceof EOFRecord && --depth == 0) {
          sectionsToPass--;
          row = new SparseRow(-1, refusals);
        } else if (sectionsToPass == 0 && next instanceof MergeCellsRecord merged) {
          for (int i = 0; i < merged.getNumAreas(); i++) {
            merges.accept(Merge.of(merged.getAreaAt(i)));
          }
        } else if (sectionsToPass == 0
            && depth == 1
            && next instanceof CellValueRecordInterface cell) {
          Cell shown = shown(cell);
          if (!shown.isBlank()) {
            if (cell.getRow() < row.index()) {
              throw refusals.otherKind("a workbook whose cells are not stored row by row");
            }
            row = cell.getRow() == row.index() ? row : new SparseRow(cell.getRow(), refusals);
            row.put(cell.getColumn(), shown);
          }
        }
        if (!row.equals(before) && !before.isEmpty()) {
          return before.toRow();
        }
      }
      return null;
    }

    private Cell shown(CellValueRecordInterface cell) {
      if (cell instanceof LabelSSTRecord label) {
        return Cell.of(texts.getString(label.getSSTIndex()).getString());
      } else if (cell instanceof LabelRecord label) {
        return Cell.of(label.getValue());
      } else if (cell instanceof NumberRecord number) {
        return numbers.shown(number.getValue(), formats.getFormatString(cell));
      } else if (cell instanceof BoolErrRecord value) {
        return value.isError() ? error(value.getErrorValue()) : truth(value.getBooleanValue());
      } else if (cell instanceof FormulaRecord formula) {
        return switch (formula.getCachedResultTypeEnum()) {
          case NUMERIC -> numbers.shown(formula.getValue(), formats.getFormatString(cell));
          case BOOLEAN -> truth(formula.getCachedBooleanValue());
          case ERROR -> error(formula.getCachedErrorValue());
          default -> formula.hasCachedResultString() ? followingText() : Cell.NULL;
        };
      }
      return Cell.NULL;
    }

    /** A formula's text comes after it, and after the definition that it shares with others. */
    private Cell followingText() {
      Record next = requireNonNull(records.nextRecord());
      return Cell.of(
          ((StringRecord) (next instanceof StringRecord ? next : records.nextRecord()))
              .getString());
    }

    private static Cell truth(boolean value) {
      return new Cell(Boolean.toString(value), Cell.Kind.JSON);
    }

    private static Cell error(int code) {
      return new Cell(ErrorEval.getText(code), Cell.Kind.ERROR);
    }

    /** Its stream is a view of the container's. */
    @Override
    public void close() {}
  }

  @Override
  public void close() {
    refusals.guard(
        () -> {
          container.close();
          return true;
        });
  }
}
