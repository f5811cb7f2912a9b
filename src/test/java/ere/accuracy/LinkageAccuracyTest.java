package ere.accuracy;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Holds the accuracy of linking with the shipped weights. */
class LinkageAccuracyTest {
  @ParameterizedTest
  @CsvSource({
    "nhs-suppliers, 0.985, 0.845",
    "boamp-buyers, 0.985, 0.96",
    "italy-tenderers, 0.93, 0.84",
    "chicago-sites, 0.89, 0.67"
  })
  void questionsFindTheirEntries(String set, double precision, double f1) {
    LinkageTrial.Tally tally = LinkageTrial.of(set, 1).run(Corpora.ORGANISATION, row -> true);
    assertThat(tally.precision()).isGreaterThanOrEqualTo(precision);
    assertThat(tally.f1()).isGreaterThanOrEqualTo(f1);
  }
}
