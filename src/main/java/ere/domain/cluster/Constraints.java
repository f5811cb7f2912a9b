package ere.domain.cluster;

import static java.util.Objects.requireNonNull;

import ere.domain.cluster.Statements.Said;
import ere.domain.cluster.Statements.Stay;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * What the {@link Statements} mean for the present clusters. A person's word moves mentions so that
 * it holds, and nothing automatic moves them against it. So where the clusters are against a
 * statement, a later one has overridden it, and everywhere else it is in force.
 */
public final class Constraints implements Placing.Rules {

  private final Clusters clusters;
  private final Statements statements;
  private final int rejected;

  public Constraints(Placements placements) {
    this(placements, Clusters.NONE);
  }

  /** For a mention that rejects its cluster. It may join others that have done the same. */
  Constraints(Placements placements, int rejected) {
    this.clusters = placements.clusters();
    this.statements = placements.statements();
    this.rejected = rejected;
  }

  @Override
  public int companion(int mention) {
    List<Stay> own = statements.stays(mention);
    if (own.isEmpty() || rejected != Clusters.NONE || !isSaid(own, own, true)) {
      return -1;
    }
    IntStream others = clusters.arrived(clusters.of(mention)).filter(other -> other != mention);
    return others.filter(next -> isSaid(own, statements.stays(next), true)).findFirst().orElse(-1);
  }

  @Override
  public boolean keepsOut(int cluster, int... mentions) {
    Set<Stay> own = new HashSet<>();
    for (int mention : mentions) {
      own.addAll(statements.stays(mention));
    }
    own.removeIf(stay -> stay.place() == rejected || !statements.parts(stay));
    return !own.isEmpty()
        && cluster != clusters.of(mentions[0])
        && histories(clusters.arrived(cluster)).anyMatch(theirs -> isSaid(own, theirs, false));
  }

  public Stream<Said> about(int mention) {
    return statements.stays(mention).stream().flatMap(statements::during);
  }

  /** The clusters that a mention has refused and not been in since, which it is not offered. */
  Set<Integer> barredTo(int mention) {
    Map<Integer, Integer> lastThere = new HashMap<>();
    for (Stay stay : statements.stays(mention)) {
      if (stay.place() >= 0) {
        lastThere.merge(clusters.continuation(stay.place()), stay.last(), Math::max);
      }
    }
    Set<Integer> barred = new TreeSet<>();
    for (Said said : statements.naming(mention).toList()) {
      // A sheet names two mentions, and each refuses the other's cluster.
      int cluster =
          clusters.continuation(said.mention() == mention ? said.otherPlace() : said.place());
      if (said.kind().refuses() && lastThere.getOrDefault(cluster, 0) <= said.number()) {
        barred.add(cluster);
      }
    }
    barred.removeAll(List.of(Clusters.NONE, clusters.of(mention)));
    return barred;
  }

  /** Whether a curator has said that this very mention belongs where it is. */
  public boolean holds(int mention) {
    return statements
        .naming(mention)
        .filter(said -> said.kind().isTogether() && said.mention() == mention)
        .anyMatch(said -> clusters.continuation(said.place()) == clusters.of(mention));
  }

  /** Whether a person has called these very two the same, or else has parted them. */
  public boolean binds(int mention, int other, boolean together) {
    return binds(mention, other, together, any -> true);
  }

  /** The same by one of some statements, which no later one contradicts. */
  boolean binds(int mention, int other, boolean together, Predicate<Said> counts) {
    List<Stay> own = statements.stays(mention);
    List<Stay> theirs = statements.stays(other);
    int against = said(own, theirs, !together, any -> true).mapToInt(Said::number).max().orElse(0);
    Stream<Said> words =
        together
            ? statements.naming(mention).filter(counts).filter(said -> said.joins(mention, other))
            : said(own, theirs, false, counts);
    return words.anyMatch(said -> said.number() > against);
  }

  /** For each kind of pair from two groups, the latest statement that counts. */
  Stream<Said> latest(int[] mentions, IntStream others, Predicate<Said> counts) {
    List<List<Stay>> theirs = histories(others).toList();
    return histories(Arrays.stream(mentions))
        .flatMap(own -> theirs.stream().flatMap(next -> latest(own, next, counts)));
  }

  private Stream<Said> latest(List<Stay> own, List<Stay> theirs, Predicate<Said> counts) {
    return Stream.concat(said(own, theirs, true, counts), said(own, theirs, false, counts))
        .max(Comparator.comparingInt(Said::number))
        .stream();
  }

  private boolean isSaid(Collection<Stay> own, List<Stay> theirs, boolean together) {
    return said(own, theirs, together, any -> true).findAny().isPresent();
  }

  /** The latest that counts for each pair of stays. */
  private Stream<Said> said(
      Collection<Stay> own, List<Stay> theirs, boolean together, Predicate<Said> counts) {
    Stream.Builder<Said> found = Stream.builder();
    for (Stay stay : own) {
      for (Stay other : theirs) {
        if (together == (other.place() == stay.place())) {
          statements.between(stay, other).filter(counts).findFirst().ifPresent(found);
        }
      }
    }
    return found.build();
  }

  /** Most members of a cluster have the same. */
  private Stream<List<Stay>> histories(IntStream mentions) {
    return mentions.mapToObj(statements::stays).filter(stays -> !stays.isEmpty()).distinct();
  }

  /** Which of a cluster's members some of the statements tie together. */
  Partition<Integer> ties(int[] members, Predicate<Said> counts) {
    Map<Stay, List<Integer>> byStay = new HashMap<>();
    for (int member : members) {
      for (Stay stay : statements.stays(member)) {
        byStay.computeIfAbsent(stay, any -> new ArrayList<>()).add(member);
      }
    }
    List<Stay> stays = new ArrayList<>(byStay.keySet());
    stays.sort(Comparator.comparingInt(Stay::place).thenComparingInt(Stay::after));
    Partition<Integer> tied = new Partition<>();
    // In this order a stay shares a statement with an earlier one if it covers the latest so far.
    Said latest = null;
    int first = -1;
    for (Stay stay : stays) {
      Said own = statements.between(stay, stay).filter(counts).findFirst().orElse(null);
      if (own != null) {
        List<Integer> there = requireNonNull(byStay.get(stay));
        if (latest == null || latest.place() != stay.place() || latest.number() <= stay.after()) {
          first = there.get(0);
          latest = own;
        }
        latest = own.number() > latest.number() ? own : latest;
        for (int member : there) {
          tied.join(first, member);
        }
      }
    }
    return tied;
  }
}
