package ere.domain.cluster;

/**
 * Who is in which cluster. Mentions and clusters are known by number. A cluster keeps its number
 * for life, but bears the id of its founder, who is always a member.
 */
public interface Clusters {
  int NONE = -1;

  /** The mention's cluster, or {@link #NONE} once it is erased. */
  int of(int mention);

  /** {@link #NONE} once the cluster is empty. */
  int founder(int cluster);

  int size(int cluster);

  /** The oldest first. */
  int[] members(int cluster);

  /** Puts a mention into a founder's cluster, or into a new one if it is that founder. */
  void enter(int mention, int founder);

  void leave(int mention);

  void setFounder(int cluster, int founder);

  default int founderOf(int mention) {
    return founder(of(mention));
  }

  default boolean isFounder(int mention) {
    return of(mention) != NONE && founderOf(mention) == mention;
  }

  /**
   * Moves a mention as decided. When a founder leaves, the oldest member takes over.
   *
   * @return whether the mention left its cluster
   */
  default boolean move(Decision decision) {
    int mention = decision.mention();
    int former = of(mention);
    int founder = decision.placement().founder();
    if (founder == founder(former) && decision.reason() != Decision.Reason.DETACHED) {
      return false;
    }
    leave(mention);
    if (founder(former) == mention) {
      setFounder(former, size(former) == 0 ? NONE : members(former)[0]);
    }
    if (decision.reason() != Decision.Reason.ERASED) {
      enter(mention, founder);
    }
    return true;
  }
}
