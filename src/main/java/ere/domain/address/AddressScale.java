package ere.domain.address;

import static ere.domain.address.AddressLevel.OTHER_DISTRICT;
import static ere.domain.address.AddressLevel.OTHER_STREET;
import static ere.domain.address.AddressLevel.OTHER_TOWN;

import ere.domain.compare.Level;
import ere.domain.compare.NameAgreement;
import ere.domain.compare.NameAgreement.Extent;
import ere.domain.compare.NameAgreement.Reach;
import ere.domain.compare.Scale;
import ere.domain.compare.Verdict;
import java.util.ArrayList;
import java.util.List;

/**
 * What an address weighs beside a name. A close one confirms the names as far as they agree, and
 * repairs no conflict, since related bodies often share a building. What a distant one costs
 * depends on how far a body of that name reaches.
 */
@SuppressWarnings("EnumOrdinal") // the table of levels is laid out by them
final class AddressScale {
  private static final double MOST_BITS = 6;

  /** Enough to part the rarest equal names. A rule, since the labelled sets hold few namesakes. */
  private static final double NAMESAKE_BITS = -14;

  /**
   * An address that starts lower than this speaks against the members of a cluster that lack one.
   */
  private static final double CONTRADICTING_BITS = -6;

  static final Scale SCALE = new Scale("address");
  private static final List<AddressLevel> DISTANCES = new ArrayList<>();

  /** By distance, and then by the names' extent where it is close, and else by their reach. */
  private static final int[][] LEVELS =
      new int[AddressLevel.values().length][Reach.values().length];

  static {
    for (AddressLevel distance : AddressLevel.values()) {
      if (isClose(distance)) {
        addClose(distance);
      } else {
        addDistant(distance);
      }
    }
  }

  private static final List<Level> STARTS = SCALE.starts();
  static final List<Level> SHIPPED = SCALE.shipped();

  private AddressScale() {}

  private static boolean isClose(AddressLevel distance) {
    return distance.compareTo(OTHER_STREET) <= 0;
  }

  private static void addClose(AddressLevel distance) {
    int row = distance.ordinal();
    for (Extent extent : Extent.values()) {
      int column = extent.ordinal();
      double bits = distance == OTHER_STREET ? 0 : distance.nearness - 1;
      int level =
          switch (extent) {
            case WHOLE -> SCALE.fitted(distance.label, bits, 0, MOST_BITS);
            case WITH_MORE_AFTER ->
                SCALE.fitted(distance.label + ", and more after a name", bits, 0, MOST_BITS);
            case PARTIAL ->
                SCALE.fitted(
                    distance.label + ", for names that partly agree", bits / 2, 0, MOST_BITS);
            case CONFLICT ->
                SCALE.fixed(distance.label + ", which cannot make up for the names", 0);
          };
      DISTANCES.add(distance);
      LEVELS[row][column] = level;
      if (column > 0) {
        SCALE.order(level, LEVELS[row][column - 1]);
      }
      if (row > 0) {
        SCALE.order(level, LEVELS[row - 1][column]);
      }
    }
  }

  private static void addDistant(AddressLevel distance) {
    int row = distance.ordinal();
    for (Reach reach : Reach.values()) {
      String label = distance.label + whose(reach);
      boolean namesake =
          distance.compareTo(OTHER_TOWN) >= 0 && reach.compareTo(Reach.OWN_TOWN) <= 0;
      int level =
          namesake
              ? SCALE.fixed(label, NAMESAKE_BITS)
              : SCALE.fitted(label, start(distance, reach), NAMESAKE_BITS, 0);
      DISTANCES.add(distance);
      LEVELS[row][reach.ordinal()] = level;
      if (distance.compareTo(OTHER_TOWN) >= 0) {
        SCALE.order(level, LEVELS[row - 1][reach.ordinal()]);
      }
    }
  }

  private static String whose(Reach reach) {
    return switch (reach) {
      case NEIGHBOURHOOD -> ", for a school, church, club or the like";
      case TOWN -> ", for a name that other towns have too";
      case TERRITORY -> ", for a county or municipality";
      case OWN_TOWN -> ", for a body named after its town";
      case BRAND -> ", for a name of one coined word";
      case LONG_NAME -> ", for a long name";
      case COMPANY -> ", for a company with a name of its own";
      case WIDE -> ", for a regional or national body";
    };
  }

  private static double start(AddressLevel distance, Reach reach) {
    double far =
        switch (reach) {
          case NEIGHBOURHOOD, TOWN, OWN_TOWN -> NAMESAKE_BITS;
          case TERRITORY -> -9;
          case BRAND, LONG_NAME -> -5;
          case COMPANY, WIDE -> -3;
        };
    return switch (distance) {
      case OTHER_TOWN, FAR -> far;
      case NEARBY -> far * 0.6;
      default -> reach == Reach.NEIGHBOURHOOD ? far * 0.6 : -1;
    };
  }

  static int level(AddressLevel distance, NameAgreement names) {
    return LEVELS[distance.ordinal()][
        isClose(distance) ? names.extent().ordinal() : names.reach().ordinal()];
  }

  static AddressLevel distance(int level) {
    return DISTANCES.get(level);
  }

  static Verdict verdict(int level) {
    if (STARTS.get(level).weight() < CONTRADICTING_BITS) {
      return Verdict.CONTRADICTS;
    }
    return distance(level).compareTo(OTHER_DISTRICT) <= 0 ? Verdict.CONFIRMS : Verdict.OPEN;
  }
}
