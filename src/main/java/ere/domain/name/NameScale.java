package ere.domain.name;

import ere.domain.compare.Level;
import ere.domain.compare.Scale;
import java.util.List;
import java.util.Optional;

/**
 * Every weight that a pair of names can get.
 *
 * <p>The bounds are what makes the rules hold, whatever the fitting finds. A word that is left over
 * never helps. Only the three rarest shared words earn, at most 13 bits with the legal form, so a
 * conflict, which starts from 1, never reaches the 14.2 that a match needs by default. Equal names
 * start from 12 and earn 3 at least, so they always do.
 */
@SuppressWarnings("EnumOrdinal") // the tables of levels are laid out by them
final class NameScale {
  private static final double AGREEING_BITS = 12;
  private static final double CONFLICT_BITS = 1;
  private static final double LEAST_BITS = -20;

  /** No word that says something is left over for nothing. */
  private static final double LEFT_OVER_BITS = -0.1;

  /** The bits from which a word is of the next grade of rarity. */
  private static final int[] RARITY_STEPS = {7, 9, Name.RARE_BITS, 13, 15};

  private static final List<String> RARITIES =
      List.of("very common", "common", "fairly common", "fairly rare", "rare", "very rare");

  private static final List<String> RANKS = List.of("", ", second rarest", ", third rarest");
  private static final double[] LEAST_BY_RANK = {3, 0, 0};
  private static final double[] MOST_BY_RANK = {8.5, 2.5, 1};

  /** The shares of sure matches below which a collection is of the next grade of cleanness. */
  private static final double[] SHARE_STEPS = {0.08, 0.04, 0.02};

  private static final List<String> COLLECTIONS = List.of("few", "very few", "hardly any");

  private static final List<String> CROWDS =
      List.of("one other", "two or three others", "many others");

  static final Scale SCALE = new Scale("name");

  static {
    addNameLevels();
  }

  private static final int[][] SHARED = shared();
  static final int SHARED_FURTHER = SCALE.fixed("a further word in both", 0);
  static final int ONLY_A_KIND = cost("all that they share is a kind of body", -4);
  static final int ONLY_A_FEW_LETTERS = cost("all that they share is a few letters", -1);
  private static final Pairing[] ALL_PAIRINGS = Pairing.values();
  private static final int[] PAIRINGS = pairings();
  static final int COMPANY_TRANSLATED = cost("a company's name is seldom translated", -2);
  static final int UNSUPPORTED = cost("no other rare word bears out the likeness", -1);

  private static final int[][] LEFT_OVER = leftOver();
  static final int LITTLE_SHARED = cost("little that is rare is shared", -1);
  static final int OWN_ACRONYM = cost("only in one name: its own acronym", -0.2);
  static final int FILLER = cost("only in one name: a title or filler", -0.3);
  static final int CODE = cost("only in one name: a ledger's code", -0.3);
  static final int SHARED_TOWN = cost("only in one name: the town that both give", -0.5);
  static final int ADDED_TO_BODY = cost("the words are added to the name of a body", -1);
  static final int ADDED_TO_COMPANY =
      cost("the other is a company's name, and complete as it is", -2);
  static final int ADDED_IN_COMPANY = cost("the added words are part of a company's name", -1);

  static final int SAME_FORM = SCALE.fitted("the same legal form", 0.5, 0, 1);
  static final int ONE_FORM = cost("a legal form in only one name", -0.2);
  static final int ONE_TELLING_FORM = cost("only in one name: a form that tells the kind", -1);

  /**
   * Labels by tax number follow a firm through a change of form, and miss its sister in another.
   */
  static final int OTHER_FORMS = SCALE.fitted("different legal forms", -8, LEAST_BITS, -8);

  static final int COMMON_MOVED = cost("common words are in another order", -0.5);
  static final int RARE_MOVED = cost("rare words are in another order", -2);
  static final int OTHER_PREPOSITIONS = cost("the prepositions differ", -0.5);

  private static final int[] WORDS_LEFT_AMID = amid("words are left over", -2);
  private static final int[] WRITTEN_OTHERWISE_AMID = amid("the names are written differently", -1);
  private static final int[] ELSEWHERE_AMID = amid("the addresses differ", -1.5);
  private static final int[] LOOK_ALIKES = lookAlikes();

  /** Just enough that a mention's own name counts where its other name fits no better. */
  static final int OTHER_NAME = SCALE.fixed("a former, trading or other name", -0.1);

  static {
    SCALE.order(ONE_TELLING_FORM, ONE_FORM);
    SCALE.order(OTHER_FORMS, ONE_TELLING_FORM);
  }

  static final List<Level> STARTS = SCALE.starts();
  static final List<Level> SHIPPED = SCALE.shipped();

  private NameScale() {}

  /** They come first, so that each is at its ordinal. */
  private static void addNameLevels() {
    for (NameLevel level : NameLevel.values()) {
      int at = level.ordinal();
      switch (level) {
        case SAME -> SCALE.fixed(level.label, AGREEING_BITS);
        case OFFICE_ADDED, MORE_AFTER, MORE_AFTER_BOTH, MORE_WORDS ->
            SCALE.order(
                SCALE.fitted(
                    level.label, AGREEING_BITS - 1 - at / 2.0, CONFLICT_BITS, AGREEING_BITS),
                at - 1);
        case DIFFERENT -> SCALE.fixed(level.label, -4.3);
        default -> SCALE.fixed(level.label, CONFLICT_BITS);
      }
    }
  }

