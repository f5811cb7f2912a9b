package ere.app.resolve;

import static org.assertj.core.api.Assertions.assertThat;

import ere.adapter.config.ResolverConfig;
import ere.domain.cluster.Link;
import ere.domain.compare.Evidence;
import ere.domain.compare.Findings;
import ere.domain.match.EntityType;
import ere.domain.match.Profile;
import ere.domain.mention.Values;
import ere.domain.name.LinkScale;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class SharesTest {
  private static final EntityType TYPE = ResolverConfig.bundled().types().get(0);
  private static final Profile ASKED =
      TYPE.matcher().profile(Values.of(Map.of("legal_name", "Heron Ltd")));

  private static Shares among(double... weights) {
    Evidence any = new Evidence(new byte[0], new Findings(0));
    List<Rival> rivals =
        IntStream.range(0, weights.length)
            .mapToObj(
                i ->
                    new Rival(
                        i,
                        new Link(i, weights[i], any),
                        ASKED,
                        TextParts.Name.whole(Values.of(Map.of())),
                        List.of(),
                        false))
            .toList();
    return Shares.of(rivals, LinkScale.SHIPPED, TYPE);
  }

  @Test
  void aNarrowCandidateMatchesAloneAndNotBesideARival() {
    assertThat(among(1.5).verdict()).isEqualTo(Verdict.MATCH);
    assertThat(among(1.5, -1).verdict()).isEqualTo(Verdict.TIE);
    assertThat(among(0).verdict()).isEqualTo(Verdict.NONE);
    assertThat(among().verdict()).isEqualTo(Verdict.NONE);
  }

  @Test
  void equalsTieHoweverStrongTheyAre() {
    assertThat(among(2_000, 2_000).verdict()).isEqualTo(Verdict.TIE);
  }

  @Test
  void theScoresOfRivalsAddUpToLessThanOne() {
    Random random = new Random(1);
    for (int round = 0; round < 1_000; round++) {
      Shares shares = among(random.doubles(random.nextInt(1, 6), -5, 40).toArray());
      assertThat(shares.best().stream().mapToDouble(Shares.Scored::score).sum())
          .isStrictlyBetween(0.0, 1.0);
    }
  }
}
