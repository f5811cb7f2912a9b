package ere.domain.match;

import static ere.domain.match.Pairs.ORGANISATIONS;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import ere.domain.compare.Rarity;
import ere.domain.mention.Values;
import ere.domain.text.JaroWinkler;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Properties of the default matcher, on text made to hit the edges of its readers. */
class MatcherTest {
  private static final List<String> PIECES =
      List.of(
          " ",
          " ",
          " ",
          ".",
          ",",
          "-",
          " - ",
          "(",
          ")",
          "/",
          "&",
          "'",
          "’s",
          "&amp;",
          "&#99999999;",
          "&#0;",
          ";",
          "\0",
          "\n",
          "a",
          "i",
          "S",
          "A",
          "o",
          "z",
          "1",
          "07",
          "2nd",
          "II",
          "º",
          "Ⅳ",
          "½",
          "™",
          "ß",
          "İ",
          "ь",
          "Ж",
          "ου",
          "語",
          "한",
          "\u0301",
          "\u200b",
          "😀",
          "𐐀",
          "\ud800",
          "GmbH",
          "SA",
          "Co",
          "KG",
          "Sp",
          "de",
          "the",
          "and",
          "Heron",
          "Herons",
          "Kestrel",
          "HK",
          "Nord",
          "Stadt",
          "school",
          "Abteilung",
          "services",
          "Pleno",
          "Straße",
          "rue",
          "BP",
          "North",
          "Wien",
          "DE",
          "12345");

  private final Matcher matcher = ORGANISATIONS.type.matcher();

  @ParameterizedTest
  @ValueSource(longs = {1, 2, 3})
  void anyTextIsReadAndSqlFindsEveryPairThatBlockingPasses(long seed) {
    Random random = new Random(seed);
    Profile previous = profile(random);
    for (int i = 0; i < 10_000; i++) {
      Profile profile = profile(random);
      assertThat(matcher.terms(matcher.decode(profile.bytes())).searchKeys())
          .doesNotHaveDuplicates();
      assertThat(matcher.describe(profile, 0) + matcher.describe(profile, 1))
          .doesNotContain("\0", "\n");
      assertThat(ORGANISATIONS.level("legal_name", profile, profile))
          .isIn("the names agree", "missing");
      assertThat(matcher.compare(profile, previous, Rarity.NONE).level(0))
          .isEqualTo(matcher.compare(previous, profile, Rarity.NONE).level(0));
      assertThat(matcher.blockingRule(profile, previous, Rarity.NONE) >= 0)
          .isEqualTo(joins(profile, previous));
      previous = profile;
    }
  }

  @Test
  void theLargestMentionHasABoundedProfile() {
    Random random = new Random(1);
    Values.Builder values = Values.builder().put("country_code", "DEU");
    for (String field :
        List.of("legal_name", "post_name", "post_code", "thoroughfare", "identifier")) {
      values.putAll(
          field,
          IntStream.range(0, Values.MAX_PER_FIELD)
              .mapToObj(i -> text(random, i < 40 ? 12_000 : 50))
              .toList());
    }
    Profile profile = matcher.profile(values.build());
    assertThat(profile.bytes().length).isLessThan(100_000);
    assertThat(matcher.terms(profile).searchKeys().length).isLessThan(600);
    assertThat(ORGANISATIONS.match(profile, profile)).isTrue();
  }

  private boolean joins(Profile a, Profile b) {
    List<Long> stored = Arrays.stream(matcher.countryMarks(b)).boxed().toList();
    for (JoinKey left : matcher.joinKeys(a, Rarity.NONE, stored::contains)) {
      for (JoinKey right : matcher.joinKeys(b, Rarity.NONE, mark -> false)) {
        if (left.key() == right.key()
            && (left.text() == null
                || JaroWinkler.similarity(left.text().getBytes(UTF_8), right.text().getBytes(UTF_8))
                    >= left.minJaroWinkler())) {
          return true;
        }
      }
    }
    return false;
  }

  private static Profile profile(Random random) {
    return ORGANISATIONS.profile(
        "country_code",
        random.nextBoolean() ? "DEU" : "POL",
        "legal_name",
        text(random, random.nextInt(20) == 0 ? 200 : 9),
        "post_name",
        text(random, 3),
        "post_code",
        text(random, 2),
        "nuts_code",
        text(random, 2),
        "thoroughfare",
        text(random, 6),
        "full_address",
        text(random, 6),
        "identifier",
        text(random, 4));
  }

  private static String text(Random random, int mostPieces) {
    return random
        .ints(random.nextInt(mostPieces + 1), 0, PIECES.size())
        .mapToObj(PIECES::get)
        .collect(Collectors.joining());
  }
}
