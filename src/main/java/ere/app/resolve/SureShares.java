package ere.app.resolve;

import ere.app.resolve.OffHeapTables.LongMap;
import ere.domain.compare.Rarity;
import ere.domain.match.Terms;

/**
 * For each country, the share of its recent distinct profiles that had a sure match: an earlier one
 * with the same words, in the same town. It is a percent or so in a register, and a tenth or more
 * in a list of typed names, and so tells how likely two names that nearly agree are to be one
 * body's.
 *
 * <p>It depends on the profiles and their order alone, so a replay finds it again, and a repeat
 * does not move it.
 */
public final class SureShares {
  /** A collection is taken for typed names until it shows otherwise. */
  private static final double AT_FIRST = 0.15;

  /** The profiles that the first value counts for. */
  private static final int FIRST_PROFILES = 40;

  /** About so many of the latest count, should a register be followed by a ledger. */
  private static final int RECENT_PROFILES = 2_000;

  private final LongMap shares;

  SureShares(OffHeapTables tables) {
    shares = tables.newMap();
  }

  /** In the country of a profile. */
  public double of(Terms profile) {
    long bits = shares.get(profile.scope());
    return bits == 0 ? AT_FIRST : Double.longBitsToDouble(bits);
  }

  /** For a new profile, before its terms are counted. */
  void note(Terms profile, Rarity earlier) {
    long[] identities = profile.identities();
    if (identities.length == 0) {
      return;
    }
    int sure = 0;
    for (long identity : identities) {
      sure |= earlier.count(identity) > 0 ? 1 : 0;
    }
    int profiles = Math.min(FIRST_PROFILES + earlier.count(profile.scope()), RECENT_PROFILES);
    double share = of(profile);
    shares.put(profile.scope(), Double.doubleToLongBits(share + (sure - share) / profiles));
  }
}
