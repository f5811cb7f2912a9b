package ere.adapter.file;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import ere.adapter.config.ResolverConfig;
import ere.app.table.Cell;
import ere.app.table.Column;
import ere.app.table.MentionRow;
import ere.app.table.Row;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.apache.poi.hssf.usermodel.HSSFWorkbook;
import org.apache.poi.ss.usermodel.CellStyle;
import org.apache.poi.ss.usermodel.FormulaError;
import org.apache.poi.ss.usermodel.Sheet;
import org.apache.poi.ss.usermodel.Workbook;
import org.apache.poi.xssf.usermodel.XSSFWorkbook;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WorkbooksTest {
  @TempDir Path folder;

  private static List<MentionRow> read(Path file) {
    List<MentionRow> rows = new ArrayList<>();
    try (MentionFile opened =
        MentionFile.open(
            Source.open(file, InputStream.nullInputStream(), UTF_8),
            ResolverConfig.bundled().types().get(0),
            ReadOptions.NONE,
            source -> null)) {
      opened.survey(rows::add);
    }
    return rows;
  }

  private Path save(Workbook book) throws IOException {
    Path file = folder.resolve("book");
    try (book;
        OutputStream out = Files.newOutputStream(file)) {
      book.write(out);
    }
    return file;
  }

  private static Sheet sheetWithHeader(Workbook book) {
    book.createSheet("Notes").createRow(0).createCell(0).setCellValue("Read me");
    book.createSheet("Old").createRow(0).createCell(0).setCellValue("legal_name");
    book.setSheetHidden(1, true);
    Sheet sheet = book.createSheet("Data");
    sheet.createRow(0).createCell(0).setCellValue("Suppliers");
    sheet.createRow(2).createCell(0).setCellValue("name");
    sheet.getRow(2).createCell(2).setCellValue("value");
    return sheet;
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          950        | General             | 950            | NUMBER
          0.30000000000000004 | General    | 0.3            | NUMBER
          1234.5     | #,##0.00 [$€-407]   | 1234.5         | NUMBER
          7          | 0.00                | 7              | NUMBER
          7          | 0 "days"            | 7              | NUMBER
          950        | 00000               | 00950          | TEXT
          950        | 00\\-000            | 00-950         | TEXT
          950        | 00000_)             | 00950          | TEXT
          950        | "D-"00000           | D-00950        | TEXT
          950        | "0"#                | 0950           | TEXT
          950        | [<=99999]00000;00000\\-0000 | 00950  | TEXT
          123456789  | 0000.000.000        | 0123.456.789   | TEXT
          123456789  | 0#" "##" "##" "##" "## | 01 23 45 67 89 | TEXT
          43890      | dd/mm/yyyy          | 2020-02-29     | DATE
          43890.5    | m/d/yy h:mm         | 2020-02-29T12:00 | DATE
          43890      | [$-407]d. mmmm yyyy | 2020-02-29     | DATE
          """)
  void aNumberIsReadAsItIsShown(double number, String format, String text, Cell.Kind kind)
      throws IOException {
    for (Workbook book : List.of(new XSSFWorkbook(), new HSSFWorkbook())) {
      org.apache.poi.ss.usermodel.Row row = sheetWithHeader(book).createRow(3);
      row.createCell(0).setCellValue("Orion");
      CellStyle style = book.createCellStyle();
      style.setDataFormat(book.createDataFormat().getFormat(format));
      row.createCell(2).setCellValue(number);
      row.getCell(2).setCellStyle(style);
      assertThat(read(save(book)))
          .map(MentionRow::row)
          .containsExactly(new Row(4, List.of(Cell.of("Orion"), Cell.NULL, new Cell(text, kind))));
    }
  }

  @Test
  void aFormulaGivesItsSavedValueAndAnErrorIsNoName() throws IOException {
    for (Workbook book : List.of(new XSSFWorkbook(), new HSSFWorkbook())) {
      Sheet sheet = sheetWithHeader(book);
      sheet.createRow(3).createCell(0).setCellFormula("\"Ori\"&\"on\"");
      sheet.getRow(3).createCell(2).setCellFormula("1+2");
      sheet.createRow(4).createCell(0).setCellFormula("1/0");
      sheet.createRow(5).createCell(0).setCellErrorValue(FormulaError.REF.getCode());
      sheet.getRow(5).createCell(2).setCellValue(true);
      book.getCreationHelper().createFormulaEvaluator().evaluateAll();
      List<MentionRow> rows = read(save(book));
      assertThat(rows)
          .map(row -> row.text(0) + row.text(2))
          .containsExactly("Orion3", "#DIV/0!", "#REF!true");
      assertThat(rows)
          .map(row -> row.mention().values().at("legal_name", 0))
          .containsExactly("Orion", "", "");
    }
  }

  @Test
  void passesOverASheetThatExplainsTheColumns() throws IOException {
    Workbook book = new XSSFWorkbook();
    for (String table :
        List.of("Name,Description;Supplier,Who;Net,How much", "Supplier,Net;Orion,5")) {
      Sheet sheet = book.createSheet();
      for (String line : table.split(";", -1)) {
        String[] cells = line.split(",", -1);
        int row = sheet.getPhysicalNumberOfRows();
        sheet.createRow(row).createCell(0).setCellValue(cells[0]);
        sheet.getRow(row).createCell(1).setCellValue(cells[1]);
      }
    }
    assertThat(read(save(book))).map(row -> row.text(0)).containsExactly("Orion");
  }

  private Path zip(Map<String, String> parts) throws IOException {
    Path file = folder.resolve("zipped");
    try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(file))) {
      for (Map.Entry<String, String> part : parts.entrySet()) {
        zip.putNextEntry(new ZipEntry(part.getKey()));
        zip.write(part.getValue().getBytes(UTF_8));
      }
    }
    return file;
  }

  /** As small exporters write it: no styles, no cell references, and texts in their cells. */
  @ParameterizedTest
  @CsvSource({
    "http://schemas.openxmlformats.org/spreadsheetml/2006/main, http://schemas.openxmlformats.org/officeDocument/2006/relationships",
    "http://purl.oclc.org/ooxml/spreadsheetml/main, http://purl.oclc.org/ooxml/officeDocument/relationships"
  })
  void readsABareWorkbookInEitherDialect(String main, String relations) throws IOException {
    String link =
        "<Relationships xmlns='http://schemas.openxmlformats.org/package/2006/relationships'><Relationship Id='r1' Type='%s/%s' Target='%s'/></Relationships>";
    String type =
        "<Override PartName='/xl/%s.xml' ContentType='application/vnd.openxmlformats-officedocument.spreadsheetml.%s+xml'/>";
    String text = "<c t='inlineStr'><is><t>%s</t></is></c>";
    Path file =
        zip(
            Map.of(
                "[Content_Types].xml",
                "<Types xmlns='http://schemas.openxmlformats.org/package/2006/content-types'><Default Extension='rels' ContentType='application/vnd.openxmlformats-package.relationships+xml'/>"
                    + type.formatted("workbook", "sheet.main")
                    + type.formatted("worksheets/a", "worksheet")
                    + "</Types>",
                "_rels/.rels",
                link.formatted(relations, "officeDocument", "xl/workbook.xml"),
                "xl/_rels/workbook.xml.rels",
                link.formatted(relations, "worksheet", "worksheets/a.xml"),
                "xl/workbook.xml",
                "<workbook xmlns='%s' xmlns:r='%s'><sheets><sheet name='A' sheetId='1' r:id='r1'/></sheets></workbook>"
                    .formatted(main, relations),
                "xl/worksheets/a.xml",
                "<worksheet xmlns='%s'><sheetData><row>%s</row><row>%s<c t='d'><v>1850-03-14</v></c><c><v/></c><c t='d'><v>2020-01-02T10:00:00Z</v></c></row></sheetData></worksheet>"
                    .formatted(main, text.formatted("name"), text.formatted("Orion_x000D_\nLtd"))));
    assertThat(read(file).get(0).row().cells())
        .containsExactly(
            Cell.of("Orion\r\nLtd"),
            new Cell("1850-03-14", Cell.Kind.DATE),
            Cell.NULL,
            new Cell("2020-01-02T10:00", Cell.Kind.DATE));
  }

  @Test
  void richTextsLoseTheirPhoneticGuidesAndDatesMayCountFrom1904() throws IOException {
    String link = "<Relationship Id='%s' Type='http://example.org/%1$s' Target='%s'/>";
    Path file =
        zip(
            Map.of(
                "[Content_Types].xml",
                "<Types/>",
                "_rels/.rels",
                "<Relationships>%s</Relationships>"
                    .formatted(link.formatted("officeDocument", "/xl/book.xml")),
                "xl/_rels/book.xml.rels",
                "<Relationships>%s%s%s</Relationships>"
                    .formatted(
                        link.formatted("worksheet", "../xl/Sheet.xml"),
                        link.formatted("sharedStrings", "/xl/texts.xml"),
                        link.formatted("styles", "styles.xml")),
                "xl/book.xml",
                "<x:workbook xmlns:x='urn:x' xmlns:r='urn:r'><x:workbookPr date1904='1'/><x:sheets><x:sheet name='A' r:id='worksheet'/></x:sheets></x:workbook>",
                "xl/texts.xml",
                "<sst><si><t>name</t></si><si/><si><r><t>Orion </t></r><r><t>&amp; <![CDATA[Co]]>_x005F_x0041_</t></r><rPh><t>guide</t></rPh></si></sst>",
                "xl/styles.xml",
                "<styleSheet><cellStyleXfs><xf/></cellStyleXfs><cellXfs><xf/><xf numFmtId='14'/></cellXfs></styleSheet>",
                "xl/sheet.xml",
                "<worksheet><sheetData><row r='2'><c t='s'><v>0</v></c></row><row/><row><c t='s'><v>2</v></c><c r='C4' s='1'><f>A1+9</f><v>366</v></c></row></sheetData></worksheet>"));

    assertThat(read(file))
        .map(MentionRow::row)
        .containsExactly(
            new Row(
                4,
                List.of(
                    Cell.of("Orion & Co_x0041_"),
                    Cell.NULL,
                    new Cell("1905-01-01", Cell.Kind.DATE))));
  }

  @Test
  void aLostSheetIsDamageAndTheNextIsNotReadInItsPlace() throws IOException {
    Workbook book = new XSSFWorkbook();
    for (String year : List.of("This year", "Last year")) {
      Sheet sheet = book.createSheet(year);
      sheet.createRow(0).createCell(0).setCellValue("name");
      sheet.createRow(1).createCell(0).setCellValue("Orion");
    }
    Path file = save(book);
    try (FileSystem parts = FileSystems.newFileSystem(file)) {
      Files.delete(parts.getPath("xl/worksheets/sheet1.xml"));
    }

    assertThatThrownBy(() -> read(file)).hasMessageContaining("is damaged");
  }

  @Test
  void aWorkbookOfOursComesBackInOrder() throws IOException {
    List<List<Cell>> rows =
        IntStream.range(0, 1_234)
            .mapToObj(i -> List.of(Cell.of("Orion <" + i + "> _x0041_")))
            .toList();
    Path file = folder.resolve("ours");
    try (OutputStream out = Files.newOutputStream(file)) {
      SheetWriter writer = new SheetWriter(out, "Rows", List.of(Column.text("name")));
      rows.forEach(writer::writeUnchecked);
      writer.finish();
    }

    assertThat(read(file)).map(row -> row.row().cells()).isEqualTo(rows);
  }

  @Test
  void saysWhatAnotherKindOfArchiveIs() {
    assertThatThrownBy(() -> read(zip(Map.of("mimetype", "", "content.xml", ""))))
        .hasMessageContainingAll("OpenDocument", "save it as xlsx or CSV");
    assertThatThrownBy(() -> read(zip(Map.of("a.csv", "name")))).hasMessageContaining("Unpack it");
  }
}
