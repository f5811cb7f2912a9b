package ere.domain.cluster;

import java.util.List;
import java.util.stream.Stream;

/** What curators have said of pairs of mentions. It outlives any cluster, id and model. */
public interface Bonds {
  enum Kind {
    TOGETHER,
    /** The subject is kept out of the other's cluster, which is not even offered to it. */
    BARRED,
    /** Nothing automatic puts the two together, but a hint for either may. */
    APART
  }

  /** {@code correction} is that of the decision that made it. */
  record Bond(int number, int subject, int other, Kind kind, int correction) {
    public int partnerOf(int mention) {
      return mention == subject ? other : subject;
    }
  }

  /** Those in force, with the mention on either side. */
  List<Bond> of(int mention);

  /** Those in force. */
  Stream<Bond> all();

  void add(int subject, int other, Kind kind, int correction);

  void end(Bond bond, int correction);

  /** Ends the bonds that a correction made, whoever holds them now, and restores those it ended. */
  void undo(int correction);

  /** Ends all the mention's bonds for good, so that no undo can put one back. */
  void drop(int mention);

  /** Gives all the mention's bonds to another, with those that an undo may put back. */
  void pass(int mention, int replacement);
}
