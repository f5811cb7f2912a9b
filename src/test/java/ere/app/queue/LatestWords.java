package ere.app.queue;

import ere.domain.mention.MentionId;
import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/**
 * The naive model of "the latest word about these mentions holds": for each pair of mentions, every
 * word on it. It knows the clusters only as a map, and nothing of how the product remembers.
 */
final class LatestWords {
  private static final class Word {
    final boolean together;
    final int correction;
    final int number;

    /** Where it could not hold together with a later word on other pairs. */
    boolean yielded;

    Word(boolean together, int correction, int number) {
      this.together = together;
      this.correction = correction;
      this.number = number;
    }
  }

  private final Map<Set<String>, Deque<Word>> byPair = new HashMap<>();
  private int count;

  /** For every pair from the two groups. A hint is correction 0. */
  void say(boolean together, Collection<String> some, Collection<String> others, int correction) {
    count++;
    for (String one : some) {
      for (String other : others) {
        if (!one.equals(other)) {
          byPair
              .computeIfAbsent(Set.of(one, other), any -> new ArrayDeque<>())
              .push(new Word(together, correction, count));
        }
      }
    }
  }

  int count() {
    return count;
  }

  void erase(String mention) {
    byPair.keySet().removeIf(pair -> pair.contains(mention));
  }

  /**
   * Every word after the correction must still hold. An earlier one that the correction overrode is
   * in force again, unless a later word stands in its way.
   *
   * @param wordsBefore how many there were before the correction
   * @param undisturbed whether nobody has spoken or taken anything back since it
   */
  void undo(int correction, int wordsBefore, boolean undisturbed, Map<String, MentionId> clusters) {
    byPair.forEach(
        (pair, words) -> {
          Word latest = words.element();
          words.removeIf(word -> word.correction == correction);
          Word next = words.peek();
          if (next != null
              && latest.correction == correction
              && !undisturbed
              && next.number <= wordsBefore) {
            next.yielded |= !holds(pair, next, clusters);
          }
        });
    byPair.values().removeIf(Deque::isEmpty);
  }

  /** Lets a word go that the clusters are against. */
  void excuse(String one, String other, Map<String, MentionId> clusters) {
    Deque<Word> words = one.equals(other) ? null : byPair.get(Set.of(one, other));
    if (words != null && !holds(Set.of(one, other), words.element(), clusters)) {
      words.element().yielded = true;
    }
  }

  /** The pairs whose latest word the clusters are against. */
  List<String> broken(Map<String, MentionId> clusters) {
    return byPair.entrySet().stream()
        .filter(
            said ->
                !said.getValue().element().yielded
                    && !holds(said.getKey(), said.getValue().element(), clusters))
        .map(
            said ->
                new TreeSet<>(said.getKey())
                    + (said.getValue().element().together ? " together" : " apart")
                    + " by correction "
                    + said.getValue().element().correction)
        .toList();
  }

  private static boolean holds(Set<String> pair, Word word, Map<String, MentionId> clusters) {
    return word.together == (pair.stream().map(clusters::get).distinct().count() == 1);
  }
}
