package ere.accuracy;

import static ere.accuracy.Corpora.ORGANISATION;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import ere.adapter.config.ConfigFile;
import ere.adapter.config.ResolverConfig;
import ere.app.review.Accuracy;
import ere.domain.match.EntityType;
import ere.testing.EntityTypeVariants;
import ere.testing.SharedData;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Holds the figures of docs/accuracy.md. */
class LabelledSetsTest {
  @ParameterizedTest
  @CsvSource({
    "germany-vat, 3, 0.962",
    "germany-web-id, 9, 0.902",
    "italy-tenderers, 220, 0.938",
    "nhs-suppliers, 25, 0.884",
    "ror-names, 47, 0.69",
    "ted-notices, 7, 0.964",
    "boamp-buyers, 1, 0.98",
    "base-portugal, 6, 0.996",
    "brazil-expenses, 29, 0.884",
    "spain-suppliers, 3, 0.935",
    "chicago-sites, 58, 0.8",
    "patstat-applicants, 1, 0.88",
    "fodors-zagat, 5, 0.985"
  })
  void theDefaultModelKeepsItsFigures(String set, int wrongJoins, double f1) {
    List<Map<String, String>> rows = Corpora.rows(set);
    List<?> clusters = Corpora.clusters(ORGANISATION, rows);
    assertThat(Joins.of(rows, clusters).wrong()).isLessThanOrEqualTo(wrongJoins);
    assertThat(Corpora.accuracy(rows, clusters).bCubed().f1())
        .isGreaterThanOrEqualTo(f1)
        .isGreaterThan(Corpora.exactNameAccuracy(rows).bCubed().f1())
        .as("training on against training off")
        .isGreaterThan(
            Corpora.accuracy(ORGANISATION.withTrainingAt(0), rows).bCubed().f1() - 0.002);
  }

  @ParameterizedTest
  @CsvSource({
    "register-netherlands, 0.9",
    "register-italy, 1.0",
    "register-croatia, 1.0",
    "register-us, 2.0"
  })
  void aRegisterHasFewWrongJoins(String set, double inAThousandRows) {
    List<Map<String, String>> rows = Corpora.rows(set);
    assertThat(1000.0 * Joins.of(rows, Corpora.clusters(ORGANISATION, rows)).wrong() / rows.size())
        .isLessThanOrEqualTo(inAThousandRows);
  }

  @ParameterizedTest
  @ValueSource(strings = {"ted-notices", "boamp-buyers", "base-portugal"})
  @Tag("large")
  void theShortlistLosesNextToNothing(String set) {
    List<Map<String, String>> rows = Corpora.rows(set);
    assertThat(Corpora.accuracy(ORGANISATION, rows).bCubed().f1())
        .isCloseTo(
            Corpora.accuracy(EntityTypeVariants.withShortlist(ORGANISATION, null), rows)
                .bCubed()
                .f1(),
            within(0.001));
  }

  @Test
  void healingIsRightOftenEnoughToBeOn() {
    Merges merges =
        Corpora.LEGAL_ENTITIES.stream()
            .map(set -> Merges.of(ORGANISATION, Corpora.rows(set)))
            .reduce(Merges::plus)
            .orElseThrow();
    System.out.printf("healing: %d of %d%n", merges.right(), merges.all());
    assertThat(merges.all()).isGreaterThan(100);
    assertThat(merges.right()).isGreaterThanOrEqualTo((int) Math.ceil(0.9 * merges.all()));
  }

  @Test
  void thePersonConfigurationKeepsItsFigure() {
    EntityType person =
        ResolverConfig.read(ConfigFile.bundled("persons.yaml"), List.of()).types().get(0);
    List<Map<String, String>> rows = SharedData.rows("data/historical-persons-50k.csv.gz");
    rows.forEach(row -> row.put("post_code", row.get("postcode_fake")));
    Accuracy.Score reached = Corpora.accuracy(person, rows).pairwise();
    System.out.printf("persons: %.4f / %.4f%n", reached.precision(), reached.f1());
    // One row in thirty has the wrong sex, and more have another given name, as a twin would.
    assertThat(reached.f1()).isGreaterThan(0.85);
    assertThat(reached.precision()).isGreaterThan(0.975);
  }
}
