package ere.domain.compare;

import ere.domain.text.Hashes;

/** What the earlier mentions of one scope, which by default is a country, have held. */
public record Counts(Rarity rarity, long scope) {
  /** The earlier profiles that hold a term given to {@link TermSink#word}. */
  public int count(long term) {
    return rarity.count(Hashes.combine(scope, term));
  }

  /** The clusters that hold a term given to {@link TermSink#number}. */
  public int holders(long number) {
    return rarity.count(holdersTerm(scope, number));
  }

  /** The term under which those are counted. */
  public static long holdersTerm(long scope, long number) {
    return Hashes.combine(~scope, number);
  }
}
