package ere.domain.match;

/** What the index records of a profile. Only incoming mentions need it, so it is kept apart. */
public final class Terms {
  private final long[] searchKeys;
  private final long[] counted;
  private final long signature;

  Terms(long[] searchKeys, long[] counted, long signature) {
    this.searchKeys = searchKeys;
    this.counted = counted;
    this.signature = signature;
  }

  /** The distinct keys under which the shortlist files and looks for the profile. */
  public long[] searchKeys() {
    return searchKeys;
  }

  /** The terms whose {@link ere.domain.compare.Rarity} count a new profile raises by one. */
  public long[] counted() {
    return counted;
  }

  /** A bit for each word, so that overlap can be ranked without reading the profile. */
  public long signature() {
    return signature;
  }
}
