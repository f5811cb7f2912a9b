package ere.accuracy;

import static ere.accuracy.Corpora.ORGANISATION;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import ere.adapter.config.ConfigFile;
import ere.adapter.config.ResolverConfig;
import ere.domain.cluster.Accuracy;
import ere.domain.match.EntityType;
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
    "ted-notices, 0.966, 0.95",
    "boamp-buyers, 0.983, 0.97",
    "base-portugal, 0.9965, 0.995",
    "chicago-sites, 0.934, 0.96",
    "fodors-zagat, 0.994, 0.92",
    "patstat-applicants, 0.88, 0.999"
  })
  void theDefaultModelKeepsItsFigures(String set, double bCubedF1, double pairPrecision) {
    List<Map<String, String>> rows = Corpora.rows(set);
    Accuracy reached = Corpora.accuracy(ORGANISATION, rows);
    assertThat(reached.bCubed().f1()).isGreaterThanOrEqualTo(bCubedF1);
    assertThat(reached.pairwise().precision()).isGreaterThanOrEqualTo(pairPrecision);
    assertThat(reached.pairwise().f1())
        .isGreaterThan(Corpora.exactNameAccuracy(rows).pairwise().f1());
    assertThat(reached.bCubed().f1())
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
            Corpora.accuracy(ORGANISATION.withShortlist(null), rows).bCubed().f1(), within(0.001));
  }

  @Test
  void thePersonConfigurationKeepsItsFigure() {
    EntityType person =
        ResolverConfig.read(ConfigFile.bundled("persons.yaml"), List.of()).types().get(0);
    List<Map<String, String>> rows = SharedData.rows("data/historical-persons-50k.csv.gz");
    rows.forEach(row -> row.put("post_code", row.get("postcode_fake")));
    assertThat(Corpora.accuracy(person, rows).pairwise().f1()).isGreaterThan(0.87);
  }
}
