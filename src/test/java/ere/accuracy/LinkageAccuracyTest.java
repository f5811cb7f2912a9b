package ere.accuracy;

import static org.assertj.core.api.Assertions.assertThat;

import ere.domain.name.LinkScale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Holds the accuracy of linking with the shipped weights. */
class LinkageAccuracyTest {
  @ParameterizedTest
  @CsvSource({
    "nhs-suppliers, 0.985, 0.88",
    "boamp-buyers, 0.985, 0.96",
    "italy-tenderers, 0.93, 0.84",
    "chicago-sites, 0.89, 0.69"
  })
  void questionsFindTheirEntries(String set, double precision, double f1) {
    LinkageTrial.Tally tally = LinkageTrial.of(set, 1).run(Corpora.ORGANISATION, LinkScale.SHIPPED);
    assertThat(tally.precision()).isGreaterThanOrEqualTo(precision);
    assertThat(tally.f1()).isGreaterThanOrEqualTo(f1);
  }

  @Test
  void affiliationsFindTheirOrganisations() {
    LinkageTrial.Tally tally =
        LinkageTrial.ofAffiliations().run(Corpora.ORGANISATION, LinkScale.SHIPPED);
    assertThat(tally.precision()).isGreaterThanOrEqualTo(0.93);
    assertThat(tally.recall()).isGreaterThanOrEqualTo(0.64);
  }

  @ParameterizedTest
  @CsvSource({"register-netherlands, 0.01", "register-croatia, 0.01"})
  void halfARegisterIsSeldomFoundInTheOtherHalf(String register, double share) {
    LinkageTrial.Tally tally =
        LinkageTrial.ofHalves(register).run(Corpora.ORGANISATION, LinkScale.SHIPPED);
    assertThat(tally.shareOfOtherNames()).isLessThanOrEqualTo(share);
  }
}
