package ere.domain.address;

/**
 * How two addresses agree, the best first. {@link AddressScale} says what that means for a name.
 */
enum AddressLevel {
  SAME_BUILDING("same street and number", 6),
  SAME_STREET("same street, a number is missing", 5),
  OTHER_NUMBER("same street, another number", 5),
  SAME_POST_CODE("same post code, a street is missing", 4),
  SAME_TOWN("same town, a street is missing", 3),
  OTHER_STREET("same town, another street", 2),
  OTHER_DISTRICT("same town, another street and post code", 1),
  SAME_REGION("same region, a town is missing", 0),
  OTHER_STREET_ONLY("another street, a town is missing", -1),
  NEARBY("a town nearby", -2),
  OTHER_TOWN("another town", -3),
  FAR("a distant town", -4);

  final String label;
  final int nearness;

  AddressLevel(String label, int nearness) {
    this.label = label;
    this.nearness = nearness;
  }
}
