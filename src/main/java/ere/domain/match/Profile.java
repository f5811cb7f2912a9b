package ere.domain.match;

/** A mention as blocking and scoring see it. Mentions with equal bytes always score alike. */
public final class Profile {
  private final byte[] bytes;
  final long[][] exact;
  final byte[][][] normalised;
  final Object[] features;

  Profile(byte[] bytes, long[][] exact, byte[][][] normalised, Object[] features) {
    this.bytes = bytes;
    this.exact = exact;
    this.normalised = normalised;
    this.features = features;
  }

  /** The form that is stored. Not to be changed. */
  public byte[] bytes() {
    return bytes;
  }
}
