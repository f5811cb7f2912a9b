package ere.features;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import ere.adapter.file.MentionFile;
import ere.adapter.file.ReadOptions;
import ere.adapter.file.Source;
import ere.app.resolve.Loading;
import ere.app.store.StoreFault;
import ere.app.table.Backfill;
import ere.app.table.Journal;
import ere.app.table.Planner;
import ere.app.table.RowResult;
import ere.cli.Main;
import ere.domain.cluster.Candidate;
import ere.domain.mention.Hints;
import ere.testing.Await;
import ere.testing.Client;
import ere.testing.EreProcess;
import ere.testing.InventedOrganisations;
import ere.testing.Resolvers;
import ere.testing.Response;
import io.cucumber.datatable.DataTable;
import io.cucumber.java.en.Given;
import io.cucumber.java.en.Then;
import io.cucumber.java.en.When;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.io.StringReader;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVRecord;
import org.apache.poi.ss.usermodel.CellType;
import org.apache.poi.ss.usermodel.DateUtil;
import org.apache.poi.ss.util.NumberToTextConverter;
import org.apache.poi.xssf.usermodel.XSSFWorkbook;

/** The commands that read and write tables, run in this JVM on files in the scenario's folder. */
public final class FileSteps {
  private static final List<String> INVENTED_COLUMNS =
      List.of("mention_id", "legal_name", "country_code", "post_code", "post_name", "thoroughfare");

  private final Deployment deployment;
  private List<Map<String, String>> invented = List.of();
  private int status;
  private String out = "";
  private String err = "";

  public FileSteps(Deployment deployment) {
    this.deployment = deployment;
  }

  private Path file(String name) {
    return deployment.folder.resolve(name);
  }

  @Given("a table {string}:")
  public void table(String name, String text) {
    deployment.write(name, text);
  }

  @Given("a table {string} of {int} invented rows")
  public void inventedTable(String name, int count) {
    invented = InventedOrganisations.rows(6, count);
    StringBuilder text = new StringBuilder(String.join(",", INVENTED_COLUMNS));
    for (Map<String, String> row : invented) {
      text.append(
          INVENTED_COLUMNS.stream()
              .map(column -> row.getOrDefault(column, ""))
              .collect(Collectors.joining(",", "\n", "")));
    }
    table(name, text.toString());
  }

  @Given("{string} is saved as {string}")
  public void encoded(String name, String encoding) throws IOException {
    Files.writeString(file(name), Files.readString(file(name)), Charset.forName(encoding));
  }

  @When("I type {string}")
  public void type(String line) {
    deployment.stop();
    run(line, new byte[0]);
  }

  @When("I type {string} beside the worker")
  public void typeBeside(String line) {
    run(line, new byte[0]);
  }

  @When("I pipe {string} into {string}")
  public void pipe(String name, String line) throws IOException {
    run(line, Files.readAllBytes(file(name)));
  }

  private void run(String line, byte[] input) {
    ByteArrayOutputStream output = new ByteArrayOutputStream();
    ByteArrayOutputStream errors = new ByteArrayOutputStream();
    status =
        Main.run(
            arguments(line),
            deployment.environment,
            new ByteArrayInputStream(input),
            new PrintStream(output, true, UTF_8),
            new PrintStream(errors, true, UTF_8));
    out = output.toString(UTF_8);
    err = errors.toString(UTF_8);
    assertThat(err).doesNotContain("Internal error");
  }

  /** A word with a dot is a file in the scenario's folder. */
  private String[] arguments(String line) {
    return Stream.of(line.split(" ", -1))
        .skip(1)
        .map(word -> word.contains(".") ? file(word).toString() : word)
        .toArray(String[]::new);
  }

  String printed() {
    return out;
  }

  @Then("its status is {int}")
  public void status(int expected) {
    assertThat(status).as(err).isEqualTo(expected);
  }

  @Then("it tells me {string}")
  public void tells(String text) {
    assertThat(err).contains(text);
  }

  @Then("it tells me nothing with {string}")
  public void withholds(String text) {
    assertThat(err).doesNotContainIgnoringCase(text);
  }

  private List<CSVRecord> records() throws IOException {
    assertThat(out).as(err).isNotEmpty();
    return CSVFormat.RFC4180.builder().setHeader().get().parse(new StringReader(out)).getRecords();
  }

  /** Cluster ids are written as letters, in order of appearance. */
  @Then("the rows that come out are:")
  public void rows(DataTable expected) throws IOException {
    Map<String, String> letters = new HashMap<>(Map.of("", ""));
    List<List<String>> rows = new ArrayList<>(List.of(expected.row(0)));
    for (CSVRecord record : records()) {
      List<String> row = new ArrayList<>();
      for (String column : expected.row(0)) {
        String text = record.get(column);
        if (column.startsWith("cluster_id")) {
          letters.putIfAbsent(text, Character.toString('A' + letters.size() - 1));
          text = letters.get(text);
        }
        row.add(text.isEmpty() ? null : text);
      }
      rows.add(row);
    }
    assertThat(rows).isEqualTo(expected.cells());
  }

  @Then("the first row's {string} is {string}")
  public void firstRow(String column, String expected) throws IOException {
    assertThat(records().get(0).get(column)).isEqualTo(expected);
  }

  @Then("the table {string} has:")
  public void tableHas(String name, DataTable expected) throws IOException {
    out = Files.readString(file(name));
    rows(expected);
  }

