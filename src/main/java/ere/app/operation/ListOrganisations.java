package ere.app.operation;

import static java.util.Objects.requireNonNull;

import ere.app.resolve.Inspector;
import ere.app.resolve.Resolver;
import ere.app.resolve.Turns;
import ere.app.review.Organisation;
import ere.app.store.StoreReader;
import ere.app.store.StoredMention;
import ere.app.table.Overview;
import ere.app.table.PageRoom;
import ere.app.table.Spelling;
import ere.app.table.Totals;
import ere.domain.cluster.Clusters;
import ere.domain.match.EntityType;
import ere.domain.text.IntPair;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** A store's clusters from the largest, as many as fit a page. It changes nothing. */
public record ListOrganisations() implements Operation<Organisation> {
  private static final int A_QUERY = 1_000;

  @Override
  public void run(Workspace workspace, Consumer<Organisation> results) {
    Organisations organisations = new Organisations(joins -> joins.run(workspace), results);
    PageRoom room = new PageRoom();
    List<Integer> largest = largest(workspace);
    for (int from = 0; from < largest.size() && !room.isFull(); from += A_QUERY) {
      List<Integer> some = largest.subList(from, Math.min(largest.size(), from + A_QUERY));
      List<Map<Integer, Integer>> clusters = new ArrayList<>();
      workspace.through(
          some.size(),
          (resolver, few) ->
              few.forAMoment(i -> clusters.add(rowsBySpelling(some.get(i), resolver))));
      List<Integer> firsts = clusters.stream().flatMap(rows -> rows.keySet().stream()).toList();
      Map<Integer, StoredMention> stored = workspace.read(reader -> read(firsts, reader, room));
      clusters.forEach(
          rows -> entry(rows, stored, workspace.types()).ifPresent(organisations::add));
    }
    organisations.flush();
  }

  /** The oldest member of each. */
  private static List<Integer> largest(Turns turns) {
    BitSet seen = new BitSet();
    PriorityQueue<Long> kept = new PriorityQueue<>();
    turns.through(
        turns.withResolver(Resolver::mentionCount),
        (resolver, some) ->
            some.forAMoment(
                mention -> {
                  Clusters clusters = resolver.placements().clusters();
                  int cluster = clusters.of(mention);
                  if (cluster != Clusters.NONE
                      && !seen.get(cluster)
                      && new Inspector(resolver).hasProfile(mention)) {
                    seen.set(cluster);
                    kept.add(IntPair.of(clusters.size(cluster), Integer.MAX_VALUE - mention));
                    if (kept.size() > PageRoom.SPELLINGS) {
                      kept.remove();
                    }
                  }
                }));
    return kept.stream()
        .sorted(Comparator.reverseOrder())
        .map(rank -> Integer.MAX_VALUE - IntPair.low(rank))
        .toList();
  }

  /** Each spelling of a member's cluster is given by its first mention. */
  private static Map<Integer, Integer> rowsBySpelling(int member, Resolver resolver) {
    Map<Long, Integer> firsts = new HashMap<>();
    Map<Integer, Integer> rows = new LinkedHashMap<>();
    if (resolver.holds(member)) {
      Clusters clusters = resolver.placements().clusters();
      Inspector inspector = new Inspector(resolver);
      for (int next : clusters.members(clusters.of(member))) {
        rows.merge(firsts.computeIfAbsent(inspector.digest(next), any -> next), 1, Integer::sum);
      }
    }
    return rows;
  }

  private static Map<Integer, StoredMention> read(
      List<Integer> mentions, StoreReader reader, PageRoom room) {
    Map<Integer, StoredMention> found = new HashMap<>();
    for (int from = 0; from < mentions.size() && !room.isFull(); from += A_QUERY) {
      List<Integer> some = mentions.subList(from, Math.min(mentions.size(), from + A_QUERY));
      IntFunction<@Nullable StoredMention> stored = reader.numbered(some);
      for (int number : some) {
        StoredMention mention = stored.apply(number);
        if (mention != null && room.take(mention.values())) {
          found.put(number, mention);
        }
      }
    }
    return found;
  }

  private static Optional<Overview.Entry> entry(
      Map<Integer, Integer> rows, Map<Integer, StoredMention> stored, List<EntityType> types) {
    List<Spelling> spellings = new ArrayList<>();
    rows.forEach(
        (first, count) -> {
          StoredMention mention = stored.get(first);
          if (mention != null) {
            spellings.add(
                new Spelling(
                    first, mention.values(), ListDoubts.reference(mention), Totals.of(count)));
          }
        });
    Totals all = Totals.of(rows.values().stream().mapToLong(Integer::longValue).sum());
    return spellings.stream()
        .max(Comparator.comparingLong(spelling -> spelling.totals().rows()))
        .map(
            most -> {
              EntityType type =
                  EntityType.named(requireNonNull(stored.get(most.mention())).entityType(), types);
              return new Overview.Entry(
                  type, most.values().name(type.nameFields()), all, spellings);
            });
  }
}
