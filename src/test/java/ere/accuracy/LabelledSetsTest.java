package ere.accuracy;

import static ere.accuracy.Corpora.ORGANISATION;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import ere.adapter.config.ConfigFile;
import ere.adapter.config.ResolverConfig;
import ere.domain.cluster.Accuracy;
import ere.domain.match.EntityType;
import ere.testing.EntityTypeVariants;
import ere.testing.SharedData;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Holds the figures of docs/accuracy.md. */
class LabelledSetsTest {
  @ParameterizedTest
  @CsvSource({
    "germany-vat, 0.985, 0.972",
    "germany-web-id, 0.955, 0.934",
    "italy-tenderers, 0.96, 0.948",
    "nhs-suppliers, 0.985, 0.9295",
    "ror-names, 0.985, 0.73",
    "ted-notices, 0.988, 0.97",
    "boamp-buyers, 0.984, 0.982",
    "base-portugal, 0.997, 0.996",
    "chicago-sites, 0.88, 0.88",
    "patstat-applicants, 0.99, 0.88",
    "fodors-zagat, 0.98, 0.985"
  })
  void theDefaultModelKeepsItsFigures(String set, double precision, double f1) {
    List<Map<String, String>> rows = Corpora.rows(set);
    Accuracy.Score reached = Corpora.accuracy(ORGANISATION, rows).bCubed();
    System.out.printf("%s: %.4f / %.4f%n", set, reached.precision(), reached.f1());
    assertThat(reached.precision()).isGreaterThanOrEqualTo(precision);
    assertThat(reached.f1())
        .isGreaterThanOrEqualTo(f1)
        .isGreaterThan(Corpora.exactNameAccuracy(rows).bCubed().f1());
    assertThat(reached.f1())
        .as("training on against training off")
        .isGreaterThan(
            Corpora.accuracy(ORGANISATION.withTrainingAt(0), rows).bCubed().f1() - 0.002);
  }

  @ParameterizedTest
  @ValueSource(strings = {"ted-notices", "boamp-buyers", "base-portugal"})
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
    HealingStudy.Merges merges =
        Corpora.LEGAL_ENTITIES.stream()
            .map(set -> HealingStudy.merges(ORGANISATION, Corpora.rows(set)))
            .reduce(HealingStudy.Merges::plus)
            .orElseThrow();
    assertThat(merges.all()).isGreaterThan(40);
    assertThat(merges.right()).isGreaterThanOrEqualTo((int) Math.ceil(0.95 * merges.all()));
  }

  @Test
  void thePersonConfigurationKeepsItsFigure() {
    EntityType person =
        ResolverConfig.read(ConfigFile.bundled("persons.yaml"), List.of()).types().get(0);
    List<Map<String, String>> rows = SharedData.rows("data/historical-persons-50k.csv.gz");
    rows.forEach(row -> row.put("post_code", row.get("postcode_fake")));
    Accuracy.Score reached = Corpora.accuracy(person, rows).pairwise();
    System.out.printf("persons: %.4f / %.4f%n", reached.precision(), reached.f1());
    assertThat(reached.f1()).isGreaterThan(0.87);
  }
}
