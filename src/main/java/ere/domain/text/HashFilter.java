package ere.domain.text;

/** A bit for each of some hashes. About one other hash in ten passes for one of them. */
final class HashFilter {
  private static final int BITS_A_HASH = 16;

  private final long[] bits;
  private final int shift;

  HashFilter(int hashes) {
    int size = Integer.highestOneBit(Math.max(Long.SIZE, BITS_A_HASH * hashes));
    bits = new long[size / Long.SIZE];
    shift = Long.SIZE - Integer.numberOfTrailingZeros(size);
  }

  /** Only its top bits count. */
  void add(long hash) {
    int bit = (int) (hash >>> shift);
    bits[bit >>> 6] |= 1L << bit;
  }

  boolean mayHold(long hash) {
    int bit = (int) (hash >>> shift);
    return (bits[bit >>> 6] >>> bit & 1) != 0;
  }
}
