package ere.domain.name;

import ere.domain.compare.Evidence;
import ere.domain.compare.Evidence.Finding;
import ere.domain.compare.Level;
import ere.domain.compare.Model;
import ere.domain.compare.Scale;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntSupplier;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * What a pair weighs besides, where it is a question and an entry of a register. These weights take
 * the place of the {@link CollectionPrior}. A register lists its bodies once and in full, so the
 * only entry that holds a name, or that a name holds, is likelier to be meant than two such names
 * are to be one.
 */
public final class LinkScale {
  public static final double MOST_BITS = 12;
  public static final Scale SCALE = new Scale("link");

  private static final Map<NameLevel, Integer> EXPECTED = expected();
  private static final int ADDED_WITHIN = cost("words are added before or between the shared ones");
  private static final int LOOK_ALIKE = cost("another entry has the shared words too");
  private static final int LOOK_ALIKES = cost("so has a third");

  public static final int AMONG_OTHERS = cost("the rest of the text names another body");

  public static final int NO_WHOLE_NAME =
      cost("the part has no legal form or kind of body to make it a whole name");
  public static final int RIVAL_AS_ASKED = cost("another entry is spelled as asked");
  public static final int ELSEWHERE =
      SCALE.fixed("the text has further parts, and the entry is elsewhere", -40);

  public static final List<Level> SHIPPED = SCALE.shipped();

  private LinkScale() {}

  /**
   * The other conflicts hold as they do for any pair: each has a word that speaks against the
   * other.
   */
  private static Map<NameLevel, Integer> expected() {
    Map<NameLevel, Integer> levels = new EnumMap<>(NameLevel.class);
    for (NameLevel level : NameLevel.values()) {
      if (level.compareTo(NameLevel.MORE_WORDS) <= 0 || level.holdsTheOther()) {
        levels.put(
            level, SCALE.fitted("expected in the register (" + level.label + ")", 2, 0, MOST_BITS));
      }
    }
    return levels;
  }

  private static int cost(String label) {
    return SCALE.fitted(label, -1, -MOST_BITS, 0);
  }

  /**
   * Those that depend on the names.
   *
   * @param names the position of their comparison, or -1
   * @param lookAlikes how many other entries have the words that these two share
   */
  public static List<Integer> levels(Evidence pair, int names, IntSupplier lookAlikes) {
    NameLevel level =
        names < 0 || pair.level(names) == Model.MISSING
            ? NameLevel.SAME
            : NameLevel.of(pair.level(names));
    List<Integer> levels = new ArrayList<>();
    Integer expected = EXPECTED.get(level);
    boolean within =
        leftOver(pair, names, any -> true)
            .anyMatch(word -> word.place().compareTo(Leftover.Place.END) < 0);
    if (expected == null || (level.holdsTheOther() && isAnotherBody(pair, names, within))) {
      return levels;
    }
    levels.add(expected);
    if (level != NameLevel.SAME) {
      levels.addAll(
          List.of(LOOK_ALIKE, LOOK_ALIKES).subList(0, Math.min(lookAlikes.getAsInt(), 2)));
      if (within) {
        levels.add(ADDED_WITHIN);
      }
    }
    return levels;
  }

  /**
   * A kind of body makes a body of a place, and another body of a body: "Heron University
   * Hospital". So does any word within a short name: "Heron State University".
   */
  private static boolean isAnotherBody(Evidence pair, int names, boolean within) {
    int shared = 0;
    for (Finding finding : pair.findings()) {
      shared |=
          finding.comparison() == names && finding.earlierWords() != 0
              ? (int) finding.laterWords()
              : 0;
    }
    boolean kindAsked =
        leftOver(pair, names, word -> word.laterWords() != 0)
            .filter(word -> word.place() != Leftover.Place.INSIDE)
            .anyMatch(
                word ->
                    word.kind() == Leftover.Kind.BODY || word.kind() == Leftover.Kind.INSTITUTION);
    return kindAsked || Integer.bitCount(shared) < (within ? 3 : 2);
  }

  private static Stream<Leftover> leftOver(Evidence pair, int names, Predicate<Finding> wanted) {
    return pair.findings().stream()
        .filter(one -> one.comparison() == names && wanted.test(one))
        .flatMap(one -> NameScale.leftover(one.level()).stream());
  }
}
