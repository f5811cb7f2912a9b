package ere.adapter.file;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import ere.adapter.config.ResolverConfig;
import ere.app.table.Cell;
import ere.app.table.Column;
import ere.app.table.MentionRow;
import ere.app.table.Row;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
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
import org.apache.poi.hssf.record.BoundSheetRecord;
import org.apache.poi.hssf.usermodel.HSSFWorkbook;
import org.apache.poi.poifs.filesystem.POIFSFileSystem;
import org.apache.poi.ss.usermodel.CellStyle;
import org.apache.poi.ss.usermodel.FormulaError;
import org.apache.poi.ss.usermodel.Sheet;
import org.apache.poi.ss.usermodel.Workbook;
import org.apache.poi.ss.util.CellRangeAddress;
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
    sheet(book, "Name,Description;Supplier,Who;Net,How much");
    sheet(book, "Supplier,Net;Orion,5");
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
            .mapToObj(i -> List.of(Cell.of("Orion <" + i + "> _x0041_\u000b\r!")))
            .toList();
    Path file = folder.resolve("ours");
    try (OutputStream out = Files.newOutputStream(file)) {
      SheetWriter writer = new SheetWriter(out, "Rows", List.of(Column.text("name")));
      rows.forEach(writer::writeUnchecked);
      writer.finish();
    }

    assertThat(read(file)).map(row -> row.row().cells()).isEqualTo(rows);
    try (FileSystem parts = FileSystems.newFileSystem(file)) {
      assertThat(Files.readString(parts.getPath("xl/worksheets/sheet1.xml")))
          .contains("<dimension ref=\"A1:A1235\"/>");
    }
  }

  /** Rows are parted by semicolons, and cells by commas. */
  private static Sheet sheet(Workbook book, String table) {
    Sheet sheet = book.createSheet();
    for (String line : table.split(";", -1)) {
      org.apache.poi.ss.usermodel.Row row = sheet.createRow(sheet.getPhysicalNumberOfRows());
      for (String cell : line.split(",", -1)) {
        row.createCell(row.getPhysicalNumberOfCells()).setCellValue(cell);
      }
    }
    return sheet;
  }

  private static List<String> texts(List<MentionRow> rows) {
    return rows.stream()
        .map(row -> String.join(",", row.row().cells().stream().map(Cell::text).toList()))
        .toList();
  }

  @Test
  void aMergedCellBelongsToAllItsRowsAndAnAmountCountsOnce() throws IOException {
    for (Workbook book : List.of(new XSSFWorkbook(), new HSSFWorkbook())) {
      Sheet sheet =
          sheet(book, "Supplier,Zip,Work,Net;,,,;Orion,24103,Weir,100;,,Pump,;,,Reeds,5;,,Roof,7");
      for (String range : List.of("A1:A2", "A3:A5", "B3:B5", "D3:D4")) {
        sheet.addMergedRegion(CellRangeAddress.valueOf(range));
      }
      assertThat(texts(read(save(book))))
          .containsExactly(
              "Orion,24103,Weir,100", "Orion,24103,Pump,", "Orion,24103,Reeds,5", ",,Roof,7");
    }
  }

  @Test
  void aStrayCellDoesNotWidenTheRows() throws IOException {
    Workbook book = new XSSFWorkbook();
    sheet(book, "Supplier,Net;Orion,5;Vega,7").getRow(1).createCell(16_383).setCellValue("x");
    assertThat(texts(read(save(book)))).containsExactly("Orion,5,x", "Vega,7,");
  }

  @Test
  void takesTheSheetThatNamesAParty() throws IOException {
    Workbook book = new XSSFWorkbook();
    sheet(book, "Title,Description,Date,Value,Type;Roof,Tiles,May,5,open;Road,Tar,June,7,open");
    sheet(book, "Name,Value;Lot one,5;Lot two,7");
    sheet(book, "organisationName;Orion AG;Vega Ltd");
    assertThat(texts(read(save(book)))).containsExactly("Orion AG", "Vega Ltd");
  }

  @Test
  void aChartTabIsNoSheet() throws IOException {
    HSSFWorkbook book = new HSSFWorkbook();
    sheet(book, "Supplier,Net;Series,1");
    sheet(book, "Supplier,Net;Orion,5");
    byte[] records = book.getBytes();
    book.close();
    // The library writes no charts, so the first sheet's entry is marked as one.
    ByteBuffer stream = ByteBuffer.wrap(records).order(ByteOrder.LITTLE_ENDIAN);
    int at = 0;
    while (stream.getShort(at) != BoundSheetRecord.sid) {
      at += 4 + stream.getShort(at + 2);
    }
    records[at + 9] = 2;
    Path file = folder.resolve("charted");
    try (POIFSFileSystem container = new POIFSFileSystem();
        OutputStream out = Files.newOutputStream(file)) {
      container.createDocument(new ByteArrayInputStream(records), "Workbook");
      container.writeFilesystem(out);
    }
    assertThat(texts(read(file))).containsExactly("Orion,5");
  }

  private Path ods(String tables) throws IOException {
    String content =
        """
        <document-content xmlns:c='urn:c'><automatic-styles><style name='unseen'><table-properties display='false'/></style>
        </automatic-styles><body><spreadsheet>%s</spreadsheet></body></document-content>""";
    return zip(Map.of("mimetype", "", "content.xml", content.formatted(tables)));
  }

  @Test
  void readsAnOpenDocumentSpreadsheet() throws IOException {
    Path file =
        ods(
            """
            <table name='Old' style-name='unseen'><table-row><table-cell><p>Supplier</p></table-cell></table-row></table>
            <table name='New'><table-header-rows><table-row><table-cell><p>Supplier</p></table-cell>
            <table-cell><p>Zip</p></table-cell><table-cell><p>Net</p></table-cell><table-cell><p>Gross</p></table-cell>
            <table-cell number-columns-repeated='16380'/></table-row></table-header-rows>
            <table-row number-rows-repeated='2'><table-cell/></table-row>
            <table-row><table-cell number-rows-spanned='3'><annotation><p>Note</p></annotation>
            <p>Orion<s c='2'/><span>Bau</span></p><p>AG</p></table-cell>
            <table-cell value-type='float' value='1067'><p>01067</p></table-cell>
            <table-cell value-type='currency' value='1200.5' number-columns-repeated='2'><p>1.201 €</p></table-cell></table-row>
            <table-row number-rows-repeated='2'><covered-table-cell number-columns-repeated='2'/>
            <table-cell value-type='date' date-value='2020-02-29'><p>29.2.</p></table-cell>
            <table-cell value-type='float' value='0' c:value-type='error'><p>#REF!</p></table-cell></table-row>
            <table-row number-rows-repeated='1048000'><table-cell/></table-row></table>""");
    assertThat(texts(read(file)))
        .containsExactly(
            "Orion  Bau\nAG,01067,1200.5,1200.5",
            "Orion  Bau\nAG,,2020-02-29,#REF!",
            "Orion  Bau\nAG,,2020-02-29,#REF!");
    assertThat(read(file)).map(MentionRow::line).containsExactly(4L, 5L, 6L);
  }

  @Test
  void aVastCellIsRefused() throws IOException {
    String vast = "x".repeat(Row.MAX_LENGTH + 1);
    Path file =
        ods(
            "<table><table-row><table-cell><p>%s</p></table-cell></table-row></table>"
                .formatted(vast));
    assertThatThrownBy(() -> read(file)).hasMessageContaining("a row of more than");
  }

  @Test
  void saysWhatAnotherKindOfArchiveIs() {
    assertThatThrownBy(
            () ->
                read(
                    zip(
                        Map.of(
                            "mimetype",
                            "",
                            "content.xml",
                            "<document><body><text><table/></text></body></document>"))))
        .hasMessageContainingAll("OpenDocument", "no spreadsheet");
    assertThatThrownBy(() -> read(zip(Map.of("a.csv", "name")))).hasMessageContaining("Unpack it");
  }
}
