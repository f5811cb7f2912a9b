package ere.domain.identifier;

import ere.domain.text.Hashes;
import java.util.Arrays;
import java.util.function.LongPredicate;

/** What the numbers of two mentions say together. Each side has at most 32, one for each bit. */
final class NumberPair {
  enum Finding {
    SAME,
    /** Only a number that a VAT group, or a namesake at another court, may have too. */
    SHAREABLE,
    DIFFERENT,
    /** Only a number that has lost its weight. */
    HELD_BY_MANY,
    NOTHING
  }

  private static final long NO_SCHEME = Hashes.of("");

  private final Numbers left;
  private final Numbers right;

  /** The numbers that can contradict nothing: those that both hold, and those that many do. */
  private int leftSpent;

  private int rightSpent;

  private boolean same;
  private boolean shareable;
  private boolean heldByMany;
  private boolean otherCourt;

  NumberPair(Numbers left, Numbers right, LongPredicate isHeldByMany) {
    this.left = left;
    this.right = right;
    int leftCommon = common(left, isHeldByMany);
    int rightCommon = common(right, isHeldByMany);
    leftSpent = leftCommon;
    rightSpent = rightCommon;
    for (int i = 0; i < left.size(); i++) {
      for (int j = 0; j < right.size(); j++) {
        if (left.keys[i] == right.keys[j]) {
          leftSpent |= 1 << i;
          rightSpent |= 1 << j;
          noteEqual(i, j, (leftCommon >>> i & 1) != 0 || (rightCommon >>> j & 1) != 0);
        }
      }
    }
  }

  private static int common(Numbers numbers, LongPredicate isHeldByMany) {
    int common = 0;
    for (int i = 0; i < numbers.size(); i++) {
      common |= isHeldByMany.test(numbers.heldKey(i)) ? 1 << i : 0;
    }
    return common;
  }

  private void noteEqual(int i, int j, boolean common) {
    byte[] court = left.courts[i];
    byte[] theirs = right.courts[j];
    if (court.length > 0 && theirs.length > 0 && !Arrays.equals(court, theirs)) {
      otherCourt = true;
    } else if (common) {
      heldByMany = true;
    } else if (either(i, j, Holder.COURT)
        ? court.length > 0 && Arrays.equals(court, theirs)
        : either(i, j, Holder.ENTITY) || !either(i, j, Holder.GROUP)) {
      same = true;
    } else {
      shareable = true;
    }
  }

  private boolean either(int i, int j, Holder holder) {
    return left.holders[i] == holder || right.holders[j] == holder;
  }

  /**
   * An entity has one number in a register, so two of them outweigh any number that is shared. It
   * may have several VAT numbers, so two of those count only where none is.
   */
  Finding finding() {
    boolean otherVat = false;
    boolean otherShape = false;
    for (int i = 0; i < left.size(); i++) {
      for (int j = 0; j < right.size() && (leftSpent >>> i & 1) == 0; j++) {
        if ((rightSpent >>> j & 1) != 0 || either(i, j, Holder.SITE)) {
          continue;
        }
        if (either(i, j, Holder.UNKNOWN)) {
          otherShape |= left.shapes[i] == right.shapes[j];
        } else if (left.schemes[i] == right.schemes[j] && left.schemes[i] != NO_SCHEME) {
          if (!either(i, j, Holder.GROUP)) {
            return Finding.DIFFERENT;
          }
          otherVat = true;
        }
      }
    }
    if (same) {
      return Finding.SAME;
    }
    if (shareable && !otherShape) {
      return Finding.SHAREABLE;
    }
    if (otherVat || otherShape || otherCourt) {
      return Finding.DIFFERENT;
    }
    return heldByMany ? Finding.HELD_BY_MANY : Finding.NOTHING;
  }
}
