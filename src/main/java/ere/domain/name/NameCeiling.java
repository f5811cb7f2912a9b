package ere.domain.name;

import ere.domain.compare.Model;

/**
 * The most that two conflicting names can weigh: their level, and what their shared words and legal
 * form earn. All else that a {@link NameAccount} would find is a cost.
 *
 * @param pairedWords the words of the incoming name that found a partner
 */
@SuppressWarnings("EnumOrdinal") // a name's level is its position in the enum
public record NameCeiling(double bits, int pairedWords) {
  private static final NameCeiling NONE = new NameCeiling(Double.POSITIVE_INFINITY, 0);

  /** Infinite unless each mention has one name, and the two conflict. */
  public static NameCeiling of(Name[] incoming, Name[] stored, Model model, int comparison) {
    if (incoming.length != 1 || stored.length != 1) {
      return NONE;
    }
    boolean first = incoming[0].precedes(stored[0]);
    Alignment words =
        first ? new Alignment(incoming[0], stored[0]) : new Alignment(stored[0], incoming[0]);
    if (words.pairs.isEmpty()) {
      return new NameCeiling(model.weight(comparison, NameLevel.DIFFERENT.ordinal()), 0);
    }
    NameLevel conflict =
        Conflicts.of(
            words, Side.of(words.a, words.restA, words.b), Side.of(words.b, words.restB, words.a));
    // A register may make up for a name that holds the other.
    if (conflict == null || conflict.holdsTheOther()) {
      return NONE;
    }
    double most = model.weight(comparison, conflict.ordinal());
    int[] bits = words.bitsOfPairs();
    int paired = 0;
    for (int i = 0; i < bits.length; i++) {
      Alignment.Pair pair = words.pairs.get(i);
      Pairing how = pair.how();
      paired |= pair.inB() == 0 ? 0 : first ? pair.inA() : pair.inB();
      most +=
          model.weight(comparison, how.isAcronym() ? NameScale.of(how) : NameScale.shared(bits, i));
    }
    boolean forms = (words.a.forms & words.b.forms) != 0;
    most += forms ? Math.max(0, model.weight(comparison, NameScale.SAME_FORM)) : 0;
    return new NameCeiling(most, paired);
  }
}
