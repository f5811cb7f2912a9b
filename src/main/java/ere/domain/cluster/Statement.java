package ere.domain.cluster;

/**
 * A person's word that mentions are together, or apart. It is about all the members that its
 * clusters have when it is made, which is after so many mentions and decisions.
 *
 * @param other a second mention, as the kind says, or -1
 * @param correction the number of the operator's correction that it is part of, or undoes; else 0
 */
public record Statement(
    int afterMentions, int afterDecisions, Kind kind, int mention, int other, int correction) {

  public enum Kind {
    /** By a hint: the mention's cluster is one entity. */
    ACCEPTED,
    /** The same by a merge, which named the other mention too. */
    MERGED,
    /** The same by a sheet. */
    SAME,
    /** By a hint: the mention differs from the rest of its cluster, which it is about to leave. */
    LEFT,
    /** By a hint: the mention differs from the cluster that bears the other's id. */
    EXCLUDED,
    /** By a split: the mention's cluster differs from the one that bears the other's id. */
    SPLIT,
    /** By a sheet: the clusters of the two mentions differ. */
    DIFFERENT,
    /** The statements of the correction are taken back. */
    UNDONE;

    public boolean isTogether() {
      return this == ACCEPTED || this == MERGED || this == SAME;
    }

    boolean refuses() {
      return this == EXCLUDED || this == SPLIT || this == DIFFERENT;
    }

    /** Whether the other mention is one that the person named, and not a cluster's founder. */
    public boolean namesBoth() {
      return this == MERGED || this == SAME || this == DIFFERENT;
    }
  }
}
