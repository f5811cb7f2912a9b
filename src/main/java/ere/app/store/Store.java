package ere.app.store;

import ere.domain.cluster.Decision;
import ere.domain.cluster.Statement;
import ere.domain.mention.Values;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.function.Consumer;

/**
 * The only truth: logs of mentions, of people's statements, and of the decisions that move
 * mentions. Mentions are numbered from 0 in order of arrival, and decisions from 1. Any method may
 * throw {@link StoreFault}.
 */
public interface Store {
  /** Tells this database and its copies from any other. */
  String id();

  /** By number. */
  List<StoredSchema> schemas();

  /** By number. */
  List<ModelVersion> models();

  /**
   * Hands over the rows of the logs after a position, in the order in which they happened.
   *
   * @param staleSchemas mentions of these schemas come with their values, to be normalised again
   */
  void replay(
      Position after,
      Set<Integer> staleSchemas,
      Consumer<Replayed> mentions,
      Consumer<Decision> decisions,
      Consumer<Statement> statements);

  /**
   * The taken-over mentions whose triad has been seen since, after the first few, with its lengths.
   */
  Map<Integer, Integer> learnedTriads(int after);

  /** The digests of the requests with hints that were applied, after the first few. */
  List<Long> hintedRequests(int after);

  /** In order, after the first few. */
  List<Tombstone> tombstones(int after);

  /** The latest value of each note whose key starts so, from the oldest to the newest. */
  Map<String, String> notes(String prefix);

  StoredLinks links(int mention);

  /** Replaces the stored profiles of some mentions, by number, and commits. */
  void replaceProfiles(SortedMap<Integer, byte[]> profiles);

  Values values(int mention);

  /** Those that are cheap to read together and to hold. The rest are left to {@link #values}. */
  Map<Integer, Values> shortValues(Collection<Integer> mentions);

  /** The first few moves in a range of decisions that the client is to be told of. */
  List<Notice> notices(int afterDecision, int lastDecision, int limit);

  /** Empty if no worker has recorded one. */
  Optional<Delivery> delivery();

  /** The mentions that requests from the queue have stored or spoken of since a position. */
  List<Integer> requestedSince(Position position);

  /** The answers of the latest transaction with hints or moves, by their place in a queue. */
  Map<Long, Changes.KeptAnswer> keptAnswers(String queue);

  /** How many rows of a file should share a commit. */
  default int rowsACommit() {
    return 2_000;
  }

  /** All or nothing. After a {@link StoreFault} either may be so, until the store is reopened. */
  void commit(Changes changes);
}
