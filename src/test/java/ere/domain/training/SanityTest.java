package ere.domain.training;

import static org.assertj.core.api.Assertions.assertThat;

import ere.domain.model.Factor;
import ere.domain.model.Level;
import ere.domain.model.Model;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SanityTest {
  private static final Model CONFIGURED = model(0.01, 8, 2, -4);

  @Test
  void otherWeightsInTheSameOrderPass() {
    assertThat(Sanity.problems(model(0.02, 9, 9.5, -1), CONFIGURED)).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({
    "0.01, 8, -6, -4, \"1\" (-6.0 bits) weighs less than \"2\" (-4.0 bits)",
    "0.01, 8, 2, -80, beyond what a sample can show",
    "0.6, 8, 2, -4, makes any two mentions a likely match",
    "0.01, 3, 2, -4, even full agreement an unlikely match"
  })
  void eachCheckSaysWhy(double prior, double first, double second, double third, String why) {
    assertThat(Sanity.problems(model(prior, first, second, third), CONFIGURED))
        .singleElement()
        .asString()
        .contains(why);
  }

  @Test
  void anotherShapeIsReportedWithBoth() {
    assertThat(Sanity.problems(model(0.01, 8, -4), CONFIGURED))
        .singleElement()
        .asString()
        .contains("model: name[0, 1];", "configured: name[0, 1, 2]");
  }

  @Test
  void aFitNeedsEnoughMatches() {
    Model trained = model(0.01, 9, 2, -4);

    assertThat(Fit.checked(CONFIGURED, trained, 200, Fit.MIN_MATCHED).problems()).isEmpty();
    assertThat(Fit.checked(CONFIGURED, trained, 200, Fit.MIN_MATCHED - 1).problems()).hasSize(1);
    assertThat(Fit.checked(CONFIGURED, model(0.01, 9, -9, -4), 200, 100).problems()).hasSize(1);
  }

  private static Model model(double prior, double... bits) {
    List<Level> levels =
        IntStream.range(0, bits.length)
            .mapToObj(i -> Level.ofRatio("" + i, 0.3, Math.pow(2, bits[i])))
            .toList();
    return new Model(prior, List.of(new Factor("name", levels)));
  }
}
