package ere.app.store;

import ere.domain.cluster.Candidate;
import ere.domain.cluster.Decision;
import ere.domain.mention.Values;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;

/** Keeps nothing, for one run over a file: while it lasts, the index holds all that is needed. */
public final class NoStore implements Store {
  @Override
  public String id() {
    return "none";
  }

  @Override
  public List<StoredSchema> shapes() {
    return List.of();
  }

  @Override
  public List<ModelVersion> models() {
    return List.of();
  }

  @Override
  public void replay(
      Set<Integer> staleShapes, Consumer<Replayed> mentions, Consumer<Decision> decisions) {}

  @Override
  public Values values(int mention) {
    throw new IllegalStateException("stored values are only compared between extractors");
  }

  @Override
  public List<Notice> notices(int afterDecision, int limit) {
    return List.of();
  }

  @Override
  public Map<Long, List<Candidate>> keptAnswers(String queue) {
    return Map.of();
  }

  @Override
  public void commit(Changes changes) {}
}