  private static int cost(String label, double start) {
    return SCALE.fitted(label, start, LEAST_BITS, 0);
  }

  private static int[][] shared() {
    int[][] levels = new int[RANKS.size()][RARITIES.size()];
    for (int rank = 0; rank < levels.length; rank++) {
      for (int rarity = 0; rarity < RARITIES.size(); rarity++) {
        String label = "a %s word in both%s".formatted(RARITIES.get(rarity), RANKS.get(rank));
        double most = MOST_BY_RANK[rank];
        double least = LEAST_BY_RANK[rank];
        double start = least + 0.8 * (most - least) * rarity / RARITY_STEPS.length;
        levels[rank][rarity] = SCALE.fitted(label, start, least, most);
        if (rarity > 0) {
          SCALE.order(levels[rank][rarity - 1], levels[rank][rarity]);
        }
      }
    }
    return levels;
  }

  private static int[] pairings() {
    int[] levels = new int[Pairing.values().length];
    for (Pairing how : Pairing.values()) {
      levels[how.ordinal()] =
          how.bits == 0
              ? SCALE.fixed(how.label, 0)
              : SCALE.fitted(
                  how.label, how.bits, LEAST_BITS, how.isAcronym() ? MOST_BY_RANK[0] : 0);
    }
    return levels;
  }

  private static int[][] leftOver() {
    int[][] levels = new int[Leftover.Place.values().length][Leftover.Kind.values().length];
    for (Leftover.Place place : Leftover.Place.values()) {
      int[] here = levels[place.ordinal()];
      for (Leftover.Kind kind : Leftover.Kind.values()) {
        String label = "only in one name, %s: %s".formatted(place.label, kind.label);
        double start = place.bits + kind.bits * Math.min(1, -place.bits);
        here[kind.ordinal()] = SCALE.fitted(label, start, LEAST_BITS, LEFT_OVER_BITS);
      }
      SCALE.order(here[Leftover.Kind.RARE.ordinal()], here[Leftover.Kind.COMMON.ordinal()]);
    }
    return levels;
  }

  private static int[] amid(String doubt, double step) {
    return descending(
        COLLECTIONS.stream()
            .map(
                share -> "%s, and %s names here have come in two spellings".formatted(doubt, share))
            .toList(),
        step);
  }

  private static int[] lookAlikes() {
    return descending(
        CROWDS.stream().map(crowd -> "the shared words are also in the names of " + crowd).toList(),
        -1.5);
  }

  private static int[] descending(List<String> labels, double step) {
    int[] levels = new int[labels.size()];
    for (int i = 0; i < levels.length; i++) {
      levels[i] = cost(labels.get(i), step * (i + 1));
      if (i > 0) {
        SCALE.order(levels[i], levels[i - 1]);
      }
    }
    return levels;
  }

  /**
   * Of one of the shared words, given the bits of each. Of two equally rare, the first ranks
   * higher.
   */
  static int shared(int[] all, int own) {
    int bits = all[own];
    int rank = 0;
    for (int i = 0; i < all.length; i++) {
      rank += all[i] > bits || (all[i] == bits && i < own) ? 1 : 0;
    }
    int rarity = 0;
    while (rarity < RARITY_STEPS.length && bits >= RARITY_STEPS[rarity]) {
      rarity++;
    }
    return rank < SHARED.length ? SHARED[rank][rarity] : SHARED_FURTHER;
  }

  static int of(Pairing how) {
    return PAIRINGS[how.ordinal()];
  }

  static int of(Leftover word) {
    return LEFT_OVER[word.place().ordinal()][word.kind().ordinal()];
  }

  /** The word that a level says is left over, if it is such a level. */
  static Optional<Leftover> leftover(int level) {
    int kinds = Leftover.Kind.values().length;
    int at = level - LEFT_OVER[0][0];
    return at < 0 || at >= kinds * LEFT_OVER.length
        ? Optional.empty()
        : Optional.of(
            new Leftover(Leftover.Kind.values()[at % kinds], Leftover.Place.values()[at / kinds]));
  }

  /**
   * Whether two look-alikes might differ in this way, though no word that says something is left.
   */
  static boolean isDoubt(int level) {
    int pairing = level - PAIRINGS[0];
    if (pairing >= 0 && pairing < PAIRINGS.length) {
      return ALL_PAIRINGS[pairing].isInexact();
    }
    return level == OTHER_FORMS || level == RARE_MOVED || level == SHARED_TOWN || level == CODE;
  }

  /**
   * How a pair falls short of a sure match, which counts for more the cleaner its collection is.
   */
  enum Doubt {
    WORDS_LEFT,
    WRITTEN_OTHERWISE,
    ELSEWHERE
  }

  /** What a doubt costs where so small a share of names had a sure match; -1 for nothing. */
  static int amid(double share, Doubt doubt) {
    int grade = 0;
    while (grade < SHARE_STEPS.length && share < SHARE_STEPS[grade]) {
      grade++;
    }
    int[] levels =
        switch (doubt) {
          case WORDS_LEFT -> WORDS_LEFT_AMID;
          case WRITTEN_OTHERWISE -> WRITTEN_OTHERWISE_AMID;
          case ELSEWHERE -> ELSEWHERE_AMID;
        };
    return grade == 0 ? -1 : levels[grade - 1];
  }

  /** For one or more. */
  static int lookAlikes(int others) {
    return LOOK_ALIKES[others == 1 ? 0 : others <= 3 ? 1 : 2];
  }
}
