package ere.domain.match;

import static org.assertj.core.api.Assertions.assertThat;

import ere.domain.match.Linkage.Rival;
import ere.domain.match.Linkage.Verdict;
import java.util.List;
import java.util.OptionalDouble;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class LinkageTest {
  private static Verdict verdict(Rival... rivals) {
    return new Linkage(List.of(rivals), 0.7).verdict();
  }

  private static Rival plain(double weight) {
    return new Rival(weight, false, 0, OptionalDouble.empty());
  }

  @Test
  void aWeakCandidateMatchesAloneAndNotBesideARival() {
    assertThat(verdict(plain(0.5))).isEqualTo(Verdict.MATCH);
    assertThat(verdict(plain(0.5), plain(-1))).isNotEqualTo(Verdict.MATCH);
    assertThat(verdict(plain(-2))).isEqualTo(Verdict.NONE);
    assertThat(verdict()).isEqualTo(Verdict.NONE);
  }

  @Test
  void equalsTieHoweverStrongTheyAreAndHoweverLowTheThreshold() {
    assertThat(verdict(plain(2_000), plain(2_000))).isEqualTo(Verdict.TIE);
    assertThat(new Linkage(List.of(plain(9), plain(9)), 0.1).verdict()).isEqualTo(Verdict.TIE);
  }

  @Test
  void spellingAndNearnessNeverMakeUpForWhatSpeaksAgainst() {
    assertThat(verdict(new Rival(-3, true, 6, OptionalDouble.empty()))).isEqualTo(Verdict.NONE);
    assertThat(verdict(new Rival(-3, true, 6, OptionalDouble.empty()), plain(-4)))
        .isEqualTo(Verdict.NONE);
  }

  private static Rival leading(double weight, double lead) {
    return new Rival(weight, false, 0, OptionalDouble.of(lead));
  }

  @Test
  void aLeadInLettersDecidesANarrowCaseOnly() {
    assertThat(verdict(leading(-1.5, 0.6))).isEqualTo(Verdict.MATCH);
    assertThat(verdict(leading(0.5, -0.1))).isEqualTo(Verdict.NONE);
    assertThat(verdict(leading(-3, 1))).isEqualTo(Verdict.NONE);
    assertThat(verdict(leading(9, -0.5))).isEqualTo(Verdict.MATCH);
  }

  @Test
  void equalsHaveNoLeadAndStillTie() {
    assertThat(verdict(leading(0, 0), leading(0, 0))).isEqualTo(Verdict.TIE);
  }

  @Test
  void scoresAddUpToLessThanOne() {
    Random random = new Random(1);
    for (int round = 0; round < 1_000; round++) {
      List<Rival> rivals =
          Stream.generate(
                  () ->
                      new Rival(
                          random.nextDouble(-5, 60),
                          random.nextBoolean(),
                          random.nextInt(-4, 7),
                          OptionalDouble.of(random.nextDouble(-1, 1))))
              .limit(random.nextInt(1, 6))
              .toList();
      Linkage linkage = new Linkage(rivals, 0.7);
      assertThat(IntStream.range(0, rivals.size()).mapToDouble(linkage::score).sum())
          .isStrictlyBetween(0.0, 1.0);
    }
  }
}
