package ere.domain.cluster;

import ere.domain.mention.MentionId;
import java.util.List;
import java.util.Set;

/** The stored mentions' present placements, which only a {@link Decision} changes. */
public interface Placements {
  /**
   * One mention's part in an operator's correction.
   *
   * @param from its cluster before, and {@code to} its cluster after
   * @param before its placement before, with the near misses as they stand now
   * @param other as in its decision
   */
  record Step(
      int mention,
      Decision.Reason reason,
      int from,
      int to,
      Placement before,
      int other,
      int afterMentions) {
    boolean goesAs(Step step) {
      return from == step.from && to == step.to && reason == step.reason;
    }
  }

  Clusters clusters();

  Statements statements();

  Placement placement(int mention);

  /** The founders whose ids the mention's cluster has lost since the mention's last request. */
  Set<Integer> formerFounders(int mention);

  /** One member for each set of twins in a cluster, the latest first, and no more than so many. */
  int[] representatives(int cluster, int most);

  /** The mention and its twins in its cluster, the oldest first. */
  int[] twins(int mention);

  /** The first of those. */
  int oldestTwin(int mention);

  /** A number for the cluster's country, or {@link OneCountry#NONE}. */
  int country(int cluster);

  /** In order. */
  List<Step> steps(int correction);

  /** Whether the mention is a row of a register. */
  boolean isEnrolled(int mention);

  /** The number that a mention had when it first came, before any update gave it a new one. */
  int firstNumber(int mention);

  /** The number of the mention with this id, or -1. */
  int find(MentionId id);

  /** Whether a mention with this id was ever erased. */
  boolean wasErased(MentionId id);

  String typeOf(int mention);

  /** Erased ones included. */
  int mentionCount();

  int decisionCount();

  void apply(Decision decision);

  void apply(Statement statement);
}
