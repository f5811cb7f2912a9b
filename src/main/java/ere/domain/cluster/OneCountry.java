package ere.domain.cluster;

import java.util.List;
import java.util.function.ToIntFunction;

/** Lets a mention with no country match in one country at most. */
public final class OneCountry {
  /** In place of the number of a country. */
  public static final int NONE = 0;

  /** Matches closer than this are a toss-up. */
  private static final double TIED_BITS = 1;

  private OneCountry() {}

  static boolean differ(int country, int other) {
    return country != other && country != NONE && other != NONE;
  }

  /**
   * Leaves out the matches in any country but the best one's, and those too if another country's
   * match is as good. Near misses stay.
   *
   * @param countryOf a number for the country of the cluster that a link leads to
   */
  public static List<Link> keep(
      List<Link> bestFirst, double threshold, ToIntFunction<Link> countryOf) {
    List<Link> matches =
        bestFirst.stream()
            .takeWhile(link -> link.probability() >= threshold)
            .filter(link -> countryOf.applyAsInt(link) != NONE)
            .toList();
    if (matches.size() < 2) {
      return bestFirst;
    }
    Link best = matches.get(0);
    int country = countryOf.applyAsInt(best);
    boolean tied =
        matches.stream()
            .takeWhile(link -> link.weight() > best.weight() - TIED_BITS)
            .anyMatch(link -> countryOf.applyAsInt(link) != country);
    return bestFirst.stream()
        .filter(
            link ->
                link.probability() < threshold
                    || countryOf.applyAsInt(link) == NONE
                    || (!tied && countryOf.applyAsInt(link) == country))
        .toList();
  }
}
