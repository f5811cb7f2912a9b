package ere.app.operation;

import static java.util.Objects.requireNonNull;

import ere.app.review.Doubt;
import ere.app.review.Organisation;
import ere.app.review.Pair;
import ere.app.table.Overview;
import ere.app.table.Spelling;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;

/** Gives clusters their reasons, a few hundred spellings at a time, and hands them on in order. */
final class Organisations {
  private static final int SPELLINGS_A_CALL = 1_000;

  /** Twins with one name differ only in spaces and the like, and are shown once. */
  private record Look(int twin, String name) {}

  private final Function<ExplainJoins, ExplainJoins.Joins> explaining;
  private final Consumer<Organisation> results;
  private final List<Overview.Entry> waiting = new ArrayList<>();
  private final List<Integer> mentions = new ArrayList<>();

  Organisations(
      Function<ExplainJoins, ExplainJoins.Joins> explaining, Consumer<Organisation> results) {
    this.explaining = explaining;
    this.results = results;
  }

  void add(Overview.Entry cluster) {
    waiting.add(cluster);
    cluster.spellings().forEach(spelling -> mentions.add(spelling.mention()));
    if (mentions.size() >= SPELLINGS_A_CALL) {
      flush();
    }
  }

  void flush() {
    ExplainJoins.Joins joins = explaining.apply(new ExplainJoins(List.copyOf(mentions)));
    for (Overview.Entry cluster : waiting) {
      List<Organisation.Member> members = members(cluster, joins);
      if (!members.isEmpty()) {
        members.sort(
            Comparator.comparing(
                    (Organisation.Member next) -> !next.side().name().equals(cluster.name()))
                .thenComparingLong(next -> -next.side().rows()));
        results.accept(new Organisation(cluster.name(), cluster.totals(), members));
      }
    }
    waiting.clear();
    mentions.clear();
  }

  private static List<Organisation.Member> members(
      Overview.Entry cluster, ExplainJoins.Joins joins) {
    Map<Integer, Doubt.Side> sides = new LinkedHashMap<>();
    for (Spelling spelling : cluster.spellings()) {
      ExplainJoins.Join join = joins.byMention().get(spelling.mention());
      if (join != null) {
        // Most clusters have one spelling, about which there is nothing to decide.
        boolean alone = cluster.spellings().size() == 1 && join.other() == spelling.mention();
        String key =
            alone ? "" : Pair.Side.of(join.id(), spelling.values()).half(cluster.type().name());
        sides.put(
            spelling.mention(),
            Doubt.Side.of(
                    join.twin(),
                    spelling.reference(),
                    cluster.type(),
                    spelling.values(),
                    spelling.totals().rows())
                .with(spelling.totals(), key));
      }
    }
    Map<Look, Organisation.Member> members = new LinkedHashMap<>();
    Set<Doubt.Side> stored = new LinkedHashSet<>();
    sides.forEach(
        (mention, side) -> {
          ExplainJoins.Join join = requireNonNull(joins.byMention().get(mention));
          Doubt.Side other = sides.getOrDefault(join.other(), joins.others().get(join.other()));
          if (other != null && other.rows() == 0) {
            stored.add(other);
          }
          String joinedTo = other == null || join.other() == mention ? null : other.name();
          members.merge(
              new Look(side.number(), side.name()),
              new Organisation.Member(side, joinedTo, join.score(), join.reasons()),
              Organisation.Member::plus);
        });
    List<Organisation.Member> all = new ArrayList<>(members.values());
    stored.forEach(side -> all.add(new Organisation.Member(side, null, 0, List.of())));
    return all;
  }
}
