package ere.accuracy;

import ere.app.review.Accuracy;
import ere.app.store.Position;
import ere.domain.match.EntityType;
import ere.domain.mention.MentionId;
import ere.testing.EntityTypeVariants;
import ere.testing.MemoryStore;
import ere.testing.Resolvers;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Prints what healing gains, of which docs/accuracy.md gives the sum. */
public final class HealingStudy {

  /** A merge is right if the commonest entity of each of its two clusters is the same. */
  record Merges(int right, int all) {
    Merges plus(Merges more) {
      return new Merges(right + more.right, all + more.all);
    }
  }

  private HealingStudy() {}

  public static void main(String[] unused) {
    EntityType with = Corpora.ORGANISATION;
    EntityType without = EntityTypeVariants.withMergeThreshold(with, 1);
    for (String set :
        Stream.concat(Corpora.LEGAL_ENTITIES.stream(), Corpora.SITES_AND_GROUPS.stream())
            .toList()) {
      System.out.println(line(set, without, with));
    }
  }

  static String line(String set, EntityType without, EntityType with) {
    List<Map<String, String>> rows = Corpora.rows(set);
    Accuracy.Score before = Corpora.accuracy(without, rows).bCubed();
    Accuracy.Score after = Corpora.accuracy(with, rows).bCubed();
    Merges merges = merges(with, rows);
    return String.format(
        Locale.ROOT,
        "| %s | %.4f / %.4f | %.4f / %.4f | %d of %d | %.1f%% | %.1f%% |",
        set,
        before.precision(),
        before.f1(),
        after.precision(),
        after.f1(),
        merges.right(),
        merges.all(),
        100 * shareThatDiffers(without, rows),
        100 * shareThatDiffers(with, rows));
  }

  static Merges merges(EntityType type, List<Map<String, String>> rows) {
    MemoryStore store = new MemoryStore();
    Resolvers.resolve(Resolvers.onHeap(List.of(type), store), type, rows);
    Map<Integer, List<String>> entities = new HashMap<>();
    Map<Integer, Integer> founders = new HashMap<>();
    List<Boolean> verdicts = new ArrayList<>();
    store.replay(
        Position.START,
        Set.of(),
        added -> {
          int mention = founders.size();
          founders.put(mention, added.placement().founder());
          entities
              .computeIfAbsent(added.placement().founder(), first -> new ArrayList<>())
              .add(rows.get(mention).get("entity_id"));
        },
        moved -> {
          List<String> kept = entities.get(moved.placement().founder());
          List<String> absorbed =
              entities.remove(founders.put(moved.mention(), moved.placement().founder()));
          if (absorbed != null) {
            verdicts.add(commonest(absorbed).equals(commonest(kept)));
            kept.addAll(absorbed);
          }
        },
        said -> {});
    return new Merges(Collections.frequency(verdicts, true), verdicts.size());
  }

  private static String commonest(List<String> entities) {
    return Collections.max(
        new LinkedHashSet<>(entities),
        Comparator.comparingInt(entity -> Collections.frequency(entities, entity)));
  }

  /**
   * Of the rows, those whose fellow members are not the same in the file's order and in a shuffled
   * one.
   */
  static double shareThatDiffers(EntityType type, List<Map<String, String>> rows) {
    List<Map<String, String>> shuffled = new ArrayList<>(rows);
    Collections.shuffle(shuffled, new Random(1));
    Set<Set<String>> others = groups(type, shuffled);
    return groups(type, rows).stream()
            .filter(group -> !others.contains(group))
            .mapToInt(Set::size)
            .sum()
        / (double) rows.size();
  }

  private static Set<Set<String>> groups(EntityType type, List<Map<String, String>> rows) {
    List<MentionId> clusters = Corpora.clusters(type, rows);
    return Set.copyOf(
        IntStream.range(0, rows.size())
            .boxed()
            .collect(
                Collectors.groupingBy(
                    clusters::get,
                    Collectors.mapping(row -> rows.get(row).get("mention_id"), Collectors.toSet())))
            .values());
  }
}
