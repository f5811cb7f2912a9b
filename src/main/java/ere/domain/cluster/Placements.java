package ere.domain.cluster;

import ere.domain.mention.MentionId;
import java.util.Set;

/** The stored mentions' present placements, which only a {@link Decision} changes. */
public interface Placements {
  Clusters clusters();

  Placement placement(int mention);

  /** The clusters that a curator has barred to a mention. */
  Set<Integer> excluded(int mention);

  /** The number of the mention with this id, or -1. */
  int find(MentionId id);

  String typeOf(int mention);

  /** Erased ones included. */
  int mentionCount();

  int decisionCount();

  void apply(Decision decision);
}
