package ere.app.review;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.Random;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class AccuracyTest {
  @ParameterizedTest
  @ValueSource(longs = {1, 2, 3})
  void countingAgreesWithListingEveryPair(long seed) {
    Random random = new Random(seed);
    long[] entities = random.longs(300, 0, 40).toArray();
    long[] clusters =
        Arrays.stream(entities)
            .map(entity -> random.nextInt(4) == 0 ? random.nextInt(90) : entity)
            .toArray();
    double right = 0;
    double found = 0;
    double real = 0;
    double precision = 0;
    double recall = 0;
    for (int i = 0; i < entities.length; i++) {
      double both = 0;
      double inCluster = 0;
      double inEntity = 0;
      for (int j = 0; j < entities.length; j++) {
        inEntity += entities[i] == entities[j] ? 1 : 0;
        inCluster += clusters[i] == clusters[j] ? 1 : 0;
        both += entities[i] == entities[j] && clusters[i] == clusters[j] ? 1 : 0;
      }
      right += both - 1;
      found += inCluster - 1;
      real += inEntity - 1;
      precision += both / inCluster / entities.length;
      recall += both / inEntity / entities.length;
    }

    Accuracy accuracy = Accuracy.of(entities, clusters);

    assertThat(accuracy.pairwise()).isEqualTo(new Accuracy.Score(right / found, right / real));
    assertThat(accuracy.bCubed().precision()).isCloseTo(precision, within(1e-12));
    assertThat(accuracy.bCubed().recall()).isCloseTo(recall, within(1e-12));
  }

  @Test
  void anEntityWithMorePairsThanAnIntHoldsIsCounted() {
    long[] halves = LongStream.range(0, 100_000).map(row -> row % 2).toArray();

    Accuracy accuracy = Accuracy.of(new long[halves.length], halves);

    assertThat(accuracy.pairwise()).isEqualTo(new Accuracy.Score(1, 49_999 / 99_999.0));
    assertThat(accuracy.bCubed()).isEqualTo(new Accuracy.Score(1, 0.5));
  }
}
