package ere.domain.cluster;

import ere.domain.text.IntPair;
import java.util.List;
import java.util.stream.Stream;

/**
 * The statements that have not been undone, numbered from 1. Each stream has the latest first.
 *
 * <p>A statement lists no members, since a cluster of 50,000 may be spoken of a thousand times. It
 * is made of two <em>places</em>: clusters, or a place that one mention has to itself. Each mention
 * has a stay for every place that was spoken of while it was there, and keeps that wherever it goes
 * and whoever else is erased. So two mentions were spoken of if a statement falls within a stay of
 * each.
 */
public interface Statements {
  /** The statements on a place from after one number up to another. */
  record Stay(int place, int after, int last) {
    public boolean covers(int statement) {
      return after < statement && statement <= last;
    }
  }

  /**
   * A statement with its places, which are one for "together", and its mentions' present numbers.
   */
  record Said(
      int number,
      Statement.Kind kind,
      int mention,
      int other,
      int place,
      int otherPlace,
      int correction) {
    boolean joins(int one, int another) {
      return kind.isTogether()
          && IntPair.unordered(mention, other) == IntPair.unordered(one, another);
    }
  }

  /** Undone ones included. */
  int count();

  int correctionCount();

  int firstOf(int correction);

  /** The statement that undid a correction, or 0. */
  int undoneBy(int correction);

  default boolean isUndone(int correction) {
    return undoneBy(correction) > 0;
  }

  /** None for a mention that is not stored yet. */
  List<Stay> stays(int mention);

  Stream<Said> during(Stay stay);

  /** Whether a statement of "apart" falls within the stay, even an undone one. */
  boolean parts(Stay stay);

  Stream<Said> between(Stay stay, Stay other);

  /** Those in which a person named the mention. */
  Stream<Said> naming(int mention);

  Stream<Said> all();
}
