package ere.domain.match;

import static ere.domain.match.Pairs.ORGANISATIONS;
import static org.assertj.core.api.Assertions.assertThat;

import ere.testing.Resolvers;
import ere.testing.WrittenPairs;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * The default model's verdicts on invented pairs, each in an empty store. The weights are fitted to
 * the first file among other data, and have never seen the second.
 */
class OrganisationPairsTest {
  @ParameterizedTest
  @CsvSource({
    "organisation-pairs.txt, false, 0.99",
    "organisation-pairs.txt, true, 0.975",
    "fresh-pairs.txt, false, 0.98",
    "fresh-pairs.txt, true, 0.94"
  })
  void nearlyEachPairIsWhatItsSectionSays(String file, boolean same, double share) {
    List<WrittenPairs.Pair> pairs =
        WrittenPairs.read(file).stream().filter(pair -> pair.same() == same).toList();
    List<String> wrong =
        pairs.stream()
            .filter(pair -> ORGANISATIONS.match(profile(pair.a()), profile(pair.b())) != same)
            .map(WrittenPairs.Pair::line)
            .toList();
    System.out.printf(
        "%s, %s: %d of %d right%n",
        file, same ? "same" : "different", pairs.size() - wrong.size(), pairs.size());
    assertThat(pairs).isNotEmpty();
    assertThat(wrong).hasSizeLessThanOrEqualTo((int) (pairs.size() * (1 - share)));
  }

  @ParameterizedTest
  @CsvSource({
    "SVK, Kominárstvo s.r.o., false",
    "HRV, Vodoinstalater d.o.o., false",
    "HRV, Medivanta d.o.o., false",
    "DEU, Medivanta GmbH, true"
  })
  void aNameIsOneCompanyInTwoTownsOnlyWhereTheCountsShowThatItIsCoined(
      String country, String name, boolean same) {
    List<Profile> profiles =
        Stream.of("Alfa", "Omega")
            .map(
                town ->
                    Map.of(
                        "mention_id",
                        town,
                        "country_code",
                        country,
                        "legal_name",
                        name,
                        "post_name",
                        town))
            .map(OrganisationPairsTest::profile)
            .toList();
    assertThat(ORGANISATIONS.match(profiles.get(0), profiles.get(1))).isEqualTo(same);
  }

  private static Profile profile(Map<String, String> row) {
    EntityType type = ORGANISATIONS.type;
    return type.matcher().profile(type.canonical(Resolvers.mention(type, row).values()));
  }
}
