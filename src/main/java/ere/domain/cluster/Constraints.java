package ere.domain.cluster;

import ere.domain.cluster.Bonds.Bond;
import ere.domain.cluster.Bonds.Kind;
import ere.domain.cluster.Decision.Reason;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalInt;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;

/**
 * Reads and keeps the {@link Bonds}. A curator speaks of a cluster, and a bond of a mention, so
 * some members stand in for the cluster. When a curator moves such a member away, or it is erased,
 * another takes its place.
 */
public final class Constraints {
  /** A larger cluster is stood in for by this many members, each with other values. */
  static final int STAND_INS = 32;

  private final Placements placements;
  private final Clusters clusters;
  private final Bonds bonds;

  public Constraints(Placements placements) {
    this.placements = placements;
    this.clusters = placements.clusters();
    this.bonds = placements.bonds();
  }

  /** The clusters that are neither offered to the mention nor joined by it. */
  public Set<Integer> barredTo(int mention) {
    Set<Integer> barred = new TreeSet<>();
    for (Bond bond : bonds.of(mention)) {
      if (bond.kind() == Kind.BARRED && bond.subject() == mention) {
        barred.add(clusters.of(bond.other()));
      }
    }
    barred.remove(clusters.of(mention));
    return barred;
  }

  /** Whether a curator's word keeps the mention from joining a cluster by itself. */
  public boolean keepsOut(int mention, int cluster) {
    return bonds.of(mention).stream()
        .anyMatch(
            bond ->
                bond.kind() != Kind.TOGETHER && clusters.of(bond.partnerOf(mention)) == cluster);
  }

  /** Whether a curator has said that the mention belongs where it is. */
  public boolean holds(int mention) {
    return bonds.of(mention).stream()
        .anyMatch(
            bond ->
                bond.kind() == Kind.TOGETHER
                    && bond.subject() == mention
                    && clusters.of(bond.other()) == clusters.of(mention));
  }

  /** A member of its cluster that a curator has tied it to, or tied to it. */
  OptionalInt companion(int mention) {
    return bonds.of(mention).stream()
        .filter(bond -> bond.kind() == Kind.TOGETHER)
        .mapToInt(bond -> bond.partnerOf(mention))
        .filter(partner -> clusters.of(partner) == clusters.of(mention))
        .findFirst();
  }

  /** Whether a curator has said of these very two that they are the same, or else different. */
  public boolean binds(int mention, int other, boolean together) {
    return bonds.of(mention).stream()
        .anyMatch(
            bond -> bond.partnerOf(mention) == other && (bond.kind() == Kind.TOGETHER) == together);
  }

  /** Brings the bonds up to date with a decision that has just been applied to the clusters. */
  public void follow(Decision decision, int formerCluster) {
    int mention = decision.mention();
    switch (decision.reason()) {
      case PROPOSED, EXCLUDED, DETACHED, SPLIT, MERGED, BOUND -> settle(decision, formerCluster);
      case PARTED -> bonds.add(mention, decision.other(), Kind.BARRED, decision.correction());
      case UNDONE -> bonds.undo(decision.correction());
      case REPLACED -> bonds.pass(mention, decision.other());
      case ERASED -> {
        handOver(decision, formerCluster);
        bonds.drop(mention);
      }
      default -> {}
    }
  }

