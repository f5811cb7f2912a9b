package ere.domain.match;

import ere.domain.text.Hashes;
import ere.domain.text.Longs;

/** What the index records of a profile. Only incoming mentions need it, so it is kept apart. */
public final class Terms {
  /** Bounds a search through many countries for a mention with many names. */
  private static final int MAX_KEYS_ABROAD = 8_192;

  private final long[] searchKeys;
  private final Longs unscopedKeys;
  private final long[] counted;
  private final long[] numbers;
  private final Longs names;
  private final long signature;
  private final long scope;
  private final long[] identities;

  Terms(
      long[] searchKeys,
      Longs unscopedKeys,
      long[] counted,
      long[] numbers,
      Longs names,
      long signature,
      long scope,
      long[] identities) {
    this.searchKeys = searchKeys;
    this.unscopedKeys = unscopedKeys;
    this.counted = counted;
    this.numbers = numbers;
    this.names = names;
    this.signature = signature;
    this.scope = scope;
    this.identities = identities;
  }

  /** With the search keys of further scopes, and with some that already hold their scope. */
  Terms alsoIn(long[] scopes, Longs keys) {
    for (long further : scopes) {
      for (int i = 0; i < Math.min(unscopedKeys.size(), MAX_KEYS_ABROAD / scopes.length); i++) {
        keys.add(Hashes.combine(further, unscopedKeys.get(i)));
      }
    }
    for (long key : searchKeys) {
      keys.add(key);
    }
    return new Terms(
        keys.toArray(), unscopedKeys, counted, numbers, names, signature, scope, identities);
  }

  /** The distinct keys under which the shortlist files and looks for the profile. */
  public long[] searchKeys() {
    return searchKeys;
  }

  /** The terms whose {@link ere.domain.compare.Rarity} count a new profile raises by one. */
  public long[] counted() {
    return counted;
  }

  /** The terms whose count rises by one for each cluster that holds them. */
  public long[] numbers() {
    return numbers;
  }

  /** A term for each whole name, in no scope. */
  public long[] names() {
    return names.toArray();
  }

  /** The counted term of its first country, or 0. */
  public long scope() {
    return scope;
  }

  /** Those of the counted terms that only a sure match shares: each whole name with its town. */
  public long[] identities() {
    return identities;
  }

  /** About how many words the profile's names have. */
  public int words() {
    return Long.bitCount(signature);
  }

  /** A bit for each word, so that overlap can be ranked without reading the profile. */
  public long signature() {
    return signature;
  }
}
