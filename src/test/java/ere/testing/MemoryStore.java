package ere.testing;

import ere.app.store.Changes;
import ere.app.store.ModelVersion;
import ere.app.store.NewMention;
import ere.app.store.Notice;
import ere.app.store.Replayed;
import ere.app.store.Store;
import ere.app.store.StoredSchema;
import ere.domain.cluster.Candidate;
import ere.domain.cluster.Decision;
import ere.domain.mention.Values;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/** The store as lists, for tests that need thousands of stores or none of DuckDB's behaviour. */
public class MemoryStore implements Store {
  public final Changes all = new Changes();

  @Override
  public String id() {
    return "memory";
  }

  @Override
  public List<StoredSchema> shapes() {
    return all.shapes;
  }

  @Override
  public List<ModelVersion> models() {
    return all.models;
  }

  @Override
  public void replay(
      Set<Integer> staleShapes, Consumer<Replayed> mentions, Consumer<Decision> decisions) {
    Deque<Decision> pending = new ArrayDeque<>(all.decisions);
    for (NewMention row : all.mentions) {
      mentions.accept(
          new Replayed(
              row.id(),
              true,
              row.shape(),
              row.digest(),
              row.profile(),
              staleShapes.contains(row.shape()) ? row.values() : null,
              row.placement()));
      while (!pending.isEmpty() && pending.peek().afterMentions() == row.number() + 1) {
        decisions.accept(pending.pop());
      }
    }
  }

  @Override
  public Values values(int mention) {
    return all.mentions.get(mention).values();
  }

  @Override
  public List<Notice> notices(int afterDecision, int limit) {
    return all.decisions.stream()
        .skip(afterDecision)
        .filter(decision -> decision.reason() == Decision.Reason.FOLLOWED)
        .limit(limit)
        .map(
            decision ->
                new Notice(
                    decision.number(),
                    decision.mention(),
                    all.mentions.get(decision.mention()).triad()))
        .toList();
  }

  @Override
  public Map<Long, List<Candidate>> keptAnswers(String queue) {
    return all.keptAnswers.stream()
        .filter(kept -> kept.queue().equals(queue))
        .collect(Collectors.toMap(Changes.KeptAnswer::position, Changes.KeptAnswer::candidates));
  }

  @Override
  public void commit(Changes changes) {
    all.shapes.addAll(changes.shapes);
    all.models.addAll(changes.models);
    all.mentions.addAll(changes.mentions);
    all.decisions.addAll(changes.decisions);
    all.history.addAll(changes.history);
    if (!changes.keptAnswers.isEmpty()) {
      all.keptAnswers.clear();
      all.keptAnswers.addAll(changes.keptAnswers);
    }
  }
}
