package ere.domain.compare;

/** How often a term, such as a word of a name, occurred in the mentions before this one. */
@FunctionalInterface
public interface Rarity {
  /** Nothing was seen yet. */
  Rarity NONE = term -> 0;

  int count(long term);

  /** Says that a count is about to be asked for, so that several can wait for memory together. */
  default void prefetch(long term) {}
}
