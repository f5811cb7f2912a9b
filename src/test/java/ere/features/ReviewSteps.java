package ere.features;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import ere.testing.Await;
import ere.testing.Client;
import ere.testing.InventedOrganisations;
import ere.testing.SharedData;
import io.cucumber.java.en.Given;
import io.cucumber.java.en.Then;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVPrinter;
import org.apache.poi.ss.usermodel.CellType;
import org.apache.poi.ss.usermodel.Sheet;
import org.apache.poi.xssf.usermodel.XSSFWorkbook;

/** A person who fills review sheets in, and the programs that they save them with. */
public final class ReviewSteps {
  private final Deployment deployment;
  private final FileSteps commands;

  public ReviewSteps(Deployment deployment, FileSteps commands) {
    this.deployment = deployment;
    this.commands = commands;
  }

  private Path file(String name) {
    return deployment.folder.resolve(name);
  }

  private XSSFWorkbook workbook(String name) throws IOException {
    return new XSSFWorkbook(new ByteArrayInputStream(Files.readAllBytes(file(name))));
  }

  private List<List<String>> cells(String name) throws IOException {
    try (CSVParser parser = CSVParser.parse(file(name), UTF_8, CSVFormat.RFC4180)) {
      List<List<String>> rows = new ArrayList<>();
      parser.forEach(record -> rows.add(new ArrayList<>(record.toList())));
      return rows;
    }
  }

  private void save(String name, List<List<String>> rows, char separator) throws IOException {
    try (CSVPrinter out =
        CSVFormat.RFC4180.builder().setDelimiter(separator).get().print(file(name), UTF_8)) {
      out.printRecords(rows);
    }
  }

  @Given("I fill {string} in with {string}")
  public void fill(String name, String answers) throws IOException {
    List<String> words = List.of(answers.split(", ", -1));
    if (name.endsWith(".csv")) {
      List<List<String>> rows = cells(name);
      for (int i = 0; i < words.size(); i++) {
        rows.get(i + 1).set(0, words.get(i));
      }
      save(name, rows, ',');
      return;
    }
    try (XSSFWorkbook book = workbook(name);
        OutputStream out = Files.newOutputStream(file(name))) {
      for (int i = 0; i < words.size(); i++) {
        book.getSheetAt(0).getRow(i + 1).createCell(0).setCellValue(words.get(i));
      }
      book.write(out);
    }
  }

  @Given("^\"([^\"]*)\" is saved ((?:with|upside).*)$")
  public void savedAs(String name, String how) throws IOException {
    List<List<String>> rows = cells(name);
    List<List<String>> cases = rows.subList(1, rows.size());
    int key = rows.get(0).indexOf("key");
    switch (how) {
      case "with semicolons, a title and blank rows" -> {
        rows.add(2, Collections.nCopies(key + 1, ""));
        rows.addAll(0, List.of(List.of("Checked in May"), List.of("")));
      }
      case "upside down, with a column of notes" -> {
        Collections.reverse(cases);
        rows.forEach(row -> row.add(0, row.contains("key") ? "Notes" : "rang them"));
        rows.forEach(Collections::reverse);
      }
      case "without leading zeros and accents" ->
          cases.forEach(
              row ->
                  row.replaceAll(cell -> cell.replaceAll("^0+", "").replaceAll("\\P{ASCII}", "?")));
      case "without its keys" -> rows.forEach(row -> row.remove(key));
      case "with all but its keys sorted" ->
          cases.get(0).set(key, cases.get(1).set(key, cases.get(0).get(key)));
      case "with the ends of its keys cut" ->
          cases.forEach(row -> row.set(key, row.get(key).substring(0, 254)));
      default -> throw new IllegalArgumentException(how);
    }
    save(name, rows, how.contains("semicolons") ? ';' : ',');
  }

  @Then("it prints {string}")
  public void prints(String text) {
    commands.status(0);
    assertThat(commands.printed()).contains(text);
  }

