package ere.accuracy;

import static ere.accuracy.Corpora.ORGANISATION;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import ere.adapter.config.ConfigFile;
import ere.adapter.config.ResolverConfig;
import ere.domain.match.EntityType;
import ere.testing.SharedData;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Holds the figures of docs/accuracy.md. */
class AccuracyTest {
  @ParameterizedTest
  @CsvSource({
    "ted-notices, 0.966, 0.95",
    "boamp-buyers, 0.983, 0.97",
    "base-portugal, 0.9965, 0.995",
    "chicago-sites, 0.934, 0.96",
    "fodors-zagat, 0.994, 0.92",
    "patstat-applicants, 0.875, 0.999"
  })
  void theDefaultModelKeepsItsFigures(String set, double bCubedF1, double pairPrecision) {
    List<Map<String, String>> rows = Corpora.rows(set);
    Agreement reached = Agreement.of(ORGANISATION, rows);
    assertThat(reached.bCubedF1()).isGreaterThanOrEqualTo(bCubedF1);
    assertThat(reached.pairPrecision()).isGreaterThanOrEqualTo(pairPrecision);
    assertThat(reached.pairF1()).isGreaterThan(Agreement.ofExactNames(rows).pairF1());
    assertThat(reached.bCubedF1())
        .as("training on against training off")
        .isGreaterThan(Agreement.of(ORGANISATION.withTrainingAt(0), rows).bCubedF1() - 0.002);
  }

  @ParameterizedTest
  @ValueSource(strings = {"ted-notices", "boamp-buyers", "base-portugal"})
  void theShortlistLosesNextToNothing(String set) {
    List<Map<String, String>> rows = Corpora.rows(set);
    assertThat(Agreement.of(ORGANISATION, rows).bCubedF1())
        .isCloseTo(Agreement.of(ORGANISATION.withShortlist(null), rows).bCubedF1(), within(0.001));
  }

  @Test
  void thePersonConfigurationKeepsItsFigure() {
    EntityType person =
        ResolverConfig.read(ConfigFile.bundled("persons.yaml"), List.of()).types().get(0);
    assertThat(Agreement.of(person, SharedData.rows("data/historical-persons-50k.csv.gz")).pairF1())
        .isGreaterThan(0.875);
  }
}
