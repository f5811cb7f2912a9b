package ere.adapter.file;

import ere.app.operation.Merge;
import ere.app.table.Cell;
import ere.app.table.Cursor;
import ere.app.table.DateColumn;
import ere.app.table.Row;
import ere.domain.InvalidInputException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import javax.xml.stream.XMLStreamException;
import org.jspecify.annotations.Nullable;

/**
 * An OpenDocument spreadsheet, whose sheets all stand in one part. The libraries for it hold every
 * cell in memory.
 */
final class OdsWorkbook implements Workbook {
  private static final String CONTENT = "content.xml";
  private static final String MANIFEST = "META-INF/manifest.xml";
  private static final int MAX_COLUMNS = 1 << 14;
  private static final int MAX_ROWS = 1 << 24;

  /** A number that is shown with a leading zero, as a post code is. */
  private static final Pattern CODE = Pattern.compile("0\\d[\\d ./-]*");

  private final WorkbookArchive archive;
  private final Refusals refusals;
  private final List<Sheet> sheets = new ArrayList<>();
  private final ShownNumbers numbers = new ShownNumbers(false);
  private final DateColumn isoDates = new DateColumn(null);

  OdsWorkbook(WorkbookArchive archive, Refusals refusals) throws IOException, XMLStreamException {
    this.archive = archive;
    this.refusals = refusals;
    requireNoPassword();
    Set<String> hiddenStyles = new HashSet<>();
    try (XmlPart xml = archive.toStream(CONTENT)) {
      for (String style = ""; xml.nextIn("body") && !xml.is("spreadsheet"); ) {
        if (xml.is("style")) {
          style = xml.attribute("name");
        } else if (xml.is("table-properties") && xml.attribute("display").equals("false")) {
          hiddenStyles.add(style);
        }
      }
      while (nextSheet(xml)) {
        sheets.add(
            new Sheet(xml.attribute("name"), !hiddenStyles.contains(xml.attribute("style-name"))));
        xml.skip();
      }
    }
    if (sheets.isEmpty()) {
      throw new InvalidInputException(
          refusals.file()
              + " is an OpenDocument file, but no spreadsheet. Save its table as ods or CSV.");
    }
  }

  private void requireNoPassword() throws IOException, XMLStreamException {
    if (archive.has(MANIFEST)) {
      try (XmlPart xml = archive.toStream(MANIFEST)) {
        if (xml.next("encryption-data", "manifest")) {
          throw refusals.passwordProtected();
        }
      }
    }
  }

  /** Other children of the spreadsheet hold tables too, such as copies of linked data. */
  private static boolean nextSheet(XmlPart xml) throws XMLStreamException {
    while (xml.nextIn("spreadsheet")) {
      if (xml.is("table")) {
        return true;
      }
      xml.skip();
    }
    return false;
  }

  @Override
  public List<Sheet> sheets() {
    return sheets;
  }

  @Override
  public Cursor<Row> rows(String sheet, Consumer<Merge> merges) {
    return refusals.guard(
        () -> {
          XmlPart xml = archive.toStream(CONTENT);
          xml.next("spreadsheet", "body");
          while (nextSheet(xml) && !xml.attribute("name").equals(sheet)) {
            xml.skip();
          }
          return new Rows(xml, merges);
        });
  }

  /** Equal rows and cells are stored once, with a count. Empty ones may count a million. */
  private final class Rows implements Cursor<Row> {
    private final XmlPart xml;
    private final Consumer<Merge> merges;
    private List<Cell> cells = List.of();
    private int line;
    private int repeatsLeft;

    Rows(XmlPart xml, Consumer<Merge> merges) {
      this.xml = xml;
      this.merges = merges;
    }

    @Override
    public @Nullable Row next() {
      return refusals.<@Nullable Row>guard(this::nextFilled);
    }

    private @Nullable Row nextFilled() throws XMLStreamException {
      while (repeatsLeft == 0) {
        if (!xml.nextIn("table")) {
          return null;
        } else if (xml.is("shapes")) {
          xml.skip();
        } else if (xml.is("table-row")) {
          int repeats = count("number-rows-repeated");
          cells = readCells();
          repeatsLeft = cells.isEmpty() ? 0 : repeats;
          line = Math.addExact(line, repeats - repeatsLeft);
        }
      }
      repeatsLeft--;
      return new Row(Objects.checkIndex(++line, MAX_ROWS + 1), cells);
    }

    private int count(String attribute) {
      String text = xml.attribute(attribute);
      return text.isEmpty() ? 1 : Math.max(1, Integer.parseInt(text));
    }

    private List<Cell> readCells() throws XMLStreamException {
      SparseRow row = new SparseRow(line, refusals);
      for (int column = 0; xml.nextIn("table-row"); ) {
        int repeats = count("number-columns-repeated");
        if (xml.is("table-cell")) {
          int spanned = count("number-rows-spanned");
          Cell cell = readCell();
          for (int i = column; i < column + repeats && !cell.isBlank(); i++) {
            row.put(Objects.checkIndex(i, MAX_COLUMNS), cell);
            merges.accept(new Merge(i, line + 1, line + spanned));
          }
        } else {
          xml.skip();
        }
        column = Math.addExact(column, repeats);
      }
      return row.toRow().cells();
    }

    private Cell readCell() throws XMLStreamException {
      // LibreOffice repeats this attribute in a namespace of its own, where it marks errors.
      String type = xml.attribute("value-type");
      String value =
          xml.attribute(
              switch (type) {
                case "date", "boolean", "string" -> type + "-value";
                default -> "value";
              });
      String shown = readText();
      if (type.equals("error")) {
        return new Cell(shown, Cell.Kind.ERROR);
      } else if (value.isEmpty()) {
        return Cell.of(shown);
      }
      return switch (type) {
        case "date" -> isoDates.read(value).map(Cell::of).orElse(Cell.of(value));
        case "boolean" -> new Cell(Boolean.toString(value.equals("true")), Cell.Kind.JSON);
        case "float", "currency", "percentage" ->
            CODE.matcher(shown).matches()
                ? Cell.of(shown)
                : numbers.shown(Double.parseDouble(value), null);
        default -> Cell.of(value);
      };
    }

    /** Its paragraphs, without comments and drawings. */
    private String readText() throws XMLStreamException {
      StringBuilder text = new StringBuilder();
      for (int paragraphs = 0; xml.nextIn("table-cell"); ) {
        if (xml.is("p")) {
          text.append(paragraphs++ == 0 ? "" : "\n");
          readParagraph(text);
        } else {
          xml.skip();
        }
      }
      return text.toString();
    }

    private void readParagraph(StringBuilder text) throws XMLStreamException {
      while (xml.nextIn("p", text)) {
        if (xml.is("s")) {
          int spaces = count("c");
          refusals.requireShortRow(spaces);
          text.append(" ".repeat(spaces));
        } else if (xml.is("tab") || xml.is("line-break")) {
          text.append(xml.is("tab") ? '\t' : '\n');
        } else if (xml.is("annotation") || xml.is("frame")) {
          xml.skip();
        }
      }
    }

    /** The workbook closes its sheets' streams. */
    @Override
    public void close() {}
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
