package ere.domain.match;

import ere.domain.compare.Comparison;
import ere.domain.mention.Countries;
import ere.domain.text.Hashes;
import ere.domain.text.Longs;
import java.util.Arrays;
import java.util.function.LongPredicate;

/**
 * The fields on which every blocking rule needs equality: by default, the country. Keys and counts
 * are salted with them, so no pair crosses them.
 *
 * <p>Profiles with no country are filed as a country of their own, which borders on all others: a
 * search from there goes through every country in use, and a search from a country also goes there
 * once it is in use. So nothing is filed twice, and data that has its countries pays one look-up.
 */
final class Scopes {
  private static final long[] NO_COUNTRY = {Hashes.of("")};
  private static final long[] NOWHERE = {};

  private final long seed;
  private final int[] fields;

  /** The position of the country among a profile's exact fields; -1 if it is not among ours. */
  private final int countryField;

  private static final class Known {
    static final long[] COUNTRIES =
        Countries.all().stream().mapToLong(Hashes::of).sorted().toArray();
  }

  Scopes(long seed, int[] fields, int countryField) {
    this.seed = seed;
    this.fields = fields;
    this.countryField =
        Arrays.stream(fields).anyMatch(field -> field == countryField) ? countryField : -1;
  }

  boolean lacksCountry(Profile profile) {
    return countryField >= 0 && profile.exact[countryField].length == 0;
  }

  /** The countries under which a profile is filed. */
  long[] home(Profile profile) {
    if (countryField < 0) {
      return NOWHERE;
    }
    return lacksCountry(profile) ? NO_COUNTRY : profile.exact[countryField];
  }

  /**
   * The other countries in which a profile is searched for.
   *
   * @param inUse whether a stored profile has this {@link #mark}
   */
  long[] abroad(Profile profile, LongPredicate inUse) {
    if (lacksCountry(profile)) {
      Longs used = new Longs();
      for (long country : Known.COUNTRIES) {
        if (inUse.test(mark(country))) {
          used.add(country);
        }
      }
      return used.toArray();
    }
    return countryField >= 0 && inUse.test(mark(NO_COUNTRY[0])) && hasKnownCountry(profile)
        ? NO_COUNTRY
        : NOWHERE;
  }

  /**
   * The term that counts a country's profiles. It is the scope, where that is the country alone.
   */
  long mark(long country) {
    return Hashes.combine(seed, country);
  }

  /** Whether the two count as equal on one of the exact fields. */
  boolean agree(Profile one, Profile other, int field) {
    return Longs.meet(one.exact[field], other.exact[field])
        || (field == countryField && (borders(one, other) || borders(other, one)));
  }

  private boolean borders(Profile one, Profile other) {
    return lacksCountry(one) && (lacksCountry(other) || hasKnownCountry(other));
  }

  private boolean hasKnownCountry(Profile profile) {
    for (long country : profile.exact[countryField]) {
      if (Arrays.binarySearch(Known.COUNTRIES, country) >= 0) {
        return true;
      }
    }
    return false;
  }

  long[] of(Profile profile) {
    return of(profile, home(profile));
  }

  /** The scopes that the profile would have in these countries. */
  long[] of(Profile profile, long[] countries) {
    return groups(profile, countries, seed, fields);
  }

  /** The scopes whose counts judge a pair. */
  long[] ofPair(Profile incoming, Profile stored) {
    return of(incoming, home(lacksCountry(incoming) ? stored : incoming));
  }

  /** The values of an exact field, were the profile in these countries. */
  long[] values(Profile profile, long[] countries, int field) {
    return field == countryField ? countries : profile.exact[field];
  }

  /** A hash for each combination of some fields' values, were the profile in these countries. */
  long[] groups(Profile profile, long[] countries, long salt, int[] same) {
    if (same.length == 1 && values(profile, countries, same[0]).length == 1) {
      return new long[] {Hashes.combine(salt, values(profile, countries, same[0])[0])};
    }
    long[] groups = {salt};
    int most = Math.max(Comparison.MAX_COMPARED, countries.length);
    for (int field : same) {
      long[] values = values(profile, countries, field);
      long[] next = new long[Math.min(groups.length * values.length, most)];
      for (int i = 0; i < next.length; i++) {
        next[i] = Hashes.combine(groups[i / values.length], values[i % values.length]);
      }
      groups = next;
    }
    return groups;
  }
}
