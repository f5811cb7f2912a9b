package ere.domain.match;

import ere.domain.compare.TermSink;
import ere.domain.encoding.Hashes;
import ere.domain.encoding.Longs;

/** Gathers one profile's terms, each salted with the scopes (the countries) that it is in. */
final class TermCollector implements TermSink {
  /** Bounds the keys of a mention with many names and many addresses. */
  private static final int MAX_PLACED_NAMES = 64;

  private final long[] scopes;
  private final Longs keys = new Longs();
  private final Longs counted = new Longs();
  private final Longs names = new Longs();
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
    for (long scope : scopes) {
      long scoped = Hashes.combine(scope, term);
      keys.add(scoped);
      counted.add(scoped);
    }
  }

  @Override
  public void commonWord(long term) {
    signature |= 1L << Hashes.mix(term);
  }

  @Override
  public void key(long term) {
    for (long scope : scopes) {
      keys.add(Hashes.combine(scope, term));
    }
  }

  @Override
  public void wholeName(long term) {
    countedKey(term);
    names.add(term);
  }

  @Override
  public void place(long term) {
    places.add(term);
  }

  /** A key that already holds its scope. */
  void scopedKey(long key) {
    keys.add(key);
  }

  Terms terms() {
    int pairs = Math.min(names.size() * places.size(), MAX_PLACED_NAMES);
    for (int i = 0; i < pairs; i++) {
      key(Hashes.combine(names.get(i % names.size()), places.get(i / names.size())));
    }
    return new Terms(keys.toArray(), counted.toArray(), signature);
  }
}
