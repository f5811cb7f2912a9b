package ere.domain.compare;

/** How often a term, such as a word of a name, occurred in the mentions before this one. */
@FunctionalInterface
public interface Rarity {
  /** Nothing was seen yet. */
  Rarity NONE = term -> 0;

  int count(long term);

  /**
   * Says that the counts of the first terms are wanted next, so that they can be loaded together.
   */
  default void prefetch(long[] terms, int count) {}
}
