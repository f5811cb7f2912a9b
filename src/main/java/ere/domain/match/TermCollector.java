package ere.domain.match;

import ere.domain.compare.Counts;
import ere.domain.compare.TermSink;
import ere.domain.text.Hashes;
import ere.domain.text.Longs;

/** Gathers one profile's terms, each salted with the scopes (the countries) that it is in. */
final class TermCollector implements TermSink {
  /** Bounds the keys of a mention with many names and many addresses. */
  private static final int MAX_PLACED_NAMES = 64;

  private final long[] scopes;
  private final Longs unscoped = new Longs();
  private final Longs counted = new Longs();
  private final Longs numbers = new Longs();
  private final Longs names = new Longs();
  private final Longs identities = new Longs(1);
  private final Longs places = new Longs();
  private long signature;

  TermCollector(long[] scopes) {
    this.scopes = scopes;
    for (long scope : scopes) {
      counted.add(scope);
    }
  }

  @Override
  public void word(long term) {
    commonWord(term);
    countedKey(term);
  }

  private void countedKey(long term) {
    key(term);
    for (long scope : scopes) {
      counted.add(Hashes.combine(scope, term));
    }
  }

  @Override
  public void commonWord(long term) {
    signature |= 1L << Hashes.mix(term);
  }

  @Override
  public void key(long term) {
    unscoped.add(term);
  }

  @Override
  public void wholeName(long term, int town) {
    countedKey(term);
    names.add(term);
    if (scopes.length > 0) {
      long identity = Hashes.combine(scopes[0], town == 0 ? term : Hashes.combine(~term, town));
      identities.add(identity);
      counted.add(identity);
    }
  }

  @Override
  public void place(long term) {
    places.add(term);
  }

  @Override
  public void number(long term) {
    for (long scope : scopes) {
      numbers.add(Counts.holdersTerm(scope, term));
    }
  }

  @Override
  public void count(long term) {
    counted.add(term);
  }

  /**
   * @param keys search keys that already hold their scope
   */
  Terms terms(Longs keys) {
    int pairs = Math.min(names.size() * places.size(), MAX_PLACED_NAMES);
    for (int i = 0; i < pairs; i++) {
      key(Hashes.combine(names.get(i % names.size()), places.get(i / names.size())));
    }
    for (long scope : scopes) {
      for (int i = 0; i < unscoped.size(); i++) {
        keys.add(Hashes.combine(scope, unscoped.get(i)));
      }
    }
    return new Terms(
        keys.toArray(),
        unscoped,
        counted.toArray(),
        numbers.toArray(),
        names,
        signature,
        scopes.length == 0 ? 0 : scopes[0],
        identities.toArray());
  }
}
