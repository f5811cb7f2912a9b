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
    own.removeIf(stay -> stay.place() == rejected);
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
      int cluster = clusters.continuation(said.otherPlace());
      boolean refused = said.mention() == mention && said.kind().refuses();
      if (refused && lastThere.getOrDefault(cluster, 0) <= said.number()) {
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
    return standing(mention, other, together)
        .anyMatch(said -> !together || said.names(mention, other));
  }

  /** The statements of one sense on two mentions that no later one contradicts. */
  Stream<Said> standing(int mention, int other, boolean together) {
    return standing(statements.stays(mention), statements.stays(other), together);
  }

  /** The same for each kind of pair from two groups. */
  Stream<List<Said>> standing(int[] mentions, IntStream others, boolean together) {
    List<List<Stay>> theirs = histories(others).toList();
    return histories(Arrays.stream(mentions))
        .flatMap(own -> theirs.stream().map(next -> standing(own, next, together).toList()));
  }

  private Stream<Said> standing(List<Stay> own, List<Stay> theirs, boolean together) {
    int contradicted = said(own, theirs, !together).mapToInt(Said::number).max().orElse(0);
    return said(own, theirs, together).filter(said -> said.number() > contradicted);
  }

  private boolean isSaid(Collection<Stay> own, List<Stay> theirs, boolean together) {
    return said(own, theirs, together).findAny().isPresent();
  }

  private Stream<Said> said(Collection<Stay> own, List<Stay> theirs, boolean together) {
    return own.stream()
        .flatMap(
            stay ->
                theirs.stream()
                    .filter(other -> together == (other.place() == stay.place()))
                    .flatMap(other -> statements.between(stay, other)));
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