  @Then("the first column of {string} offers {string} and {string}")
  public void offers(String name, String one, String other) throws IOException {
    try (XSSFWorkbook book = workbook(name)) {
      assertThat(book.getSheetAt(0).getDataValidations())
          .singleElement()
          .satisfies(
              list -> {
                assertThat(list.getRegions().getCellRangeAddress(0).isInRange(1, 0)).isTrue();
                assertThat(list.getValidationConstraint().getExplicitListValues())
                    .containsExactly(one, other);
                // The file format's flag of this name hides the arrow.
                assertThat(list.getSuppressDropDownArrow()).isTrue();
              });
    }
  }

  @Then("{string} has the text cells {string} and {string}")
  public void textCells(String name, String one, String other) throws IOException {
    try (XSSFWorkbook book = workbook(name)) {
      Sheet sheet = book.getSheetAt(0);
      List<String> texts = new ArrayList<>();
      for (org.apache.poi.ss.usermodel.Cell cell : sheet.getRow(1)) {
        if (cell.getCellType() == CellType.STRING) {
          texts.add(cell.getStringCellValue());
        }
      }
      assertThat(texts).contains(one, other);
    }
  }

  @Then("{string} has the clusters {string}")
  public void clusters(String store, String expected) {
    commands.type("ere export --out export.csv --store " + store);
    Map<String, List<String>> members = new LinkedHashMap<>();
    for (Map<String, String> row : SharedData.rows(file("export.csv"))) {
      members
          .computeIfAbsent(row.get("cluster_id"), any -> new ArrayList<>())
          .add(row.get("request_id"));
    }
    assertThat(members.values().stream().map(ids -> String.join(" ", ids)))
        .containsExactly(expected.split(", ", -1));
  }

  @Then("the client is told that {string} is now with {string}")
  public void told(String moved, String founder) {
    Await.until(
        "the notification",
        () ->
            deployment.client.collect(deployment.redis).stream()
                .filter(Client::isNotification)
                .anyMatch(
                    notice ->
                        deployment.triad(moved).equals(notice.triad())
                            && notice
                                .candidates()
                                .get(0)
                                .cluster()
                                .equals(deployment.triad(founder).id())));
  }

  /** By default a name matches in one town, whatever the street. */
  @Given("a table {string} of {int} pairs, where only those {} are the same, as {string} says")
  public void pairs(String table, int count, String which, String sheet) {
    StringBuilder rows = new StringBuilder("legal_name,country_code,post_name,thoroughfare\n");
    StringBuilder cases =
        new StringBuilder(
            "decision,legal_name_a,country_code_a,post_name_a,thoroughfare_a,legal_name_b,country_code_b,post_name_b,thoroughfare_b\n");
    Random random = new Random(1);
    for (int i = 0; i < count; i++) {
      String name = InventedOrganisations.word(random) + " " + InventedOrganisations.word(random);
      String street = InventedOrganisations.word(random) + "weg 1";
      boolean same = i % 2 == 0;
      String a = name + " GmbH,DEU,Kiel," + street;
      String other =
          which.equals("in one street")
              ? name + ",DEU,Kiel," + InventedOrganisations.word(random) + "platz 7"
              : name + " Logistik,DEU,Kiel," + street;
      String b = same ? name + ",DEU,Kiel," + street : other;
      rows.append(a).append('\n').append(b).append('\n');
      cases.append(same ? "same," : "different,").append(a).append(',').append(b).append('\n');
    }
    deployment.write(table, rows.toString());
    deployment.write(sheet, cases.toString());
  }

  @Then("the trained weights get more of the pairs right")
  public void gains() {
    Matcher counts =
        Pattern.compile("defaults get (\\d+) right, and the trained weights (\\d+)")
            .matcher(commands.printed());
    assertThat(counts.find()).isTrue();
    assertThat(Integer.parseInt(counts.group(2))).isGreaterThan(Integer.parseInt(counts.group(1)));
  }
}
