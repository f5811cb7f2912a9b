package ere.app.review;

import ere.app.resolve.Resolver;
import ere.app.resolve.Turns;
import ere.app.table.Totals;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The amounts of a file's rows, by the groups of mentions that a case can be about. */
final class Stakes {
  private final Map<Integer, Totals> byTwins = new HashMap<>();
  private final Map<Integer, Totals> byCluster = new HashMap<>();

  private final Totals unlisted;

  Stakes(Turns turns, Amounts amounts) {
    unlisted = amounts.unlisted();
    List<Map.Entry<Integer, Totals>> all = List.copyOf(amounts.byMention().entrySet());
    turns.through(
        all.size(),
        (resolver, some) ->
            some.forAMoment(i -> add(all.get(i).getKey(), all.get(i).getValue(), resolver)));
  }

  private void add(int mention, Totals totals, Resolver resolver) {
    if (resolver.holds(mention)) {
      byTwins.merge(resolver.placements().oldestTwin(mention), totals, Totals::plus);
      byCluster.merge(resolver.placements().clusters().of(mention), totals, Totals::plus);
    }
  }

  Totals ofTwins(int oldest) {
    return byTwins.getOrDefault(oldest, unlisted);
  }

  Totals ofCluster(int cluster) {
    return byCluster.getOrDefault(cluster, unlisted);
  }
}
