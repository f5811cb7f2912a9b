package ere.domain.compare;

/** How often a term, such as a word of a name, occurred in the mentions before this one. */
@FunctionalInterface
public interface Rarity {
  /** Nothing was seen yet. */
  Rarity NONE = term -> 0;

  int count(long term);
}
