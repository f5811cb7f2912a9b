package ere.fitting;

import static org.assertj.core.api.Assertions.assertThat;

import ere.domain.measure.FittedWeights;
import ere.domain.measure.Measure;
import ere.domain.measure.Measurements;
import ere.domain.measure.Tree;
import ere.domain.model.Model;
import ere.domain.name.NameLevel;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class FitterTest {
  private static Measurements withSlips(int slips) {
    Measurements measured = new Measurements();
    measured.set(Measure.SLIPS, slips);
    return measured;
  }

  /** Pairs that are mostly one entity below two slips, or from two slips on. */
  private static List<Example> examples(boolean slipsMatch) {
    Random random = new Random(1);
    List<Example> examples = new ArrayList<>();
    for (int i = 0; i < 2_000; i++) {
      int slips = random.nextInt(4);
      boolean match = (slips >= 2 == slipsMatch) == (random.nextInt(20) > 0);
      examples.add(new Example(NameLevel.SAME_WORDS, Model.MISSING, withSlips(slips), match, 1, 0));
    }
    return examples;
  }

  private static Tree spelling(List<Example> examples) {
    return new FittedWeights(Fitter.fit(examples)).trees("name").get("spelling");
  }

  @Test
  void aTreeFindsTheQuestionThatExplainsTheLabels() {
    Tree tree = spelling(examples(false));
    var few = tree.levels().get(tree.level(withSlips(1)));
    var many = tree.levels().get(tree.level(withSlips(2)));
    assertThat(List.of(few.label(), many.label())).containsExactly("slips: 0-1", "slips: 2+");
    assertThat(few.weight() - many.weight()).isBetween(7.0, 10.0);
  }

  @Test
  void noSampleMakesSlipsCountForAMatch() {
    assertThat(spelling(examples(true)).levels()).hasSize(1);
  }

  @Test
  void theSameExamplesGiveTheSameFile() {
    assertThat(Fitter.fit(examples(false))).isEqualTo(Fitter.fit(examples(false)));
  }
}
