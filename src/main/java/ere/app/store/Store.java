package ere.app.store;

import ere.domain.cluster.Candidate;
import ere.domain.cluster.Decision;
import ere.domain.mention.Values;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;

/**
 * The only truth: a log of mentions and of decisions about them. Mentions are numbered from 0 in
 * order of arrival, and decisions from 1. Any method may throw {@link StoreFault}.
 */
public interface Store {
  /** Tells this database and its copies from any other. */
  String id();

  /** By number. */
  List<StoredSchema> shapes();

  /** By number. */
  List<ModelVersion> models();

  /**
   * Hands over every mention and decision, in the order in which they happened.
   *
   * @param staleShapes mentions of these shapes come with their values, to be normalised again
   */
  void replay(Set<Integer> staleShapes, Consumer<Replayed> mentions, Consumer<Decision> decisions);

  Values values(int mention);

  /** The first few moves after a decision number that the client is to be told of. */
  List<Notice> notices(int afterDecision, int limit);

  /** The answers that the latest transaction with hints gave, by their place in a queue. */
  Map<Long, List<Candidate>> keptAnswers(String queue);

  /** All or nothing. After a {@link StoreFault} either may be so, until the store is reopened. */
  void commit(Changes changes);
}
