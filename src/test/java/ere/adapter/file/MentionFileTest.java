package ere.adapter.file;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import ere.adapter.config.ResolverConfig;
import ere.adapter.duckdb.ParquetTable;
import ere.app.table.Cell;
import ere.app.table.Column;
import ere.app.table.Cursor;
import ere.app.table.MentionRow;
import ere.app.table.Row;
import ere.app.table.TableWriter;
import ere.domain.InvalidInputException;
import ere.domain.match.EntityType;
import ere.domain.mention.Mention;
import ere.domain.mention.Values;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.QuoteMode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class MentionFileTest {
  private static final EntityType ORGANISATION = ResolverConfig.bundled().types().get(0);

  @TempDir Path folder;

  private MentionFile open(Path file, ReadOptions options) {
    return MentionFile.open(
        Source.open(file, InputStream.nullInputStream(), UTF_8),
        ORGANISATION,
        options,
        source -> new ParquetTable(source.path(), source.name()));
  }

  private List<MentionRow> read(Path file, ReadOptions options) {
    List<MentionRow> rows = new ArrayList<>();
    try (MentionFile opened = open(file, options)) {
      opened.survey(rows::add);
    }
    return rows;
  }

  private Path write(String text) throws IOException {
    return Files.writeString(folder.resolve("rows"), text);
  }

  private List<MentionRow> read(String text) throws IOException {
    return read(write(text), ReadOptions.NONE);
  }

  private static List<String> field(List<MentionRow> rows, String field) {
    return rows.stream()
        .map(
            row ->
                row.mention() == null
                    ? "bad line " + row.line()
                    : String.join("|", row.mention().values().present(field)))
        .toList();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "name,country,zip\n\"Orion, Kiel\",DE,01067\n",
        "\ufeffNAME;Country Code;Post-Code\r\nOrion, Kiel;DEU;01067",
        "name\tcountry\tzip\rOrion, Kiel\tde\t01067\r",
        "name|land|plz\nOrion, Kiel|Deutschland|01067\n",
        "sep=;\nSuppliers, 2026;;\n;;\nname;country;zip\n\nOrion, Kiel;Γερμανία;01067\n;;\n  \n",
        "Country,Germany\n\nzip, name, country\n01067, \"Orion, Kiel\", Niemcy\n",
        "name;country;zip\n1.;2.;3.\nOrion, Kiel;DE;01067\n",
        "Buyer;;;Supplier;;\nName;Country;Zip;Name;Country;Zip\nUlm;AT;1010;Orion, Kiel;DE;01067\nUlm;AT;1010;Orion, Kiel;DE;01067\n",
        "[{\"name\": \"Orion, Kiel\",\n \"zip\": \"01067\", \"country\": \"DE\"}]",
        "\ufeff{\"tags\": [1, []], \"result\": {\"rows\": [{\"supplier\": {\"name\": \"Orion, Kiel\", \"zip\": \"01067\"}, \"country\": \"DE\"}]}, \"n\": 1}",
        "{\"name\": \"Orion, Kiel\", \"zip\": \"01067\", \"country\": \"DE\", \"x\": [{\"y\": 1}]}\n{\"name\": \"Orion, Kiel\", \"zip\": \"01067\", \"country\": \"DE\"}",
        "name,country,zip,\n\"Orion, Kiel\",DE,01067,,\n",
        "{\"Name\": \"Orion, Kiel\", \"zip\": \"01067\", \"country\": \"DE\", \"x\": {\"y\": NaN}}\n\n"
      })
  void readsTheWaysInWhichATableIsSaved(String text) throws IOException {
    assertThat(read(text).stream().map(row -> row.mention().values()).distinct())
        .containsExactly(
            Values.of(
                Map.of("legal_name", "Orion, Kiel", "country_code", "DEU", "post_code", "01067")));
  }

  @ParameterizedTest
  @ValueSource(strings = {"\n", "\r\n", "\r"})
  void aStrayQuotationMarkCostsOnlyItsLine(String end) throws IOException {
    List<MentionRow> rows =
        read(
            "name,country\n\"Two\nlines\",DE\n\"Open,DE\nB,DE\n\"C, Ltd\",DE\n\"Orion\" AD,BG\nD \"x\",DE\n\"Cut"
                .replace("\n", end));
    assertThat(field(rows, "legal_name"))
        .containsExactly(
            "Two" + end + "lines",
            "bad line 4",
            "B",
            "C, Ltd",
            "\"Orion\" AD",
            "D \"x\"",
            "bad line 9");
    assertThat(rows).map(MentionRow::line).containsExactly(2L, 4L, 5L, 6L, 7L, 8L, 9L);
  }

  @ParameterizedTest
  @ValueSource(longs = {1, 2, 3})
  void whatIsWrittenIsReadBack(long seed) throws IOException {
    Random random = new Random(seed);
    List<String> names =
        Stream.generate(
                () ->
                    random
                        .ints(random.nextInt(12), 0, 9)
                        .mapToObj(i -> "aé,;\t\"\n\r ".substring(i, i + 1))
                        .collect(Collectors.joining("", "n", "")))
            .limit(3_000)
            .toList();
    for (Format format : List.of(Format.CSV, Format.TSV, Format.JSONL)) {
      Path file = folder.resolve(format.name());
      try (OutputStream out = new GZIPOutputStream(Files.newOutputStream(file))) {
        TableWriter writer =
            format.writer(List.of(Column.text("name"), Column.text("country")), out);
        names.forEach(name -> writer.writeUnchecked(List.of(Cell.of(name), Cell.of("DE"))));
        writer.finish();
      }
      assertThat(field(read(file, ReadOptions.NONE), "legal_name")).isEqualTo(names);
    }
  }

  @Test
  void noLineOfRandomTextIsLostOrReadTwice() throws IOException {
    Random random = new Random(7);
    List<String> pieces = List.of("\"", "\"", ",", ",", " ", "\n", "\r", "\r\n", "\ufeff");
    for (int round = 0; round < 1_000; round++) {
      StringBuilder text = new StringBuilder();
      int words = random.nextInt(30);
      for (int word = 0; word < words; word++) {
        random.ints(random.nextInt(4), 0, pieces.size()).forEach(i -> text.append(pieces.get(i)));
        text.append('w').append(word).append('.');
      }
      StringBuilder read = new StringBuilder();
      try (Source source =
              Source.open(write("name\n" + text), InputStream.nullInputStream(), UTF_8);
          Cursor<Row> rows = new CsvRecords(source.lines(), ',', round % 2 == 0)) {
        rows.next();
        for (Row row; (row = rows.next()) != null; ) {
          row.cells().forEach(cell -> read.append(cell.text()));
        }
      }
      assertThat(read.toString().replaceAll("[^\\w.]", ""))
          .isEqualTo(text.toString().replaceAll("[^\\w.]", ""));
    }
  }

  @Test
  void cellsComeBackAsWrittenHoweverTheyAreQuoted() throws IOException {
    Random random = new Random(11);
    List<String> pieces = List.of("\"", ",", " ", "\n", "a", "é");
    for (int round = 0; round < 300; round++) {
      List<List<String>> written =
          Stream.generate(
                  () ->
                      Stream.generate(
                              () ->
                                  random
                                      .ints(random.nextInt(4), 0, pieces.size())
                                      .mapToObj(pieces::get)
                                      .collect(Collectors.joining()))
                          .limit(3)
                          .toList())
              .limit(5)
              .toList();
      CSVFormat format =
          CSVFormat.RFC4180
              .builder()
              .setQuoteMode(round % 2 == 0 ? QuoteMode.ALL : QuoteMode.MINIMAL)
              .get();
      String text =
          written.stream()
              .map(row -> format.format(row.toArray()) + "\r\n")
              .collect(Collectors.joining());
      try (Source source = Source.open(write(text), InputStream.nullInputStream(), UTF_8);
          Cursor<Row> rows = new CsvRecords(source.lines(), ',', false)) {
        for (List<String> cells : written) {
          assertThat(rows.next().cells()).extracting(Cell::text).isEqualTo(cells);
        }
        assertThat(rows.next()).isNull();
      }
    }
  }

  @Test
  void aLabelIsNoHeaderEvenAboveTwoColumns() throws IOException {
    assertThat(
            field(
                read("Organisation,Wexcombe Council\nSupplier,Amount\nOrion,8\nVega,9"),
                "legal_name"))
        .containsExactly("Orion", "Vega");
  }

  @Test
  void aSingleColumnMayHoldCommas() throws IOException {
    List<MentionRow> rows =
        read(
            write("Name\nAcme, Inc\n\"B, Ltd\"\n"),
            new ReadOptions(Map.of(), "US", null, null, Set.of(), null, List.of()));
    assertThat(field(rows, "legal_name")).containsExactly("Acme, Inc", "B, Ltd");
  }

  @Test
  void theLabelIsNeitherAnIdNorAnIdentifier() throws IOException {
    Mention mention = read("entity_id,name,country\ne1,Orion,DE").get(0).mention();
    assertThat(mention.triad().requestId()).startsWith("row-1-");
    assertThat(mention.values().fields()).containsExactly("legal_name", "country_code");
  }

  @Test
  void aSurerHeaderWinsAndEqualOnesAreRefused() throws IOException {
    assertThat(field(read("Name,Company,Country\nAnna,Orion,DE"), "legal_name"))
        .containsExactly("Orion");
    String both = "Buyer name,Supplier name,Country\nKiel,Orion,DE\nUlm,Vega,DE";
    assertThatThrownBy(() -> read(both)).hasMessageContaining("--column \"legal_name=Buyer name\"");
    ReadOptions chosen =
        new ReadOptions(
            Map.of("legal_name", List.of("supplier_name")),
            null,
            null,
            null,
            Set.of(),
            null,
            List.of());
    assertThat(field(read(write(both), chosen), "legal_name")).containsExactly("Orion", "Vega");
  }

  @Test
  void aRowOfDataIsNotTakenForTheHeader() throws IOException {
    Path file = write("Xqz,Wvk\nOrion,Supplier\nNordlicht,Supplier\n");
    assertThatThrownBy(
            () ->
                read(file, new ReadOptions(Map.of(), "DE", null, null, Set.of(), null, List.of())))
        .hasMessageContaining("--column \"legal_name=Xqz\"");
  }

  @Test
  void aRowOfAnotherConfiguredTypeIsBad() throws IOException {
    Path file = write("entity_type,name,country\nPROCEDURE,Works,DE\nCharity,Orion,DE");
    ReadOptions options =
        new ReadOptions(Map.of(), null, null, null, Set.of("PROCEDURE"), null, List.of());
    assertThat(field(read(file, options), "legal_name")).containsExactly("bad line 2", "Orion");
  }

  @Test
  void theOptionGivesACountryWhereACellSaysThereIsNone() throws IOException {
    Path file = write("name,country\nA,\nB,N/A\nC,NULL\nD,-\nE,NAM\nF,Holland");
    // As the first release stored the last two placeholders, so that their rows are repeats.
    assertThat(field(read(file, ReadOptions.NONE), "country_code"))
        .containsExactly("", "N/A", "NULL", "-", "NAM", "NLD");
    assertThat(
            field(
                read(file, new ReadOptions(Map.of(), "IE", null, null, Set.of(), null, List.of())),
                "country_code"))
        .containsExactly("IRL", "IRL", "IRL", "IRL", "NAM", "NLD");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Organisation:,Wexcombe Council,\nPeriod:,April 2022,\n,,\nDate,Supplier,Amount\n",
        "Organisation name,Wexcombe Council\nDate,2022-04-30\nDate,Supplier,Amount\n",
        "Payments to suppliers\nSupplier name\nDate,Supplier,Amount\n",
        "Datum,Lieferant,Betrag\nDate,Supplier,Amount\n",
        "Date,Supplier,Amount\n,,Net,Gross\n",
        "Xqz,Wvk,Pqr\n",
        "Payments\n2021/22,Supplier,2022/23\n",
        "Payments\n31.03.2022,Supplier,30.06.2022\n",
        "A list of the year 2022\n\nXqz,Wvk,2022\n",
        "1. Date,\"2. Supplier\nname\",3. Amount\n"
      })
  void findsTheHeader(String header) throws IOException {
    assertThat(
            field(
                read(header + "2022-04-01,Orion Ltd,810\n2022-04-02,Vega Ltd,920\n"), "legal_name"))
        .containsExactly("Orion Ltd", "Vega Ltd");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Orion Ltd\nVega Ltd\nLyra Ltd",
        "7,Orion Ltd,Rent\n8,Vega Ltd,Payment\n9,Lyra Ltd,Fee",
        "2022-04-01,Orion,8.10\n2022-04-02,Vega,9.20"
      })
  void onlyAFileWithoutAHeaderIsToldToAddOne(String text) {
    assertThatThrownBy(() -> read(text)).hasMessageContaining("Add a first row");
    assertThatThrownBy(() -> read("Xqz,Wvk\nOrion,Kiel\nVega,Ulm"))
        .hasMessageContaining("--column \"legal_name=Xqz\"")
        .hasMessageNotContaining("header");
  }

  @ParameterizedTest
  @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE", "UTF-32LE"})
  void aByteOrderMarkNamesTheEncoding(String encoding) throws IOException {
    for (String text : List.of("name\tcity\nCafé Œuf\tŁódź", "{\"name\": \"Café Œuf\"}")) {
      Path file = Files.write(folder.resolve("marked"), ("\ufeff" + text).getBytes(encoding));
      assertThat(field(read(file, ReadOptions.NONE), "legal_name")).containsExactly("Café Œuf");
    }
  }

  @Test
  void anotherEncodingIsReportedWithItsLine() throws IOException {
    String text = "name\r\n" + "Orion Ltd\r\n".repeat(6_000) + "Café\r\n";
    Path file = Files.write(folder.resolve("western"), text.getBytes("windows-1252"));
    assertThatThrownBy(() -> read(file, ReadOptions.NONE))
        .hasMessageContainingAll("(line 6002)", "--encoding");
  }

  @Test
  void anAddressIsTheStreetOnlyBesideATown() throws IOException {
    assertThat(field(read("name,country,address\nOrion,DE,Am Hafen 2 Kiel"), "full_address"))
        .containsExactly("Am Hafen 2 Kiel");
    assertThat(field(read("name,country,address,city\nOrion,DE,Am Hafen 2,Kiel"), "thoroughfare"))
        .containsExactly("Am Hafen 2");
  }

  @Test
  void aNumberThatHasLostDigitsIsNotUsed() throws IOException {
    List<MentionRow> rows =
        read("name,country,vat,siren\nA,FR,1.23457E+13,\nB,FR,552100554.0,1.2345E+4");
    assertThat(field(rows, "identifier")).containsExactly("", "12345|552100554");
    assertThat(rows.get(0).row().doubt()).contains("lost digits");
  }

  @Test
  void jsonKeysMayComeLateAndHoldSeveralValues() throws IOException {
    List<MentionRow> rows =
        read(
            "{\"name\":[\"A\",\"B\"],\"country\":\"DE\"}\n{\"name\":\n{\"name\":\"C\",\"zip\":10115.0,\"id\":7.0}\n{\"name\":{\"en\":\"D\"}}");
    assertThat(field(rows, "legal_name")).containsExactly("A|B", "bad line 2", "C", "bad line 4");
    assertThat(rows.get(2).mention().values().present("post_code")).containsExactly("10115");
    assertThat(rows.get(2).mention().triad().requestId()).isEqualTo("7");
  }

  @ParameterizedTest
  @CsvSource({
    "'PK\u0003\u0004 cut', not an Excel workbook",
    "PAR1 cut, not a Parquet file",
    "'', is empty",
    "' <html xmlns:x=\"excel\"><table>', is a web page",
    "<TABLE border=1>, is a web page",
    "<?xml version=\"1.0\"?><Workbook>, is XML",
    "'[{\"name\": \"A\"}, {', cut short",
    "'{\"a\": [{\"name\": 1}], \"b\": [{}]}', '--sheet one of: a, b'"
  })
  void aDamagedFileGetsAMessage(String text, String message) {
    assertThatThrownBy(() -> read(text))
        .isInstanceOf(InvalidInputException.class)
        .hasMessageContaining(message);
  }

  /** The rows follow two ordinary payments. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          ;;TOTAL                              | true
          ;;Total payments over £500 April 2022 | true
          ;;Zwischensumme Straßenbau           | true
          ;;Σύνολο                             | true
          ;;Total Alder Ltd                    | true
          ;;Total: Elm Ltd                     | true
          ;Roads;Highways Total                | true
          3.4.2022;Roads;Elm Ltd Total         | true
          3.4.2022;Roads;Bob Smith Total       | true
          Total;;                              | true
          ;Total;Alder Ltd                     | true
          ;;Total Alder Limited                | true
          ;;Totale fornitore Alder Ltd         | true
          ;;Ukupno za Alder Ltd                | true
          ;;Summe für Elm GmbH                 | true
          ;;Gesamtbetrag                       | true
          ;;Totaalbedrag                       | true
          ;Alder Ltd Total;Alder Ltd           | true
          ;Total for Alder Ltd;Alder Ltd       | true
          ;Roads Total;N/A                     | true
          3.4.2022;Roads;Subtotal Alder Ltd    | true
          3.4.2022;Total hip care;REDACTED     | false
          3.4.2022;Fleet;Total Alder Ltd       | false
          3.4.2022;IT;SumTotal Systems Ltd     | false
          3.4.2022;IT;Total General Works Ltd  | false
          3.4.2022;Fleet;TOTAL                 | false
          3.4.2022;Fleet;Total Quadran         | false
          3.4.2022;Care;Fundacja Zawsze Razem  | false
          3.4.2022;Total;Alder Ltd             | false
          ;Total refit;Alder Ltd               | false
          ;;Total S.A.                         | false
          ;;Total Gas & Power Ltd              | false
          ;;                                   | false
          """)
  void aRowIsATotalByWhatItSays(String cells, boolean total) throws IOException {
    String payments =
        "Date;Area;Supplier;Amount\n1.4.2022;Roads;Alder Ltd;5\n2.4.2022;Care;Bob Smith;7\n";
    List<MentionRow> rows = new ArrayList<>();
    try (MentionFile file = open(write(payments + cells + ";12"), ReadOptions.NONE)) {
      file.setTotalsAside();
      file.forEach(rows::add);
    }
    assertThat(rows).map(row -> row.mention() == null).containsExactly(false, false, total);
  }

  @Test
  void anEndlessLineIsRefused() {
    assertThatThrownBy(() -> read("name,country\n" + "x".repeat(Row.MAX_LENGTH + 1)))
        .hasMessageContaining("line 2: the line is longer");
  }

  @Test
  void aFileThatChangesWhileItIsReadIsNoticed() throws IOException {
    try (MentionFile file = open(write("name,country\nA,DE"), ReadOptions.NONE)) {
      file.requireUnchanged();
      write("name,country\nAB,DE");
      assertThatThrownBy(file::requireUnchanged).hasMessageContaining("has changed");
    }
  }
}
