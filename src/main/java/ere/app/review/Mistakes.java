package ere.app.review;

import static java.util.Objects.requireNonNull;

import ere.app.resolve.Inspector;
import ere.domain.cluster.Link;
import ere.domain.compare.Evidence;
import ere.domain.compare.Model;
import ere.domain.match.Reason;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The mistakes of one kind in a trial. Each is a row that first took an entity into a cluster.
 *
 * @param worst those that make the most pairs of rows wrong, which is their gain
 */
public record Mistakes(Doubt.Kind kind, int count, List<Doubt> worst) {
  private static final int SHOWN = 25;

  /** The rows of one entity in one cluster. */
  private record Part(int entity, int founder) {
    static Part of(Trial.Observed row) {
      return new Part(row.entity(), row.founder());
    }
  }

  /**
   * @param earlier the row that it joined, or should have joined
   */
  private record Costed(Doubt.Kind kind, int row, int earlier, long pairs, @Nullable Link link) {
    /** The surest join and the furthest miss have the least. */
    double rank() {
      return link == null ? 0 : kind.isJoin() ? -link.weight() : link.weight();
    }
  }

  /**
   * Wrong joins first, and then the most frequent kind.
   *
   * @param lookUp gives rows by their numbers
   */
  static List<Mistakes> of(
      Trial trial,
      List<Trial.Observed> labelled,
      Function<Set<Integer>, Map<Integer, LabelledMention>> lookUp) {
    Map<Part, Long> sizes =
        labelled.stream().collect(Collectors.groupingBy(Part::of, Collectors.counting()));
    Map<Doubt.Kind, List<Costed>> byKind = new EnumMap<>(Doubt.Kind.class);
    find(trial, labelled, sizes)
        .sorted(
            Comparator.comparingLong(Costed::pairs).reversed().thenComparingDouble(Costed::rank))
        .forEach(one -> byKind.computeIfAbsent(one.kind(), kind -> new ArrayList<>()).add(one));
    Map<Integer, LabelledMention> rows =
        lookUp.apply(
            byKind.values().stream()
                .flatMap(all -> all.stream().limit(SHOWN))
                .flatMap(one -> Stream.of(one.row(), one.earlier()))
                .collect(Collectors.toSet()));
    IntFunction<Doubt.Side> side =
        number -> {
          LabelledMention row = requireNonNull(rows.get(number));
          return Doubt.Side.of(
              number,
              "line %d, entity %s".formatted(row.line(), row.entity()),
              trial.type,
              row.values(),
              requireNonNull(sizes.get(Part.of(trial.rows.get(number)))));
        };
    List<Mistakes> kinds = new ArrayList<>();
    byKind.forEach(
        (kind, all) ->
            kinds.add(
                new Mistakes(
                    kind,
                    all.size(),
                    all.stream().limit(SHOWN).map(one -> doubt(one, side, trial)).toList())));
    kinds.sort(
        Comparator.comparing((Mistakes some) -> !some.kind().isJoin())
            .thenComparingInt(some -> -some.count()));
    return kinds;
  }

  /** Each wrong pair is charged once, to the later of its two parts. */
  private static Stream<Costed> find(
      Trial trial, List<Trial.Observed> labelled, Map<Part, Long> sizes) {
    Stream.Builder<Costed> found = Stream.builder();
    Set<Part> seen = new HashSet<>();
    Map<Integer, Integer> firstInCluster = new HashMap<>();
    long[] inCluster = new long[trial.rows.size()];
    long[] ofEntity = new long[trial.rows.size()];
    for (Trial.Observed row : labelled) {
      if (seen.add(Part.of(row))) {
        long size = requireNonNull(sizes.get(Part.of(row)));
        Integer first = firstInCluster.putIfAbsent(row.founder(), row.number());
        if (first != null) {
          found.add(wrongJoin(row, first, size * inCluster[row.founder()], trial));
        }
        if (ofEntity[row.entity()] > 0) {
          found.add(miss(row, size * ofEntity[row.entity()], trial));
        }
        inCluster[row.founder()] += size;
        ofEntity[row.entity()] += size;
      }
    }
    return found.build();
  }

  /** A row that came by a merge or through an unlabelled one is shown with its cluster's first. */
  private static Costed wrongJoin(Trial.Observed row, int first, long pairs, Trial trial) {
    Link link = row.best();
    if (link != null
        && !(trial.rows.get(link.other()).isLabelled()
            && trial.rows.get(link.other()).founder() == row.founder())) {
      link = null;
    }
    int earlier = link == null ? first : link.other();
    boolean identical = new Inspector(trial.resolver).areTwins(row.number(), earlier);
    return new Costed(
        identical ? Doubt.Kind.IDENTICAL_ROWS : Doubt.Kind.WRONG_JOIN,
        row.number(),
        earlier,
        pairs,
        link);
  }

  private static Costed miss(Trial.Observed row, long pairs, Trial trial) {
    Link link = row.bestRight();
    if (link == null) {
      return new Costed(
          row.reachable() ? Doubt.Kind.LOW_SCORE : Doubt.Kind.NOT_COMPARED,
          row.number(),
          row.previous(),
          pairs,
          null);
    }
    boolean matched = link.probability() >= trial.type.threshold();
    return new Costed(
        matched ? Doubt.Kind.BRIDGE : Doubt.Kind.NEAR_MISS,
        row.number(),
        link.other(),
        pairs,
        link);
  }

  /** A pair without a link is scored now. */
  private static Doubt doubt(Costed one, IntFunction<Doubt.Side> side, Trial trial) {
    Inspector inspector = new Inspector(trial.resolver);
    Model model = trial.resolver.model(trial.type.name()).model();
    Link link = one.link();
    if (link == null) {
      Evidence evidence = inspector.evidence(one.row(), one.earlier());
      link = new Link(one.earlier(), model.weight(evidence), evidence);
    }
    Doubt.Counterpart other =
        new Doubt.Counterpart(
            side.apply(one.earlier()),
            link.probability(),
            Reason.found(inspector.reasons(one.row(), link, model)));
    return new Doubt(
        one.kind(), trial.type.name(), side.apply(one.row()), List.of(other), (double) one.pairs());
  }
}
