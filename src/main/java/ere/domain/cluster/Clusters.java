package ere.domain.cluster;

import ere.domain.text.Hashes;
import java.util.stream.IntStream;

/**
 * Who is in which cluster. Mentions and clusters are known by number. A cluster keeps its number
 * for life. It bears the id of a mention, its founder, who need not be a member.
 */
public interface Clusters {
  int NONE = -1;

  /** The mention's cluster, or {@link #NONE} once it is erased or replaced. */
  int of(int mention);

  /** A cluster that has emptied keeps its last founder. */
  int founder(int cluster);

  int size(int cluster);

  /** The oldest first. */
  int[] members(int cluster);

  /** The members, read only as far as needed. One that has entered twice comes twice. */
  IntStream arrived(int cluster);

  /** Erased ones included. */
  int mentionCount();

  static long byAge(int mention) {
    return mention;
  }

  /** A fixed order that has nothing to do with any in which a curator might work. */
  static long byLot(int mention) {
    return Hashes.mix(mention + 1L);
  }

  /**
   * The cluster that bears the mention's id, or was the last to; {@link #NONE} if none ever did.
   */
  int lastNamedAfter(int mention);

  /** The cluster itself, or once it has emptied the one that its members went to, if any. */
  int continuation(int cluster);

  default int founderOf(int mention) {
    return founder(of(mention));
  }

  /** The cluster with members that bears the mention's id now, or {@link #NONE}. */
  default int bearing(int mention) {
    int cluster = lastNamedAfter(mention);
    return cluster != NONE && founder(cluster) == mention && size(cluster) > 0 ? cluster : NONE;
  }

  /** Format 1 names a cluster that is about to be renamed by its next founder, who is a member. */
  default int meantBy(int founder) {
    return bearing(founder) == NONE ? of(founder) : bearing(founder);
  }

  /** The cluster that the mention's id leads to, even if the id is retired, or {@link #NONE}. */
  default int namedAfter(int mention) {
    int cluster = lastNamedAfter(mention);
    return cluster == NONE ? NONE : continuation(cluster);
  }

  /** The member who stands for a cluster: its founder, or the oldest if the founder has left. */
  default int speaker(int cluster) {
    return hasItsFounder(cluster) ? founder(cluster) : arrived(cluster).min().orElseThrow();
  }

  default boolean hasItsFounder(int cluster) {
    return of(founder(cluster)) == cluster;
  }
}
