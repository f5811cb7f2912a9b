package ere.adapter.file.columns;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import ere.adapter.config.ResolverConfig;
import ere.app.table.Cell;
import ere.app.table.Row;
import ere.domain.InvalidInputException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;
import org.assertj.core.api.InstanceOfAssertFactories;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class ColumnChooserTest {
  private static final ColumnChooser CHOOSER =
      new ColumnChooser(ResolverConfig.bundled().types().get(0), Map.of());

  /**
   * @param field empty for a column that must not be read
   */
  private record Planned(String header, Filling filling, String field) {
    static Planned parse(String column) {
      String[] parts = column.split("[=>]", -1);
      return new Planned(
          parts[0].strip(), Filling.valueOf(parts[1]), parts.length > 2 ? parts[2] : "");
    }
  }

  static List<String> tables() throws IOException {
    try (InputStream in = ColumnChooserTest.class.getResourceAsStream("tables.txt")) {
      return new String(in.readAllBytes(), UTF_8)
          .lines()
          .filter(line -> !line.isBlank() && !line.startsWith("#"))
          .toList();
    }
  }

  private static List<Planned> plan(String table) {
    return Stream.of(table.split(";")).map(Planned::parse).toList();
  }

  /** The field read from each column; empty after a question. */
  private static Optional<List<String>> read(List<Planned> table, int rows, Random random) {
    List<String> fields = new ArrayList<>(Collections.nCopies(table.size(), ""));
    try {
      CHOOSER
          .choose(
              table.stream().map(Planned::header).toList(),
              Filling.rows(table.stream().map(Planned::filling).toList(), rows, random),
              "file")
          .byField()
          .forEach((field, columns) -> columns.forEach(column -> fields.set(column, field)));
      return Optional.of(fields);
    } catch (InvalidInputException question) {
      assertThat(question).hasMessageContaining("--column ");
      return Optional.empty();
    }
  }

  @ParameterizedTest
  @MethodSource("tables")
  @ValueSource(
      strings = {
        "Company Name=NAMES>legal_name; Previous Name 1=OTHERS>other_name; Previous Name 2=OTHERS>other_name",
        "CompanyName=NAMES>legal_name; PreviousName_1.CONDATE=DATE; PreviousName_1.CompanyName=OTHERS>other_name",
        "Name=NAMES>legal_name; Trading Name=OTHERS>other_name; Town=TOWN>post_name",
        "Supplier Name=NAMES>legal_name; Supplier Trading Name=OTHERS>other_name",
        "Trading Name=NAMES>legal_name; Town=TOWN>post_name",
        "Razão Social=NAMES>legal_name; Nome Fantasia=OTHERS>other_name",
        "Supplier=NAMES>legal_name; Project Acronym=TITLES; Buyer short name=OTHERS"
      })
  void takesTheRightColumnsOrAsks(String table) {
    List<String> expected = plan(table).stream().map(Planned::field).toList();
    assertThat(read(plan(table), 200, new Random(1)))
        .as(table)
        .isEqualTo(Optional.of(expected).filter(fields -> fields.contains(Fields.NAME)));
  }

  /**
   * Columns are shuffled, given the header of a like column of another table, which is mostly in
   * another language, or given a header that means nothing.
   */
  @ParameterizedTest
  @ValueSource(longs = {1, 2, 3})
  void neverTakesAWrongColumnSilently(long seed) throws IOException {
    Random random = new Random(seed);
    List<List<Planned>> tables =
        tables().stream()
            .map(ColumnChooserTest::plan)
            .filter(ColumnChooserTest::hasOnePayee)
            .toList();
    // Whose these are is told only by the header of the names, which is about to change.
    Set<String> relative = Set.of("Identifier", "Organisation Postcode");
    tables =
        tables.stream()
            .filter(table -> table.stream().map(Planned::header).noneMatch(relative::contains))
            // Whose a site is, is told only by the header of the projects.
            .filter(table -> table.stream().noneMatch(column -> column.filling() == Filling.SITE))
            .toList();
    List<Planned> all = tables.stream().flatMap(List::stream).toList();
    int answered = 0;
    int rounds = 400;
    for (int round = 0; round < rounds; round++) {
      List<Planned> table = new ArrayList<>();
      for (Planned column : tables.get(random.nextInt(tables.size()))) {
        table.add(renamed(column, all, random));
      }
      Collections.shuffle(table, random);
      Optional<List<String>> fields = read(table, 30 + random.nextInt(100), random);
      answered += fields.isPresent() ? 1 : 0;
      for (int i = 0; fields.isPresent() && i < table.size(); i++) {
        assertThat(placeOf(fields.get().get(i)))
            .as("seed %d, column %d of %s", seed, i, table)
            .isIn("", placeOf(table.get(i).field()));
      }
    }
    assertThat(answered).as("tables read without a question").isGreaterThan(rounds * 2 / 3);
  }

  /** An address is the street or the whole, by whether the town's column was found. */
  private static String placeOf(String field) {
    return field.equals(Fields.ADDRESS) ? Fields.STREET : field;
  }

  /** With its header gone, nothing tells one of two lists of names from the other. */
  private static boolean hasOnePayee(List<Planned> table) {
    Set<Filling> names = Set.of(Filling.NAMES, Filling.PEOPLE, Filling.OTHERS);
    return table.stream().filter(column -> names.contains(column.filling())).count() == 1
        && table.stream().anyMatch(column -> column.field().equals(Fields.NAME));
  }

  private static Planned renamed(Planned column, List<Planned> all, Random random) {
    List<Planned> like =
        all.stream()
            .filter(other -> other.field().equals(column.field()))
            .filter(
                other -> column.field().equals(Fields.NAME) || other.filling() == column.filling())
            .toList();
    String header =
        switch (random.nextInt(8)) {
          case 0 -> "Zq" + (char) ('a' + random.nextInt(26)) + "x";
          case 1, 2, 3 -> like.get(random.nextInt(like.size())).header();
          case 4 -> column.header().toUpperCase(Locale.ROOT).replace(' ', '_');
          case 5 -> (1 + random.nextInt(20)) + ". " + column.header();
          default -> column.header();
        };
    return new Planned(header, column.filling(), column.field());
  }

  @Test
  void findsTheNamesUnderRealHeaders() throws IOException {
    Path cases = Path.of("../shared/cases/headers.jsonl");
    assumeTrue(Files.exists(cases), "needs the real header rows in ../shared");
    for (String line : Files.readAllLines(cases)) {
      JsonNode real = new ObjectMapper().readTree(line);
      String name = real.get("name_column").asText();
      for (Filling names : List.of(Filling.NAMES, Filling.PEOPLE)) {
        List<Planned> table = new ArrayList<>();
        for (JsonNode header : real.get("header")) {
          String text = header.asText();
          table.add(new Planned(text, text.equals(name) ? names : plausible(text), ""));
        }
        for (int rows : List.of(3, 30, 300)) {
          assertThat(
                  read(table, rows, new Random(rows))
                      .map(fields -> table.get(fields.indexOf(Fields.NAME)).header()))
              .as("%d rows of %s", rows, table)
              .contains(name);
        }
      }
    }
  }

  /** Words where a header's meaning is not known, since words are what a name can be taken for. */
  private static Filling plausible(String header) {
    String lower = header.toLowerCase(Locale.ROOT);
    if (lower.matches("(?s).*(organi\\w*tion (name|label)|body|family).*")) {
      return Filling.PAYER;
    } else if (lower.matches("entity|viranomainen")) {
      return Filling.PAYERS;
    } else if (lower.contains("partners")) {
      return Filling.OTHERS;
    } else if (lower.contains("contacts")) {
      return Filling.PEOPLE;
    }
    return lower.matches("(?s).*(area|unit|categor|type).*") ? Filling.KINDS : Filling.TITLES;
  }

  @Test
  void aQuestionShowsValuesAndTheOptionToPaste() {
    List<Row> rows =
        List.of(
            new Row(2, List.of(Cell.of("Orion AG"), Cell.of("Vega Ltd"), Cell.of("7"))),
            new Row(3, List.of(Cell.of("Lyra AG"), Cell.of("Altair Ltd"), Cell.of("8"))));
    assertThatThrownBy(() -> CHOOSER.choose(List.of("Buyer", "Supplier $", "Sum"), rows, "a.csv"))
        .hasMessage(
            """
            Which column of a.csv holds the names? Add one of these options:
              --column "legal_name=#2"      Vega Ltd | Altair Ltd
              --column "legal_name=Buyer"   Orion AG | Lyra AG\
            """);
  }

  @Test
  void namesAColumnOfNumbersThatItDoesNotKnow() {
    List<Filling> fillings =
        List.of(Filling.NAMES, Filling.CODE, Filling.VAT, Filling.AMOUNT, Filling.DATE);
    List<String> headers = List.of("Company", "Account ID", "Xqz", "Wvk", "Pqr");
    assertThat(CHOOSER.choose(headers, Filling.rows(fillings, 9, new Random(1)), "a").remarks())
        .last(InstanceOfAssertFactories.STRING)
        .contains("numbers: \"Account ID\", \"Xqz\".");
  }

  @Test
  void namesWhatItLeavesOut() {
    List<Filling> fillings = List.of(Filling.NAMES, Filling.CODE, Filling.POST, Filling.AMOUNT);
    List<String> headers = List.of("Supplier", "Supplier No", "Project postcode", "VAT amount");
    assertThat(CHOOSER.choose(headers, Filling.rows(fillings, 9, new Random(1)), "a").remarks())
        .last(InstanceOfAssertFactories.STRING)
        .contains("\"Supplier No\", \"Project postcode\".");
  }
}
