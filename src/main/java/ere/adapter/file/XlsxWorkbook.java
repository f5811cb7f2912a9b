package ere.adapter.file;

import static java.util.Objects.requireNonNull;

import ere.app.operation.Merge;
import ere.app.table.Cell;
import ere.app.table.Cursor;
import ere.app.table.DateColumn;
import ere.app.table.Row;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import javax.xml.stream.XMLStreamException;
import org.apache.poi.ss.SpreadsheetVersion;
import org.apache.poi.ss.usermodel.BuiltinFormats;
import org.apache.poi.ss.util.CellRangeAddress;
import org.jspecify.annotations.Nullable;

/**
 * An Office Open XML workbook, transitional or strict. POI's reader is not used: it takes longer
 * over a row than resolving does.
 */
final class XlsxWorkbook implements Workbook {
  private static final int MAX_COLUMNS = SpreadsheetVersion.EXCEL2007.getMaxColumns();

  private final Refusals refusals;
  private final WorkbookArchive archive;
  private final List<Sheet> sheets = new ArrayList<>();
  private final Map<String, String> partBySheet = new HashMap<>();
  private final List<String> sharedTexts = new ArrayList<>();
  private final List<@Nullable String> formatByStyle = new ArrayList<>();
  private final DateColumn isoDates = new DateColumn(null);
  private ShownNumbers numbers = new ShownNumbers(false);

  XlsxWorkbook(WorkbookArchive archive, Refusals refusals) throws IOException, XMLStreamException {
    this.refusals = refusals;
    this.archive = archive;
    archive.requireXlsx();
    readParts();
  }

  private void readParts() throws IOException, XMLStreamException {
    String workbook =
        archive.relations("").stream()
            .filter(relation -> relation.kind().equals("officeDocument"))
            .findFirst()
            .orElseThrow()
            .part();
    Map<String, String> partById = new HashMap<>();
    for (WorkbookArchive.Relation relation : archive.relations(workbook)) {
      switch (relation.kind()) {
        case "worksheet" -> partById.put(relation.id(), relation.part());
        case "sharedStrings" -> readTexts(relation.part());
        case "styles" -> readStyles(relation.part());
        default -> {}
      }
    }
    try (XmlPart xml = archive.toHold(workbook)) {
      while (xml.nextIn("sheets")) {
        String part = xml.is("sheet") ? partById.get(xml.attribute("id")) : null;
        if (part != null) {
          String name = XmlPart.unescaped(xml.attribute("name"));
          sheets.add(new Sheet(name, !xml.attribute("state").endsWith("idden")));
          partBySheet.putIfAbsent(name, part);
        } else if (xml.is("workbookPr")) {
          numbers = new ShownNumbers(isTrue(xml.attribute("date1904")));
        }
      }
    }
    if (sheets.isEmpty()) {
      throw new IOException("It has no sheet of cells.");
    }
  }

  private static boolean isTrue(String text) {
    return text.equals("1") || text.equalsIgnoreCase("true");
  }

  private void readTexts(String part) throws IOException, XMLStreamException {
    try (XmlPart xml = archive.toHold(part)) {
      while (xml.next("si", "sst")) {
        sharedTexts.add(xml.value());
      }
    }
  }

  private void readStyles(String part) throws IOException, XMLStreamException {
    Map<String, String> ownFormats = new HashMap<>();
    List<String> formatIds = new ArrayList<>();
    try (XmlPart xml = archive.toHold(part)) {
      while (xml.nextIn("styleSheet")) {
        if (xml.is("numFmts")) {
          while (xml.next("numFmt", "numFmts")) {
            ownFormats.put(xml.attribute("numFmtId"), xml.attribute("formatCode"));
          }
        } else if (xml.is("cellXfs")) {
          while (xml.next("xf", "cellXfs")) {
            formatIds.add(xml.attribute("numFmtId"));
          }
        }
      }
    }
    for (String id : formatIds) {
      formatByStyle.add(ownFormats.getOrDefault(id, BuiltinFormats.getBuiltinFormat(number(id))));
    }
  }

  /** A number that is left out is 0. */
  private static int number(String text) {
    return text.isEmpty() ? 0 : Integer.parseInt(text.strip());
  }

  @Override
  public List<Sheet> sheets() {
    return sheets;
  }

  @Override
  public Cursor<Row> rows(String sheet, Consumer<Merge> merges) {
    String part = requireNonNull(partBySheet.get(sheet));
    return new Rows(refusals.guard(() -> archive.toStream(part)), merges);
  }

  /** A row or a cell that does not say where it is comes after the one before. */
  private final class Rows implements Cursor<Row> {
    private final XmlPart xml;
    private final Consumer<Merge> merges;
    private int line;

    Rows(XmlPart xml, Consumer<Merge> merges) {
      this.xml = xml;
      this.merges = merges;
    }

    @Override
    public @Nullable Row next() {
      return refusals.<@Nullable Row>guard(this::nextFilled);
    }

    private @Nullable Row nextFilled() throws XMLStreamException {
      while (xml.next("row", "sheetData")) {
        int stated = number(xml.attribute("r"));
        line = stated > 0 ? stated : line + 1;
        SparseRow cells = new SparseRow(line - 1, refusals);
        for (int column = -1; xml.next("c", "row"); ) {
          int named = column(xml.attribute("r"));
          column = Objects.checkIndex(named < 0 ? column + 1 : named, MAX_COLUMNS);
          cells.put(column, shown(xml.attribute("t"), xml.attribute("s"), xml.value()));
        }
        if (!cells.isEmpty()) {
          return cells.toRow();
        }
      }
      while (xml.next("mergeCell", "worksheet")) {
        merges.accept(Merge.of(CellRangeAddress.valueOf(xml.attribute("ref"))));
      }
      return null;
    }

    /** The workbook closes its sheets' streams. */
    @Override
    public void close() {}
  }

  /** Of a reference such as {@code AB7}, counted from 0; -1 if it names none. */
  private static int column(String reference) {
    int column = 0;
    for (int i = 0; i < reference.length() && column <= MAX_COLUMNS; i++) {
      int letter = Character.toUpperCase(reference.charAt(i));
      column = letter >= 'A' && letter <= 'Z' ? 26 * column + letter - 'A' + 1 : column;
    }
    return column - 1;
  }

  private Cell shown(String type, String style, String value) {
    if (value.isEmpty()) {
      return Cell.NULL;
    }
    return switch (type) {
      case "s" -> Cell.of(sharedTexts.get(number(value)));
      case "b" -> new Cell(Boolean.toString(isTrue(value)), Cell.Kind.JSON);
      case "e" -> new Cell(value.strip(), Cell.Kind.ERROR);
      case "", "n", "d" -> numberOrDate(value.strip(), number(style));
      default -> Cell.of(value);
    };
  }

  private Cell numberOrDate(String value, int style) {
    double number;
    try {
      number = Double.parseDouble(value);
    } catch (NumberFormatException notANumber) {
      number = Double.NaN;
    }
    return Double.isFinite(number)
        ? numbers.shown(number, style < formatByStyle.size() ? formatByStyle.get(style) : null)
        : isoDates.read(value).map(Cell::of).orElseGet(() -> Cell.of(value));
  }

  @Override
  public void close() {
    refusals.guard(
        () -> {
          archive.close();
          return true;
        });
  }
}
