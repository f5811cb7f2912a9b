package ere.domain.address;

import ere.domain.text.Spelling;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Grades two addresses as a whole, since their parts mostly say the same thing. */
final class AddressJudge {
  private enum Distance {
    SAME_POST_CODE,
    SAME_TOWN,
    SAME_REGION,
    UNKNOWN,
    NEARBY,
    /** Other towns, with nothing to tell how far apart. */
    OTHER_TOWN,
    FAR
  }

  private AddressJudge() {}

  /** Null when the two have no part in common to compare. */
  static @Nullable AddressLevel level(Address a, Address b) {
    Distance distance = distance(a, b);
    boolean streets = both(a.street, b.street);
    boolean sameStreet = streets && isSameStreet(a.street, b.street);
    boolean sameNumber = sameStreet && WordLists.shared(a.numbers, b.numbers) > 0;
    // Every village has a "Main Street 1" for its hall, so in two towns it is a coincidence.
    return switch (distance) {
      case FAR -> AddressLevel.FAR;
      case OTHER_TOWN -> sameNumber ? AddressLevel.NEARBY : AddressLevel.OTHER_TOWN;
      case NEARBY -> sameNumber ? AddressLevel.SAME_STREET : AddressLevel.NEARBY;
      default -> {
        if (sameNumber || (both(a.box, b.box) && Arrays.equals(a.box, b.box))) {
          yield AddressLevel.SAME_BUILDING;
        }
        if (sameStreet) {
          yield both(a.numbers, b.numbers) ? AddressLevel.OTHER_NUMBER : AddressLevel.SAME_STREET;
        }
        yield streets ? otherStreet(distance, both(a.postCode, b.postCode)) : noStreet(distance);
      }
    };
  }

  private static AddressLevel otherStreet(Distance distance, boolean postCodes) {
    return switch (distance) {
      case SAME_POST_CODE -> AddressLevel.OTHER_STREET;
      case SAME_TOWN -> postCodes ? AddressLevel.OTHER_DISTRICT : AddressLevel.OTHER_STREET;
      default -> AddressLevel.OTHER_STREET_ONLY;
    };
  }

  private static @Nullable AddressLevel noStreet(Distance distance) {
    return switch (distance) {
      case SAME_POST_CODE -> AddressLevel.SAME_POST_CODE;
      case SAME_TOWN -> AddressLevel.SAME_TOWN;
      case SAME_REGION -> AddressLevel.SAME_REGION;
      default -> null;
    };
  }

  private static boolean isSameStreet(byte[] a, byte[] b) {
    return Arrays.equals(a, b)
        || WordLists.shared(a, b) >= Math.min(2, Math.min(WordLists.size(a), WordLists.size(b)))
        || WordLists.lastWordKey(a) == WordLists.lastWordKey(b)
        || WordLists.key(a) == WordLists.key(b);
  }

  private static Distance distance(Address a, Address b) {
    boolean codes = both(a.postCode, b.postCode);
    int codePrefix = prefix(a.postCode, b.postCode);
    if (codes && isSameCode(a.postCode, b.postCode, codePrefix)) {
      return Distance.SAME_POST_CODE;
    }
    int nutsDepth = Math.min(a.nuts.length, b.nuts.length);
    boolean otherRegion = prefix(a.nuts, b.nuts) < nutsDepth;
    boolean sameProvince = nutsDepth == 5 && !otherRegion;
    boolean towns = both(a.town, b.town);
    if (towns && isSameTown(a, b, codes)) {
      // Towns share names. One code that disagrees is more often a slip, or a revision of NUTS.
      boolean namesake =
          codes && codePrefix < 2 && (otherRegion || (codePrefix == 0 && nutsDepth == 0));
      return namesake ? Distance.FAR : Distance.SAME_TOWN;
    }
    if (codes || towns) {
      if (codePrefix >= 2 || sameProvince) {
        return towns ? Distance.NEARBY : Distance.SAME_REGION;
      }
      return codes || (otherRegion && NutsVersions.comparable(a.nuts, b.nuts))
          ? Distance.FAR
          : Distance.OTHER_TOWN;
    }
    if (otherRegion && NutsVersions.comparable(a.nuts, b.nuts)) {
      return Distance.FAR;
    }
    return sameProvince ? Distance.SAME_REGION : Distance.UNKNOWN;
  }

  /**
   * "Frankfurt" is "Frankfurt am Main", but with its own post code "Maizières-lès-Metz" is not
   * Metz.
   */
  private static boolean isSameTown(Address a, Address b, boolean otherCodes) {
    if (otherCodes && a.town[0] != b.town[0]) {
      return false;
    }
    // Short names one letter apart are more often two towns than a slip.
    boolean mayBeSlip = a.town.length != b.town.length || a.town.length >= 9;
    return a.townKey() == b.townKey() || (mayBeSlip && WordLists.oneHoldsOther(a.town, b.town));
  }

  /** Also with the leading zero that a spreadsheet dropped, or an extension such as ZIP+4. */
  private static boolean isSameCode(byte[] a, byte[] b, int prefix) {
    byte[] longer = a.length < b.length ? b : a;
    byte[] shorter = a.length < b.length ? a : b;
    return (prefix == shorter.length && (prefix > 3 || a.length == b.length))
        || (longer[0] == '0'
            && Arrays.equals(longer, 1, longer.length, shorter, 0, shorter.length));
  }

  private static int prefix(byte[] a, byte[] b) {
    return Spelling.commonPrefix(a, 0, a.length, b, 0, b.length);
  }

  private static boolean both(byte[] a, byte[] b) {
    return a.length > 0 && b.length > 0;
  }
}
