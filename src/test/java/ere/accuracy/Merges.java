package ere.accuracy;

import ere.app.store.Position;
import ere.domain.match.EntityType;
import ere.testing.MemoryStore;
import ere.testing.Resolvers;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * The merges that healing makes. One is right if the commonest entity of each of its two clusters
 * is the same.
 */
record Merges(int right, int all) {
  Merges plus(Merges more) {
    return new Merges(right + more.right, all + more.all);
  }

  static Merges of(EntityType type, List<Map<String, String>> rows) {
    MemoryStore store = new MemoryStore();
    Resolvers.resolve(Resolvers.onHeap(List.of(type), store), type, rows);
    Map<Integer, List<String>> entities = new HashMap<>();
    Map<Integer, Integer> founders = new HashMap<>();
    List<Boolean> verdicts = new ArrayList<>();
    store.replay(
        Position.START,
        Set.of(),
        added -> {
          int mention = founders.size();
          founders.put(mention, added.placement().founder());
          entities
              .computeIfAbsent(added.placement().founder(), first -> new ArrayList<>())
              .add(rows.get(mention).get("entity_id"));
        },
        moved -> {
          List<String> kept = entities.get(moved.placement().founder());
          List<String> absorbed =
              entities.remove(founders.put(moved.mention(), moved.placement().founder()));
          if (absorbed != null) {
            verdicts.add(commonest(absorbed).equals(commonest(kept)));
            kept.addAll(absorbed);
          }
        },
        said -> {});
    return new Merges(Collections.frequency(verdicts, true), verdicts.size());
  }

  private static String commonest(List<String> entities) {
    return Collections.max(
        new LinkedHashSet<>(entities),
        Comparator.comparingInt(entity -> Collections.frequency(entities, entity)));
  }
}