  private void settle(Decision decision, int former) {
    int mention = decision.mention();
    int correction = decision.correction();
    int home = clusters.of(mention);
    Reason reason = decision.reason();
    if (home != former && reason != Reason.MERGED) {
      handOver(decision, former);
    }
    Set<Integer> excluded = new TreeSet<>();
    decision.excluded().forEach(founder -> excluded.add(meant(founder, clusters)));
    for (Bond bond : bonds.of(mention)) {
      int theirs = clusters.of(bond.partnerOf(mention));
      boolean lifted =
          reason.setsExclusions()
              && bond.kind() == Kind.BARRED
              && bond.subject() == mention
              && !excluded.contains(theirs);
      if (bond.kind() != Kind.TOGETHER && (theirs == home || lifted)) {
        bonds.end(bond, correction);
      }
    }
    if (reason == Reason.PROPOSED && home != former && !excluded.contains(former)) {
      bind(mention, former, Kind.APART, correction);
    }
    excluded.removeAll(barredTo(mention));
    excluded.forEach(cluster -> bind(mention, cluster, Kind.BARRED, correction));
    boolean endsMerge = reason == Reason.MERGED && clusters.size(former) == 0;
    if (reason == Reason.PROPOSED || endsMerge) {
      tie(mention, clusters.speaker(home), correction);
    }
    if (decision.other() >= 0) {
      tie(mention, decision.other(), correction);
    }
  }

  /** Format 1 names a cluster that is about to be renamed by its next founder, who is a member. */
  public static int meant(int founder, Clusters clusters) {
    int cluster = clusters.bearing(founder);
    return cluster == Clusters.NONE ? clusters.of(founder) : cluster;
  }

  private void tie(int mention, int other, int correction) {
    if (other != mention
        && bonds.of(mention).stream()
            .noneMatch(bond -> bond.kind() == Kind.TOGETHER && bond.other() == other)) {
      bonds.add(mention, other, Kind.TOGETHER, correction);
    }
  }

  private void bind(int mention, int cluster, Kind kind, int correction) {
    int[] standIns =
        clusters.size(cluster) <= STAND_INS
            ? clusters.members(cluster)
            : IntStream.concat(
                    IntStream.of(clusters.speaker(cluster)),
                    Arrays.stream(placements.representatives(cluster, STAND_INS - 1)))
                .distinct()
                .toArray();
    for (int standIn : standIns) {
      bonds.add(mention, standIn, kind, correction);
    }
  }

  /** What was said of a cluster stays with it when a mention that stood in for it leaves. */
  private void handOver(Decision decision, int former) {
    int mention = decision.mention();
    int correction = decision.correction();
    List<Bond> held = bonds.of(mention);
    int heir = held.isEmpty() || clusters.size(former) == 0 ? -1 : heirIn(former);
    for (Bond bond : held) {
      int partner = bond.partnerOf(mention);
      if (bond.kind() == Kind.TOGETHER) {
        if (clusters.of(partner) != clusters.of(mention)) {
          // In a split the partner may be next to leave. If not, the bond lies idle across two
          // clusters.
          if (decision.reason() != Reason.SPLIT) {
            bonds.end(bond, correction);
          }
          if (heir >= 0 && bond.other() == mention) {
            tie(partner, heir, bond.correction());
          }
        }
      } else if (heir >= 0 && bond.other() == mention) {
        if (!isBound(partner, former, bond.kind())) {
          bonds.add(partner, heir, bond.kind(), bond.correction());
        }
        if (bond.kind() == Kind.BARRED) {
          bonds.end(bond, correction);
          bonds.add(partner, mention, Kind.APART, bond.correction());
        }
      } else if (heir >= 0 && bond.correction() > 0 && clusters.of(partner) != former) {
        // An operator parted whole clusters, for which the subject stood in too.
        bonds.add(heir, partner, Kind.APART, bond.correction());
      }
    }
  }

  /** In a bulk action the oldest is the next to leave, and would hand everything on again. */
  private int heirIn(int cluster) {
    return clusters.size(cluster) > STAND_INS && !clusters.hasItsFounder(cluster)
        ? clusters.firstBy(cluster, Clusters::byLot)
        : clusters.speaker(cluster);
  }

  private boolean isBound(int subject, int cluster, Kind kind) {
    return bonds.of(subject).stream()
        .anyMatch(
            bond ->
                bond.kind() == kind
                    && bond.subject() == subject
                    && clusters.of(bond.other()) == cluster);
  }
}
