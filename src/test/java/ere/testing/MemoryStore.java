package ere.testing;

import ere.app.store.Changes;
import ere.app.store.ModelVersion;
import ere.app.store.NewMention;
import ere.app.store.NoStore;
import ere.app.store.Notice;
import ere.app.store.Replayed;
import ere.app.store.StoredLinks;
import ere.app.store.StoredSchema;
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
public class MemoryStore extends NoStore {
  public final Changes all = new Changes();

  @Override
  public String id() {
    return "memory";
  }

  @Override
  public List<StoredSchema> schemas() {
    return all.schemas;
  }

  @Override
  public List<ModelVersion> models() {
    return all.models;
  }

  @Override
  public void replay(
      int afterMentions,
      int afterDecisions,
      Set<Integer> staleSchemas,
      Consumer<Replayed> mentions,
      Consumer<Decision> decisions) {
    Deque<Decision> pending =
        new ArrayDeque<>(all.decisions.subList(afterDecisions, all.decisions.size()));
    for (int number = afterMentions; ; number++) {
      while (!pending.isEmpty() && pending.peek().afterMentions() == number) {
        decisions.accept(pending.pop());
      }
      if (number == all.mentions.size()) {
        return;
      }
      NewMention row = all.mentions.get(number);
      mentions.accept(
          new Replayed(
              row.id(),
              true,
              row.shape(),
              row.digest(),
              row.profile(),
              staleSchemas.contains(row.shape()) ? row.values() : null,
              row.placement(),
              row.request()));
    }
  }

  @Override
  public List<Long> hintedRequests(int after) {
    return all.hintedRequests.stream().skip(after).toList();
  }

  @Override
  public StoredLinks links(int mention) {
    NewMention row = all.mentions.get(mention);
    return new StoredLinks(row.model(), row.links());
  }

  @Override
  public Values values(int mention) {
    return all.mentions.get(mention).values();
  }

  @Override
  public List<Notice> notices(int afterDecision, int limit) {
    return all.decisions.stream()
        .skip(afterDecision)
        .filter(decision -> decision.reason().isNotified())
        .limit(limit)
        .map(
            decision ->
                new Notice(
                    decision.number(),
                    all.mentions.get(decision.mention()).triad(),
                    decision.placement()))
        .toList();
  }

  @Override
  public Map<Long, Changes.KeptAnswer> keptAnswers(String queue) {
    return all.keptAnswers.stream()
        .filter(kept -> kept.queue().equals(queue))
        .collect(Collectors.toMap(Changes.KeptAnswer::position, kept -> kept));
  }

  @Override
  public void commit(Changes changes) {
    all.schemas.addAll(changes.schemas);
    all.models.addAll(changes.models);
    all.mentions.addAll(changes.mentions);
    all.decisions.addAll(changes.decisions);
    all.hintedRequests.addAll(changes.hintedRequests);
    all.history.addAll(changes.history);
    if (!changes.keptAnswers.isEmpty()) {
      all.keptAnswers.clear();
      all.keptAnswers.addAll(changes.keptAnswers);
    }
  }
}
