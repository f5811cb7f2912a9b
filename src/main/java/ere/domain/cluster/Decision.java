package ere.domain.cluster;

/**
 * A change to a stored mention's placement. It names clusters by their founders, as they are once
 * it is applied. A founder whose id no cluster bears starts one.
 *
 * @param afterMentions the number of mentions stored before it
 * @param other a second mention, as the reason says, or -1
 * @param correction the number of the operator's correction that it is part of, or undoes; else 0
 */
public record Decision(
    int number,
    int afterMentions,
    int mention,
    Reason reason,
    Placement placement,
    int other,
    int correction) {
  public enum Reason {
    /** A hint named the cluster. */
    PROPOSED,
    /** A hint barred some clusters. */
    EXCLUDED,
    /** In format 1, a hint barred a founder from its own cluster, which was renamed afterwards. */
    DETACHED,
    /** The mention's own request was answered, so the client knows its cluster's present id. */
    ANSWERED,
    /** The cluster took another id, in place of the other mention's. */
    FOLLOWED,
    /** The cluster kept its id, which has passed to the replacement of the other mention. */
    RENUMBERED,
    /** Its cluster merged into one that the other mention matched too. */
    HEALED,
    /** An operator merged its cluster into the other mention's. */
    MERGED,
    /** An operator took it out of its cluster. */
    SPLIT,
    /** In format 2, an operator said that it differs from the other mention. */
    PARTED,
    /** It is identical to the other mention, which a curator has placed. */
    BOUND,
    UNDONE,
    REBUILT,
    /** The other mention took its place, with its id and new values. */
    REPLACED,
    /** It was placed again for its new values, or else kept with the other mention. */
    UPDATED,
    /** Nothing changed, but Redis may have lost the answer to its request. */
    RESENT,
    ERASED;

    /** Whether the client has to be told, since no answer of the mention's own says it. */
    public boolean isNotified() {
      return switch (this) {
        case FOLLOWED, HEALED, MERGED, SPLIT, UNDONE, REBUILT, UPDATED, RESENT -> true;
        default -> false;
      };
    }

    /** Whether the mention's scores and near misses stay as they were. */
    public boolean keepsScores() {
      return this == FOLLOWED || this == RENUMBERED || this == ANSWERED || this == RESENT;
    }
  }
}
