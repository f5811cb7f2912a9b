package ere.accuracy;

import static ere.accuracy.Corpora.ORGANISATION;
import static org.assertj.core.api.Assertions.assertThat;

import ere.app.review.Accuracy;
import ere.testing.SharedData;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Accuracy on invented rows, which needs no outside data. Nothing is fitted to them. */
class InventedSetTest {
  @Test
  void theDefaultModelIsPreciseAndFarAheadOfExactNames() {
    List<Map<String, String>> rows =
        SharedData.rows(Path.of("src/test/resources/ere/invented-organisations.csv"));
    Accuracy.Score reached = Corpora.accuracy(ORGANISATION, rows).bCubed();
    Accuracy.Score exact = Corpora.exactNameAccuracy(rows).bCubed();
    System.out.printf(
        "invented set of %d rows: %.3f / %.3f, exact names %.3f / %.3f%n",
        rows.size(), reached.precision(), reached.f1(), exact.precision(), exact.f1());
    assertThat(reached.precision()).isGreaterThanOrEqualTo(0.97);
    assertThat(reached.f1()).isGreaterThanOrEqualTo(0.92).isGreaterThan(exact.f1() + 0.2);
  }

  /** With hashes of 28 bits, some of so many names were taken for equal. */
  @Test
  void noTwoOfManyUnrelatedNamesAreMerged() {
    Random random = new Random(1);
    List<Map<String, String>> rows =
        IntStream.range(0, 60_000)
            .mapToObj(
                i ->
                    Map.of(
                        "mention_id", "n" + i,
                        "country_code", "GBR",
                        "legal_name", "K" + word(random) + " Ltd"))
            .toList();
    assertThat(Set.copyOf(Corpora.clusters(ORGANISATION, rows))).hasSameSizeAs(rows);
  }

  private static String word(Random random) {
    return random
        .ints(14, 'a', 'z' + 1)
        .mapToObj(Character::toString)
        .collect(Collectors.joining());
  }
}
