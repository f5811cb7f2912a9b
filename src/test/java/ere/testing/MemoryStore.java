package ere.testing;

import ere.app.store.Changes;
import ere.app.store.Delivery;
import ere.app.store.ModelVersion;
import ere.app.store.NewMention;
import ere.app.store.NoStore;
import ere.app.store.Notice;
import ere.app.store.Position;
import ere.app.store.Replayed;
import ere.app.store.StoredLinks;
import ere.app.store.StoredSchema;
import ere.domain.cluster.Decision;
import ere.domain.cluster.Statement;
import ere.domain.mention.Values;
import java.util.List;
import java.util.Map;
import java.util.Optional;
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
      Position after,
      Set<Integer> staleSchemas,
      Consumer<Replayed> mentions,
      Consumer<Decision> decisions,
      Consumer<Statement> statements) {
    int decided = after.decisions();
    int said = after.statements();
    for (int number = after.mentions(); ; number++) {
      while (true) {
        Statement next = said < all.statements.size() ? all.statements.get(said) : null;
        if (next != null && next.afterMentions() == number && next.afterDecisions() == decided) {
          statements.accept(all.statements.get(said++));
        } else if (decided < all.decisions.size()
            && all.decisions.get(decided).afterMentions() == number) {
          decisions.accept(all.decisions.get(decided++));
        } else {
          break;
        }
      }
      if (number == all.mentions.size()) {
        return;
      }
      NewMention row = all.mentions.get(number);
      mentions.accept(
          new Replayed(
              row.id(),
              row.triad().lengths(),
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
  public List<Notice> notices(int afterDecision, int lastDecision, int limit) {
    return all.decisions.stream()
        .limit(lastDecision)
        .skip(afterDecision)
        .filter(decision -> decision.reason().isNotified())
        .limit(limit)
        .map(
            decision ->
                new Notice(
                    decision.number(),
                    decision.mention(),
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
  public Optional<Delivery> delivery() {
    return all.deliveries.stream().reduce((earlier, later) -> later);
  }

  @Override
  public void commit(Changes changes) {
    all.schemas.addAll(changes.schemas);
    all.models.addAll(changes.models);
    all.mentions.addAll(changes.mentions);
    all.decisions.addAll(changes.decisions);
    all.statements.addAll(changes.statements);
    all.deliveries.addAll(changes.deliveries);
    all.hintedRequests.addAll(changes.hintedRequests);
    all.history.addAll(changes.history);
    if (!changes.keptAnswers.isEmpty()) {
      all.keptAnswers.clear();
      all.keptAnswers.addAll(changes.keptAnswers);
    }
  }
}
