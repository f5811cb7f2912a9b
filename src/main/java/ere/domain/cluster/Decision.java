package ere.domain.cluster;

import java.util.List;

/**
 * A change to a stored mention's placement.
 *
 * @param afterMentions the number of mentions stored before it
 * @param excluded the founders, once it is applied, of all clusters barred to the mention
 */
public record Decision(
    int number,
    int afterMentions,
    int mention,
    Reason reason,
    Placement placement,
    List<Integer> excluded) {
  public enum Reason {
    /** A curator named the cluster. */
    PROPOSED,
    /** A curator barred some clusters. */
    EXCLUDED,
    /** A curator barred a founder from its own cluster, so its members left it. */
    DETACHED,
    /** The founder left, and the cluster took another member's id. */
    FOLLOWED,
    ERASED
  }
}
