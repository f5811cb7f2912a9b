package ere.domain.match;

import static org.assertj.core.api.Assertions.assertThat;

import ere.accuracy.WeightsFile;
import ere.domain.compare.Factor;
import ere.domain.compare.Level;
import ere.domain.compare.Model;
import ere.domain.compare.Scale;
import ere.domain.compare.TextComparison;
import ere.domain.name.LinkScale;
import ere.domain.text.WordFiles;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SanityTest {
  private static final Model CONFIGURED = model(0.01, 8, 2, -4);
  private static final Matcher MATCHER =
      new Matcher(
          "T",
          List.of(new TextComparison("name", List.of(0.9), false)),
          List.of(),
          "name",
          Map.of());

  @Test
  void otherWeightsInTheSameOrderPass() {
    assertThat(Sanity.problems(model(0.02, 9, 9.5, -1), CONFIGURED, MATCHER)).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({
    "0.01, 8, -6, -4, \"1\" (-6.0 bits) weighs less than \"2\" (-4.0 bits)",
    "0.01, 8, 2, -80, beyond its range",
    "0.6, 8, 2, -4, makes any two mentions a likely match",
    "0.01, 3, 2, -4, even full agreement an unlikely match"
  })
  void eachCheckSaysWhy(double prior, double first, double second, double third, String why) {
    assertThat(Sanity.problems(model(prior, first, second, third), CONFIGURED, MATCHER))
        .singleElement()
        .asString()
        .contains(why);
  }

  @Test
  void anotherShapeIsReportedWithBoth() {
    assertThat(Sanity.problems(model(0.01, 8, -4), CONFIGURED, MATCHER))
        .singleElement()
        .asString()
        .contains("model: name[0, 1];", "configured: name[0, 1, 2]");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '~',
      value = {
        "only in one name, at its end: a rare word ~ 0.5",
        "each name has a word of its own ~ 6"
      })
  void noModelMayLetALeftOverWordHelpOrWeakenARule(String label, double bits) {
    EntityType type = Pairs.ORGANISATIONS.type;
    Model edited =
        type.startingModel()
            .withLevels(
                (factor, at, level) ->
                    level.label().equals(label) ? Level.ofBits(label, bits) : level);

    assertThat(Sanity.problems(edited, type.startingModel(), type.matcher()))
        .anyMatch(problem -> problem.contains(label) && problem.contains("beyond its range"));
  }

  @Test
  void theShippedWeightsAreWithinTheirBoundsAndNoneIsMissing() {
    EntityType type = Pairs.ORGANISATIONS.type;
    Model otherPrior = new Model(0.0001, type.startingModel().factors());

    assertThat(Sanity.problems(type.startingModel(), otherPrior, type.matcher())).isEmpty();
    assertThat(WordFiles.text(Scale.FILE))
        .isEqualTo(WeightsFile.text(type.startingModel(), LinkScale.SHIPPED));
  }

  @Test
  void aFitNeedsEnoughMatches() {
    Model trained = model(0.01, 9, 2, -4);

    assertThat(Fit.checked(CONFIGURED, trained, MATCHER, 200, Fit.MIN_MATCHED).problems())
        .isEmpty();
    assertThat(Fit.checked(CONFIGURED, trained, MATCHER, 200, Fit.MIN_MATCHED - 1).problems())
        .hasSize(1);
    assertThat(Fit.checked(CONFIGURED, model(0.01, 9, -9, -4), MATCHER, 200, 100).problems())
        .hasSize(1);
  }

  private static Model model(double prior, double... bits) {
    List<Level> levels =
        IntStream.range(0, bits.length)
            .mapToObj(i -> Level.ofRatio("" + i, 0.3, Math.pow(2, bits[i])))
            .toList();
    return new Model(prior, List.of(new Factor("name", levels)));
  }
}
