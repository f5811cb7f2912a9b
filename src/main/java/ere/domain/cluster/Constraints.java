package ere.domain.cluster;

import ere.domain.cluster.Statement.Kind;
import ere.domain.cluster.Statements.Said;
import ere.domain.cluster.Statements.Stay;
import ere.domain.encoding.IntPair;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * What the {@link Statements} mean for the present clusters. A person's word moves mentions so that
 * it holds, and nothing automatic moves them against it. So where the clusters are against a
 * statement, a later one has overridden it, and everywhere else it is in force.
 */
public final class Constraints implements Placing.Rules {
  private static final Comparator<Said> BY_AGE = Comparator.comparingInt(Said::number);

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
    List<Stay> tied = statements.stays(mention);
    if (tied.isEmpty() || rejected != Clusters.NONE || said(tied, tied, true).findAny().isEmpty()) {
      return -1;
    }
    return clusters
        .arrived(clusters.of(mention))
        .filter(
            other ->
                other != mention && said(tied, statements.stays(other), true).findAny().isPresent())
        .findFirst()
        .orElse(-1);
  }

  @Override
  public boolean keepsOut(int mention, int cluster) {
    return isApart(statements.stays(mention), cluster) && cluster != clusters.of(mention);
  }

  @Override
  public boolean keepsApart(int smaller, int larger) {
    return statements.count() > 0
        && isApart(
            histories(clusters.arrived(smaller)).flatMap(List::stream).distinct().toList(), larger);
  }

  private boolean isApart(List<Stay> stays, int cluster) {
    if (stays.isEmpty()) {
      return false;
    }
    List<Stay> own = stays.stream().filter(stay -> stay.place() != rejected).toList();
    return histories(clusters.arrived(cluster))
        .anyMatch(theirs -> said(own, theirs, false).findAny().isPresent());
  }

  @Override
  public boolean follows(int mention, int twin, boolean matches) {
    return about(twin).anyMatch(said -> matches || said.correction() > 0);
  }

  public Stream<Said> about(int mention) {
    return statements.stays(mention).stream().flatMap(statements::during);
  }

  /**
   * The clusters that are not offered to the mention: it has refused them, and not been in them
   * since.
   */
  Set<Integer> barredTo(int mention) {
    List<Stay> stays = statements.stays(mention);
    Set<Integer> barred = new TreeSet<>();
    for (Said said : statements.naming(mention).toList()) {
      int cluster = clusters.continuation(said.otherPlace());
      if (said.mention() == mention
          && !said.kind().isTogether()
          && said.kind() != Kind.LEFT
          && stays.stream()
              .noneMatch(
                  stay ->
                      stay.last() > said.number()
                          && stay.place() >= 0
                          && clusters.continuation(stay.place()) == cluster)) {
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
        .anyMatch(
            said ->
                said.kind().isTogether()
                    && said.mention() == mention
                    && clusters.continuation(said.place()) == clusters.of(mention));
  }

  /** Whether a person has called these very two the same, or else has parted them. */
  public boolean binds(int mention, int other, boolean together) {
    return standing(mention, other, together)
        .anyMatch(said -> !together || names(said, mention, other));
  }

  static boolean names(Said said, int mention, int other) {
    return IntPair.unordered(said.mention(), said.other()) == IntPair.unordered(mention, other);
  }

  /** The statements of one sense on two mentions that no later one contradicts. */
  Stream<Said> standing(int mention, int other, boolean together) {
    return standing(statements.stays(mention), statements.stays(other), together);
  }

  /** The same for all pairs from two groups. */
  Stream<Said> standing(IntStream mentions, IntStream others, boolean together) {
    List<List<Stay>> theirs = histories(others).toList();
    return histories(mentions)
        .flatMap(own -> theirs.stream().flatMap(next -> standing(own, next, together)));
  }

  private Stream<Said> standing(List<Stay> own, List<Stay> theirs, boolean together) {
    int contradicted = said(own, theirs, !together).max(BY_AGE).map(Said::number).orElse(0);
    return said(own, theirs, together).filter(said -> said.number() > contradicted);
  }

  private Stream<Said> said(List<Stay> own, List<Stay> theirs, boolean together) {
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

  /** Divides a cluster's members into the groups that some of the statements tie together. */
  Collection<List<Integer>> groups(int[] members, Predicate<Said> counts) {
    Map<Stay, List<Integer>> byStay =
        new TreeMap<>(
            Comparator.comparingInt(Stay::place)
                .thenComparingInt(Stay::after)
                .thenComparingInt(Stay::last));
    for (int member : members) {
      statements
          .stays(member)
          .forEach(stay -> byStay.computeIfAbsent(stay, any -> new ArrayList<>()).add(member));
    }
    Partition<Integer> tied = new Partition<>();
    // In this order a stay shares a statement with an earlier one if it covers the latest so far.
    Said latest = null;
    int first = -1;
    for (Map.Entry<Stay, List<Integer>> next : byStay.entrySet()) {
      Stay stay = next.getKey();
      Said own = statements.between(stay, stay).filter(counts).findFirst().orElse(null);
      if (own != null) {
        if (latest == null || latest.place() != stay.place() || latest.number() <= stay.after()) {
          first = next.getValue().get(0);
          latest = own;
        }
        latest = own.number() > latest.number() ? own : latest;
        for (int member : next.getValue()) {
          tied.join(first, member);
        }
      }
    }
    return Arrays.stream(members)
        .boxed()
        .collect(Collectors.groupingBy(tied::of, TreeMap::new, Collectors.toList()))
        .values();
  }
}
