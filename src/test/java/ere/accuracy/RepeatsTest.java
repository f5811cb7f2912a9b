package ere.accuracy;

import static ere.accuracy.Corpora.ORGANISATION;
import static org.assertj.core.api.Assertions.assertThat;

import ere.domain.mention.MentionId;
import ere.testing.InventedOrganisations;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A ledger names each supplier as often as it is paid, which must not change who is who. */
class RepeatsTest {
  @ParameterizedTest
  @ValueSource(strings = {"invented", "germany-web-id", "brazil-expenses", "ror-names"})
  void repeatingRowsChangesNoOtherRowsCluster(String set) {
    List<Map<String, String>> rows =
        set.equals("invented") ? InventedOrganisations.rows(1, 3_000) : Corpora.rows(set);
    Random random = new Random(1);
    List<Map<String, String>> withRepeats = new ArrayList<>();
    List<Integer> originals = new ArrayList<>();
    for (int i = 0; i < rows.size(); i++) {
      originals.add(withRepeats.size());
      withRepeats.add(rows.get(i));
      while (random.nextBoolean()) {
        Map<String, String> repeat = new HashMap<>(rows.get(random.nextInt(i + 1)));
        repeat.put("mention_id", "repeat-" + withRepeats.size());
        withRepeats.add(repeat);
      }
    }

    List<MentionId> clusters = Corpora.clusters(ORGANISATION, withRepeats);

    assertThat(firstOfItsCluster(originals.stream().map(clusters::get).toList()))
        .isEqualTo(firstOfItsCluster(Corpora.clusters(ORGANISATION, rows)));
  }

  /** Which of two clusters keeps its id in a merge does depend on their sizes. */
  private static List<Integer> firstOfItsCluster(List<MentionId> clusters) {
    Map<MentionId, Integer> first = new HashMap<>();
    List<Integer> firsts = new ArrayList<>();
    clusters.forEach(
        cluster -> firsts.add(first.computeIfAbsent(cluster, unused -> firsts.size())));
    return firsts;
  }
}
