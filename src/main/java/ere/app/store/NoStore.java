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

/** Keeps nothing, for one run over a file: while it lasts, the index holds all that is needed. */
public class NoStore implements Store {
  @Override
  public String id() {
    return "none";
  }

  @Override
  public List<StoredSchema> schemas() {
    return List.of();
  }

  @Override
  public List<ModelVersion> models() {
    return List.of();
  }

  @Override
  public void replay(
      Position after,
      Set<Integer> staleSchemas,
      Consumer<Replayed> mentions,
      Consumer<Decision> decisions,
      Consumer<Statement> statements) {}

  @Override
  public Map<Integer, Integer> learnedTriads(int after) {
    return Map.of();
  }

  @Override
  public List<Long> hintedRequests(int after) {
    return List.of();
  }

  @Override
  public List<Tombstone> tombstones(int after) {
    return List.of();
  }

  @Override
  public Map<String, String> notes(String prefix) {
    return Map.of();
  }

  @Override
  public StoredLinks links(int mention) {
    return new StoredLinks(-1, List.of());
  }

  @Override
  public void replaceProfiles(SortedMap<Integer, byte[]> profiles) {}

  @Override
  public Values values(int mention) {
    throw new IllegalStateException("stored values are only compared between extractors");
  }

  @Override
  public Map<Integer, Values> shortValues(Collection<Integer> mentions) {
    return Map.of();
  }

  @Override
  public List<Notice> notices(int afterDecision, int lastDecision, int limit) {
    return List.of();
  }

  @Override
  public Optional<Delivery> delivery() {
    return Optional.empty();
  }

  @Override
  public List<Integer> requestedSince(Position position) {
    return List.of();
  }

  @Override
  public Map<Long, Changes.KeptAnswer> keptAnswers(String queue) {
    return Map.of();
  }

  /** With no commit to share, small batches die young, which saves the collector 4% of the time. */
  @Override
  public int rowsACommit() {
    return 512;
  }

  @Override
  public void commit(Changes changes) {}
}
