package ere.domain.compare;

import ere.domain.compare.Evidence.Finding;
import java.util.AbstractList;
import java.util.Arrays;
import java.util.Objects;

/**
 * A growing list of findings, at two longs each. A bite keeps tens of thousands until its commit,
 * which as objects the collector would have to copy.
 */
public final class Findings extends AbstractList<Finding> {
  /** Words take the low bits of each long. Above them stand the level, and the comparison. */
  private static final int WORD_BITS = 48;

  private static final long WORDS = (1L << WORD_BITS) - 1;

  private long[] packed;
  private int size;

  public Findings(int room) {
    packed = new long[2 * room];
  }

  public Findings add(int comparison, int level, long earlierWords, long laterWords) {
    if (2 * size == packed.length) {
      packed = Arrays.copyOf(packed, 4 * size + 2);
    }
    packed[2 * size] = (long) level << WORD_BITS | earlierWords;
    packed[2 * size++ + 1] = (long) comparison << WORD_BITS | laterWords;
    return this;
  }

  /** A new list of these and then those. */
  public Findings and(Findings further) {
    Findings all = new Findings(size + further.size);
    System.arraycopy(packed, 0, all.packed, 0, 2 * size);
    System.arraycopy(further.packed, 0, all.packed, 2 * size, 2 * further.size);
    all.size = size + further.size;
    return all;
  }

  @Override
  public Finding get(int index) {
    Objects.checkIndex(index, size);
    return new Finding(comparison(index), level(index), earlierWords(index), laterWords(index));
  }

  /** This and the next three read a finding without making one, for what is done to every pair. */
  public int comparison(int index) {
    return (int) (packed[2 * index + 1] >>> WORD_BITS);
  }

  public int level(int index) {
    return (int) (packed[2 * index] >>> WORD_BITS);
  }

  public long earlierWords(int index) {
    return packed[2 * index] & WORDS;
  }

  public long laterWords(int index) {
    return packed[2 * index + 1] & WORDS;
  }

  @Override
  public int size() {
    return size;
  }
}
