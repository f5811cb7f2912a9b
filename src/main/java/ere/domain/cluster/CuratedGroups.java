package ere.domain.cluster;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;

/**
 * The curators' word, for placing every mention anew. Mentions that are tied together form a group,
 * which goes wherever its first member goes. A group never shares a cluster with one that any of
 * its members is kept apart from.
 */
public final class CuratedGroups implements Healing.Veto {
  private static final class Group {
    final List<Integer> members = new ArrayList<>();
    final Set<Group> apart = new HashSet<>();
    int first = Integer.MAX_VALUE;
  }

  private final Map<Integer, Group> groups = new HashMap<>();

  /**
   * A crowd is a present cluster so large that only some members stand in for it. Whoever is kept
   * from those is kept from all. Unlike a group, it need not stay together.
   */
  private final Map<Integer, Group> crowdByCluster = new HashMap<>();

  private final Map<Integer, Group> crowdByMention = new HashMap<>();

  /** The groups and crowds that have members in each new cluster. */
  private final Map<Integer, Set<Group>> placed = new HashMap<>();

  private final Set<Integer> setApart = new HashSet<>();

  /** Takes the bonds that the present clusters bear out, which cannot contradict each other. */
  public CuratedGroups(Placements present) {
    Clusters clusters = present.clusters();
    List<Bonds.Bond> bonds = present.bonds().all().filter(bond -> isKept(bond, clusters)).toList();
    bonds.stream().filter(bond -> bond.kind() == Bonds.Kind.TOGETHER).forEach(this::tie);
    for (Bonds.Bond bond : bonds) {
      if (bond.kind() != Bonds.Kind.TOGETHER) {
        int theirs = clusters.of(bond.other());
        Group own = group(bond.subject());
        Group other =
            clusters.size(theirs) > Constraints.STAND_INS
                ? crowdByCluster.computeIfAbsent(
                    theirs, cluster -> crowd(clusters.members(cluster)))
                : group(bond.other());
        own.apart.add(other);
        other.apart.add(own);
        setApart.add(bond.subject());
      }
    }
    groups.forEach((mention, group) -> group.first = Math.min(group.first, mention));
  }

  private Group crowd(int[] members) {
    Group crowd = new Group();
    Arrays.stream(members).forEach(member -> crowdByMention.put(member, crowd));
    return crowd;
  }

  static boolean isKept(Bonds.Bond bond, Clusters clusters) {
    return (clusters.of(bond.subject()) == clusters.of(bond.other()))
        == (bond.kind() == Bonds.Kind.TOGETHER);
  }

  private void tie(Bonds.Bond bond) {
    Group one = group(bond.subject());
    Group another = group(bond.other());
    Group larger = one.members.size() >= another.members.size() ? one : another;
    if (!one.equals(another)) {
      for (int member : (larger.equals(one) ? another : one).members) {
        larger.members.add(member);
        groups.put(member, larger);
      }
    }
  }

  private Group group(int mention) {
    return groups.computeIfAbsent(
        mention,
        first -> {
          Group group = new Group();
          group.members.add(first);
          return group;
        });
  }

  /** The earlier mention whose cluster this one has to join, or -1. */
  public int leader(int mention) {
    Group group = groups.get(mention);
    return group == null || group.first == mention ? -1 : group.first;
  }

  /** Whether a curator has taken the mention out of a cluster, or keeps it out of one. */
  public boolean isSetApart(int mention) {
    return setApart.contains(mention);
  }

  /** Notes the new cluster of a mention that has been placed, or has moved. */
  public void note(int mention, int cluster) {
    for (Group group : groupsOf(mention)) {
      placed.computeIfAbsent(cluster, any -> new HashSet<>()).add(group);
    }
  }

  @Override
  public boolean keepsOut(int mention, int cluster) {
    Set<Group> there = placed.get(cluster);
    return there != null && groupsOf(mention).stream().anyMatch(own -> overlap(own.apart, there));
  }

  private List<Group> groupsOf(int mention) {
    return groups.containsKey(mention) || crowdByMention.containsKey(mention)
        ? Stream.of(groups.get(mention), crowdByMention.get(mention))
            .filter(Objects::nonNull)
            .toList()
        : List.of();
  }

  private static boolean overlap(Set<Group> some, Set<Group> others) {
    return some.size() > others.size()
        ? overlap(others, some)
        : some.stream().anyMatch(others::contains);
  }
}
