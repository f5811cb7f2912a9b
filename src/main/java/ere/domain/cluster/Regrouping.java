package ere.domain.cluster;

import ere.domain.cluster.Decision.Reason;
import ere.domain.cluster.Placement.Alternative;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Some present clusters, and the clusters that the same mentions form when they are placed anew.
 * Each id stays with the new cluster that takes most of its members.
 */
public final class Regrouping {
  /** A cluster, by its oldest member. */
  public record Part(int oldest, int size) {}

  /** The mentions that one present and one new cluster share, the oldest first. */
  private record Overlap(int present, int anew, List<Integer> mentions) {}

  private final Placements present;
  private final Placements anew;
  private final List<Overlap> overlaps = new ArrayList<>();

  private final Set<Integer> after = new LinkedHashSet<>();

  /** For a new cluster, the present one that it continues. */
  private final Map<Integer, Integer> continued = new HashMap<>();

  /** For a new cluster, the score of its second member. */
  private final Map<Integer, Double> secondScores = new HashMap<>();

  /** Takes in every cluster that is linked to the mention's by shared members. */
  public Regrouping(int mention, Placements present, Placements anew) {
    this.present = present;
    this.anew = anew;
    Clusters old = present.clusters();
    Deque<Integer> unvisited = new ArrayDeque<>(List.of(old.of(mention)));
    Set<Integer> before = new HashSet<>(unvisited);
    while (!unvisited.isEmpty()) {
      int cluster = unvisited.remove();
      Arrays.stream(old.members(cluster))
          .boxed()
          .collect(Collectors.groupingBy(anew.clusters()::of, TreeMap::new, Collectors.toList()))
          .forEach(
              (next, shared) -> {
                overlaps.add(new Overlap(cluster, next, shared));
                if (after.add(next)) {
                  Arrays.stream(anew.clusters().members(next))
                      .map(old::of)
                      .filter(before::add)
                      .forEach(unvisited::add);
                }
              });
    }
    overlaps.sort(
        Comparator.comparing((Overlap overlap) -> !needsItsId(overlap))
            .thenComparing(overlap -> -overlap.mentions().size())
            .thenComparing(overlap -> !overlap.mentions().contains(old.founder(overlap.present())))
            .thenComparing(overlap -> overlap.mentions().get(0)));
    Set<Integer> taken = new HashSet<>();
    for (Overlap overlap : overlaps) {
      if (!continued.containsKey(overlap.anew()) && taken.add(overlap.present())) {
        continued.put(overlap.anew(), overlap.present());
      }
    }
  }

  /** A founder that ends up alone can have no id but its own. */
  private boolean needsItsId(Overlap overlap) {
    return anew.clusters().size(overlap.anew()) == 1
        && overlap.mentions().get(0) == present.clusters().founder(overlap.present());
  }

  /** Most mentions are alone before and after, which is quick to see. */
  public static boolean staysAlone(int mention, Placements present, Placements anew) {
    return Stream.of(present.clusters(), anew.clusters())
        .allMatch(clusters -> clusters.size(clusters.of(mention)) == 1);
  }

  /** The present clusters, the largest first. */
  public List<Part> before() {
    return parts(Overlap::present);
  }

  /** The new clusters, the largest first. */
  public List<Part> after() {
    return parts(Overlap::anew);
  }

  private List<Part> parts(Function<Overlap, Integer> cluster) {
    return overlaps.stream()
        .collect(
            Collectors.toMap(
                cluster,
                overlap -> new Part(overlap.mentions().get(0), overlap.mentions().size()),
                (a, b) -> new Part(Math.min(a.oldest(), b.oldest()), a.size() + b.size())))
        .values()
        .stream()
        .sorted(Comparator.comparing((Part part) -> -part.size()).thenComparing(Part::oldest))
        .toList();
  }

  public IntStream mentions() {
    return overlaps.stream().flatMap(overlap -> overlap.mentions().stream()).mapToInt(next -> next);
  }

  /** The mentions that get another cluster id. */
  public IntStream moving() {
    return overlaps.stream()
        .filter(this::moves)
        .flatMap(overlap -> overlap.mentions().stream())
        .mapToInt(next -> next);
  }

  private boolean moves(Overlap overlap) {
    return continued.getOrDefault(overlap.anew(), Clusters.NONE) != overlap.present();
  }

  /** Whether a statement after so many is about any of these mentions. */
  public boolean isSpokenOfAfter(int statements) {
    return present.statements().count() > statements
        && mentions()
            .mapToObj(present.statements()::stays)
            .flatMap(List::stream)
            .anyMatch(stay -> stay.last() > statements);
  }

  public void apply(Moves moves) {
    Clusters clusters = present.clusters();
    // The largest part of a cluster goes last, which is where its retired id then leads.
    for (int i = overlaps.size() - 1; i >= 0; i--) {
      Overlap overlap = overlaps.get(i);
      Integer target = continued.get(overlap.anew());
      if (target != null && moves(overlap)) {
        move(
            overlap.mentions().stream().mapToInt(next -> next).toArray(),
            clusters.founder(target),
            moves);
      }
    }
    Set<Integer> unnamed = new LinkedHashSet<>(after);
    unnamed.removeAll(continued.keySet());
    for (int cluster : List.copyOf(unnamed)) {
      int[] members = anew.clusters().members(cluster);
      move(
          members,
          moves.founderFor(members, member -> unnamed.contains(anew.clusters().of(member))),
          moves);
      unnamed.remove(cluster);
    }
  }

  private void move(int[] mentions, int founder, Moves moves) {
    Clusters next = anew.clusters();
    for (int mention : Moves.newestFirst(mentions)) {
      Placement placed = anew.placement(mention);
      // The first of its new cluster matched nothing earlier, but the second matched it.
      double score =
          placed.similarity() > 0 || founder == mention || next.size(next.of(mention)) == 1
              ? placed.similarity()
              : secondScores.computeIfAbsent(
                  next.of(mention),
                  cluster -> anew.placement(next.members(cluster)[1]).similarity());
      Map<Integer, Alternative> offered = new LinkedHashMap<>();
      for (Alternative near : placed.alternatives()) {
        int cluster = present.clusters().of(next.speaker(next.bearing(near.founder())));
        offered.putIfAbsent(
            cluster, new Alternative(present.clusters().founder(cluster), near.score()));
      }
      double confidence = present.placement(mention).confidence() == 1 ? 1 : score;
      moves.record(
          mention,
          Reason.REBUILT,
          new Placement(founder, confidence, score, List.copyOf(offered.values())),
          -1);
    }
  }
}
