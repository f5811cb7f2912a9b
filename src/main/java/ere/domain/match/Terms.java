package ere.domain.match;

import ere.domain.text.Hashes;
import ere.domain.text.Longs;

/**
 * What the index records of a profile. Only incoming mentions need it, so it is kept apart.
 *
 * @param searchKeys the distinct keys under which the shortlist files and looks for the profile
 * @param unscopedKeys those of its comparisons, in no country
 * @param counted the terms whose {@link ere.domain.compare.Rarity} count a new profile raises by
 *     one
 * @param numbers the terms whose count rises by one for each cluster that holds them
 * @param names a term for each whole name, in no scope
 * @param signature a bit for each word, so that overlap can be ranked without reading the profile
 * @param scope the counted term of its first country, or 0
 * @param identities the counted terms that only a sure match shares: each whole name with its town
 */
@SuppressWarnings("ArrayRecordComponent") // never compared
public record Terms(
    long[] searchKeys,
    Longs unscopedKeys,
    long[] counted,
    long[] numbers,
    Longs names,
    long signature,
    long scope,
    long[] identities) {
  /** Bounds a search through many countries for a mention with many names. */
  private static final int MAX_KEYS_ABROAD = 8_192;

  /** Its search keys, those of further scopes, and some that already hold their scope. */
  Longs searchKeysAlsoIn(long[] scopes, Longs keys) {
    for (long further : scopes) {
      for (int i = 0; i < Math.min(unscopedKeys.size(), MAX_KEYS_ABROAD / scopes.length); i++) {
        keys.add(Hashes.combine(further, unscopedKeys.get(i)));
      }
    }
    for (long key : searchKeys) {
      keys.add(key);
    }
    return keys;
  }

  /** About how many words the profile's names have. */
  public int words() {
    return Long.bitCount(signature);
  }
}
