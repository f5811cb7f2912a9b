package ere.cli;

import static org.assertj.core.api.Assertions.assertThat;

import ere.testing.CommandRun;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.apache.poi.ss.usermodel.Row;
import org.apache.poi.ss.usermodel.Sheet;
import org.apache.poi.xssf.usermodel.XSSFWorkbook;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Where a file leaves a sum open, even a quiet run says what it assumed. */
class OpenSumsTest {
  @TempDir Path folder;

  /** Each table has its lines between slashes. */
  private String summary(String... tables) throws IOException {
    List<Path> files = new ArrayList<>();
    for (String table : tables) {
      files.add(Files.writeString(folder.resolve(files.size() + ".csv"), table.replace('/', '\n')));
    }
    return summary(files);
  }

  private String summary(List<Path> files) {
    List<String> command = new ArrayList<>(List.of("resolve", "--quiet", "--sum", "Paid"));
    command.addAll(List.of("--clusters", folder.resolve("clusters.csv").toString()));
    files.forEach(file -> command.add(file.toString()));
    CommandRun run = new CommandRun(Map.of(), command.toArray(String[]::new));
    assertThat(run.awaitExit()).as(run.err()).isZero();
    return run.err().replaceAll("\\s+", " ");
  }

  @Test
  void aNameThatMayBeASubtotalCounts() throws IOException {
    assertThat(summary("Supplier,Paid/Total Security Ltd,9/Security Ltd,5"))
        .contains("14 in 2 rows with a name", "payment: line 2.");
  }

  @Test
  void aPurposeDoesNotOverruleAName() throws IOException {
    assertThat(summary("Recipient,Purpose,Paid/Alder Trust,Roof,1/Elm Ltd,Total costs 2026,2"))
        .contains("3 in 2 rows with a name", "payment: line 3.");
  }

  @Test
  void aSubtotalMayLackOnlyItsNumber() throws IOException {
    assertThat(summary("Supplier,identifier,Paid/Elm d.o.o.,43965974818,5/Ukupno za Elm d.o.o.,,5"))
        .contains("5 in 1 row with a name", "5 in 1 row labelled as a total");
  }

  @Test
  void currenciesAreKnownByName() throws IOException {
    assertThat(summary("Supplier,Paid,Unit/Elm Ltd,1,Pound Sterling/Elm Ltd,2,Schweizer Franken"))
        .contains("(GBP)\": 1 in", "(CHF)\": 2 in");
    assertThat(summary("Supplier,Paid,Tier/Elm Ltd,1,Gold/Elm Ltd,2,Silver"))
        .contains("\"Paid\": 3 in");
  }

  @Test
  void anAmountsOwnSignComesFirst() throws IOException {
    assertThat(
            summary("Supplier,Paid,Unit/Elm Ltd,1,GBP/Elm Ltd,$2,GBP/Elm Ltd,$4,CAD/Elm Ltd,$8,"))
        .contains("(GBP)\": 1 in", "(USD)\": 10 in", "(CAD)\": 4 in");
  }

  @Test
  void amountsWithNoCurrencyAreKeptApartOrPointedOut() throws IOException {
    String plain = "Supplier,Paid/Elm Ltd,1";
    assertThat(summary(plain, "Supplier,Paid,Unit/Elm Ltd,900,JPY"))
        .contains("(no currency)\": 1 in", "(JPY)\": 900 in");
    assertThat(summary("Supplier,Paid,Unit/Elm Ltd,900,JPY/Elm Ltd,1,"))
        .contains("(no currency)\": 1 in", "(JPY)\": 900 in");
    assertThat(summary(plain, "Supplier,Paid/Elm Ltd,£2"))
        .contains("\"Paid\": 3 in", "0.csv, and is added as GBP");
  }

  @Test
  void convertedAmountsHaveOneTotal() throws IOException {
    String rows = ",Paid/Elm Ltd,USD,13,10/Elm Ltd,GBP,5,5";
    assertThat(summary("Supplier,Currency,Original amount" + rows))
        .contains("\"Paid\": 15 in", "converted from \"Original amount\"");
    assertThat(summary("Supplier,Currency,Invoiced" + rows))
        .contains("(USD)\": 10 in", "currencies of \"Currency\"");
  }

  @Test
  void sheetsWithTheSameColumnsAreNamed() throws IOException {
    Path file = folder.resolve("months.xlsx");
    try (XSSFWorkbook workbook = new XSSFWorkbook();
        OutputStream out = Files.newOutputStream(file)) {
      for (String month : List.of("Jan", "Feb")) {
        Sheet sheet = workbook.createSheet(month);
        addRow(sheet, "Supplier", "Paid");
        addRow(sheet, "Elm Ltd", "5");
      }
      addRow(workbook.createSheet("Notes"), "Prepared by", "Finance");
      workbook.write(out);
    }
    assertThat(summary(List.of(file))).contains("as \"Jan\" are left out: Feb.");
  }

  private static void addRow(Sheet sheet, String first, String second) {
    Row row = sheet.createRow(sheet.getPhysicalNumberOfRows());
    row.createCell(0).setCellValue(first);
    row.createCell(1).setCellValue(second);
  }
}