  @Then("row {int} of the sheet {string} in {string} starts with:")
  public void sheetRow(int row, String sheet, String name, DataTable expected) throws IOException {
    List<String> cells = new ArrayList<>();
    try (InputStream in = Files.newInputStream(file(name));
        XSSFWorkbook book = new XSSFWorkbook(in)) {
      for (org.apache.poi.ss.usermodel.Cell cell : book.getSheet(sheet).getRow(row - 1)) {
        if (cell.getCellType() == CellType.STRING) {
          cells.add("text " + cell.getStringCellValue());
        } else if (DateUtil.isCellDateFormatted(cell)) {
          cells.add("date " + cell.getLocalDateTimeCellValue().toLocalDate());
        } else {
          cells.add("number " + NumberToTextConverter.toText(cell.getNumericCellValue()));
        }
      }
    }
    assertThat(cells).startsWith(expected.row(0).toArray(String[]::new));
  }

  @Then("the rows that come out have the placements that the queue gives them")
  public void asTheQueue() throws IOException {
    if (Files.exists(deployment.database())) {
      Files.move(deployment.database().getParent(), file("set-aside"));
    }
    invented.forEach(row -> deployment.push(row, Hints.NONE));
    List<Response> answers =
        deployment.drain().stream()
            .filter(response -> !Client.isNotification(response))
            .map(answer -> deployment.client.outcomes().get(answer.triad()))
            .toList();
    List<CSVRecord> records = records();
    assertThat(records).hasSameSizeAs(answers);
    assertThat(answers).anyMatch(answer -> answer.candidates().get(0).confidence() > 0);
    for (int i = 0; i < answers.size(); i++) {
      Candidate placement = answers.get(i).candidates().get(0);
      assertThat(records.get(i).get("cluster_id")).isEqualTo(placement.cluster().toString());
      assertThat(Double.parseDouble(records.get(i).get("score")))
          .isCloseTo(placement.confidence(), within(1.1e-6));
    }
  }

  @Then("no file {string} appears")
  public void absent(String name) {
    assertThat(file(name)).doesNotExist();
  }

  @When("{string} is terminated while it has a throwaway store")
  public void terminated(String line) {
    try (EreProcess process =
        new EreProcess(deployment.folder, deployment.environment, arguments(line))) {
      Await.until(
          "a store",
          () ->
              temporaryFolders().anyMatch(folder -> Files.exists(folder.resolve("store.duckdb"))));
      assertThat(process.terminate()).isEqualTo(128 + 15);
      assertThat(process.log()).doesNotContain("Exception");
    }
  }

  @Then("no temporary folder is left")
  public void nothingLeft() {
    assertThat(temporaryFolders()).isEmpty();
  }

  private Stream<Path> temporaryFolders() {
    return Stream.of(deployment.folder.toFile().list())
        .filter(name -> name.startsWith(".ere-"))
        .map(this::file);
  }

  @Given("{int} responses of another client are waiting")
  public void foreignResponses(int count) {
    deployment.redis.rpush("ere_responses", foreign(count).toArray(String[]::new));
  }

  @Then("the other client's {int} responses are still there, in order")
  public void foreignResponsesStay(int count) {
    assertThat(deployment.redis.lrange("ere_responses", 0, -1)).isEqualTo(foreign(count));
  }

  private static List<String> foreign(int count) {
    return IntStream.range(0, count)
        .mapToObj(i -> "{\"ere_request_id\":\"other-" + i + "\"}")
        .toList();
  }

  @Then("the plan covers {int} rows in chunks of at most {int} bytes")
  public void planCovers(int rows, int bytes) {
    long next = 1;
    for (String line : out.lines().skip(1).takeWhile(text -> !text.isEmpty()).toList()) {
      long[] chunk =
          Stream.of(line.strip().replace(",", "").split(" +", -1))
              .mapToLong(Long::parseLong)
              .toArray();
      assertThat(chunk[1]).isEqualTo(next);
      assertThat(chunk[3]).isLessThanOrEqualTo(bytes);
      next += chunk[2];
    }
    assertThat(next).isEqualTo(rows + 1);
  }

  @Then("the plan shows {string}, {string} and {string}")
  public void planShows(String first, String second, String third) {
    assertThat(out).contains(first, second, third);
  }

  @Given("the backfill of {string} in chunks of {int} bytes died at row {int}")
  public void died(String name, int chunkBytes, int row) {
    try (MentionFile file =
        MentionFile.open(
            Source.open(file(name), InputStream.nullInputStream(), UTF_8),
            deployment.types.get(0),
            new ReadOptions(Map.of(), null, "check", null, Set.of(), null, List.of()),
            source -> null)) {
      Backfill backfill =
          new Backfill(
              Planner.survey(file, chunkBytes).plan(),
              file.location(),
              new Journal(Map.of()),
              false,
              Loading.PLAIN);
      Consumer<RowResult> dying =
          result -> {
            if (backfill.done().rows() == row) {
              throw new StoreFault("The power is gone.");
            }
          };
      assertThatThrownBy(() -> backfill.run(file, Resolvers.of(deployment.workspace()), dying))
          .isInstanceOf(StoreFault.class);
    }
  }

  @Then("exporting {string} gives what exporting the first gives")
  public void sameExport(String other) {
    type("ere export");
    String first = out;
    type("ere export --store " + other);
    assertThat(out).isEqualTo(first).contains("Orion");
  }
}
