package ere.domain.address;

import ere.domain.measure.Measure;
import java.util.Arrays;
import java.util.List;

/** How two addresses agree, the best first. What that means for a name is left to the trees. */
public enum AddressLevel {
  SAME_BUILDING("same street and number", 10),
  SAME_STREET("same street, a number is missing", 9),
  OTHER_NUMBER("same street, another number", 9),
  SAME_POST_CODE("same post code, a street is missing", 8),
  SAME_TOWN("same town, a street is missing", 7),
  OTHER_STREET("same town, another street", 6),
  OTHER_DISTRICT("same town, another street and post code", 5),
  SAME_REGION("same region, a town is missing", 4),
  OTHER_STREET_ONLY("another street, a town is missing", 3),
  NEARBY("a town nearby", 2),
  OTHER_TOWN("another town", 1),
  FAR("a distant town", 0),
  /** A rule, since the labelled sets hold few namesakes. No tree adds to it. */
  NAMESAKE("another town, for a name that others have too", 0);

  private final String label;

  /** Its grade of {@link Measure#CLOSENESS}. */
  final int closeness;

  AddressLevel(String label, int closeness) {
    this.label = label;
    this.closeness = closeness;
  }

  /** How many grades closer it is than one region, which says about as much as no address. */
  public int nearness() {
    return closeness - SAME_REGION.closeness;
  }

  public static List<String> labels() {
    return Arrays.stream(values()).map(level -> level.label).toList();
  }
}
