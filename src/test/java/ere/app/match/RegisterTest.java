package ere.app.match;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import ere.app.operation.Forget;
import ere.app.operation.Match;
import ere.app.operation.Search;
import ere.cli.Ere;
import ere.domain.InvalidInputException;
import ere.domain.mention.Triad;
import ere.testing.CommandRun;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Registers and stores as a Java program asks them. */
class RegisterTest {
  @TempDir Path folder;

  private Ere register(String rows, String... options) throws IOException {
    Path store = folder.resolve("register.duckdb");
    List<String> arguments =
        new ArrayList<>(
            List.of(
                "backfill",
                Files.writeString(folder.resolve("rows.csv"), rows).toString(),
                "--register",
                "--store",
                store.toString()));
    arguments.addAll(List.of(options));
    CommandRun load = new CommandRun(Map.of(), arguments.toArray(String[]::new));
    assertThat(load.awaitExit()).as(load.err()).isZero();
    return Ere.open(store);
  }

  private static List<String> search(Ere ere, String text, int limit) {
    List<String> names = new ArrayList<>();
    ere.run(new Search(null, text, limit), entity -> names.add(entity.name()));
    return names;
  }

  @Test
  void aMatchHasItsEntryAndItsReasons() throws IOException {
    try (Ere ere = register("id,name,status\nH1,Heron Optics GmbH,active\n")) {
      Answer.Candidate match =
          ere.match(Map.of("legal_name", "HERON OPTICS", "country_code", "Germany"))
              .match()
              .orElseThrow();

      assertThat(match.entity().id()).isEqualTo("H1");
      assertThat(match.entity().values()).containsEntry("status", "active");
      assertThat(match.reasons().get(0).comparison()).isEqualTo("legal_name");
      assertThatThrownBy(() -> ere.match(Map.of("name", "Heron")))
          .isInstanceOf(InvalidInputException.class)
          .hasMessageContaining("legal_name");
    }
  }

  @Test
  void aPartlyAlikeNameCountsForLessAmongLookAlikes() throws IOException {
    Map<String, String> question = Map.of("legal_name", "Fernhollow Community Transport Scheme");
    String alone = "id,name\na,Fernhollow Community Transport\n";
    double byItself;
    try (Ere ere = register(alone)) {
      byItself = ere.match(question).match().orElseThrow().score();
    }
    Files.delete(folder.resolve("register.duckdb"));
    try (Ere ere = register(alone + "b,Fernhollow Community Transport Garage\n")) {
      assertThat(ere.match(question).candidates())
          .isNotEmpty()
          .allSatisfy(one -> assertThat(1 - one.score()).isGreaterThan(4 * (1 - byItself)));
    }
  }

  @ParameterizedTest
  @CsvSource({"show a", "explain a b"})
  void theKeptRowIsNotShownAsAValue(String command) throws IOException {
    register("id,name,status\na,Heron Optics,dormant\nb,Heron Paper,dormant\n").close();
    List<String> arguments = new ArrayList<>(List.of(command.split(" ")));
    arguments.addAll(List.of("--store", folder.resolve("register.duckdb").toString()));
    CommandRun run = new CommandRun(Map.of(), arguments.toArray(String[]::new));

    assertThat(run.awaitExit()).isZero();
    assertThat(run.out()).contains("Heron Optics").doesNotContain("dormant");
  }

  @Test
  void wideRowsComeBackWholeInALargeBatch() throws IOException {
    List<Integer> rows = IntStream.range(1, 700).boxed().toList();
    String text =
        rows.stream()
            .map(
                i ->
                    "c%d,Fernhollow Unit %d Ltd,%s%d".formatted(i, i, "é".repeat(i % 3 * 1_200), i))
            .collect(Collectors.joining("\n", "id,legal_name,remarks\n", "\n"));
    try (Ere ere = register(text)) {
      List<Map<String, List<String>>> questions =
          rows.stream()
              .map(i -> Map.of("legal_name", List.of("Fernhollow Unit %d Ltd".formatted(i))))
              .toList();

      assertThat(new Match(null, questions, 0, List.of("remarks"), false).on(ere))
          .extracting(answer -> answer.match().orElseThrow().entity().values())
          .isEqualTo(
              rows.stream().map(i -> Map.of("remarks", "é".repeat(i % 3 * 1_200) + i)).toList());
      assertThat(search(ere, "698 fern", 5)).containsExactly("Fernhollow Unit 698 Ltd");
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      value = {
        "johns | St John's Hospice",
        "smith and | Smith & Quillon",
        "strasse weiss | Weißstraße Weiß Straße",
        "LODZ | Politechnika Łódzka",
        "ÉCOLE | Ecole des Ponts",
        "sofiya | Община София",
        "muel sohne | Müller & Söhne",
        "Müller | Mueller Bau",
        "aarh | Århus Havn"
      })
  void aSearchIsBlindToCaseAccentsAndSigns(String text, String name) {
    try (Ere ere = Ere.open(folder.resolve("store.duckdb"))) {
      ere.resolve(new Triad("s", "1", "ORGANISATION"), Map.of("legal_name", name));
      ere.resolve(
          new Triad("s", "2", "ORGANISATION"), Map.of("legal_name", "Orion", "post_name", text));
      ere.resolve(new Triad("s", "3", "PROCEDURE"), Map.of("title", name));

      assertThat(search(ere, text, 5)).containsExactly(name);
      assertThat(search(ere, "%", 5)).isEmpty();
    }
  }

  @Test
  void aSearchFindsWhatWasStoredSinceTheLastAndNotWhatWasErased() {
    Triad first = new Triad("s", "1", "ORGANISATION");
    try (Ere ere = Ere.open(folder.resolve("store.duckdb"))) {
      ere.resolve(first, Map.of("legal_name", "Heron Optics"));
      assertThat(search(ere, "her", 5)).containsExactly("Heron Optics");
      ere.resolve(new Triad("s", "2", "ORGANISATION"), Map.of("legal_name", "Herrick Paper Mill"));
      assertThat(search(ere, "her", 5)).containsExactly("Heron Optics", "Herrick Paper Mill");
      ere.call(new Forget(Set.of(first.id()), "test"));
      assertThat(search(ere, "her", 5)).containsExactly("Herrick Paper Mill");
    }
  }

  @Test
  void aSearchGivesTheClosestNamesFirstAndTheLargestAmongEquals() throws IOException {
    try (Ere ere =
        register(
            "id,legal_name\na,Heronsgate\nb,Heron Optics Jena\nc,Heron Paper\nd,Heron Glass\nd,Heron Glas\ne,Heron\n",
            "--column",
            "id=id")) {
      assertThat(search(ere, "heron", 9))
          .containsExactly(
              "Heron", "Heron Glass", "Heron Paper", "Heron Optics Jena", "Heronsgate");
      assertThat(search(ere, "heron", 2)).containsExactly("Heron", "Heron Glass");
    }
  }
}
