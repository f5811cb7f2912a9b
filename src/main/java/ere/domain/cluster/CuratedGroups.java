package ere.domain.cluster;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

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
  private final Placements anew;

  /** Takes the bonds that {@link #inForce} gave. */
  public CuratedGroups(List<Bonds.Bond> bonds, Placements anew) {
    this.anew = anew;
    bonds.stream().filter(bond -> bond.kind() == Bonds.Kind.TOGETHER).forEach(this::tie);
    for (Bonds.Bond bond : bonds) {
      if (bond.kind() != Bonds.Kind.TOGETHER) {
        group(bond.subject()).apart.add(group(bond.other()));
        group(bond.other()).apart.add(group(bond.subject()));
      }
    }
    groups.forEach((mention, group) -> group.first = Math.min(group.first, mention));
  }

  /** The bonds that the present clusters bear out, which therefore cannot contradict each other. */
  public static List<Bonds.Bond> inForce(Placements present) {
    return present.bonds().all().filter(bond -> isKept(bond, present.clusters())).toList();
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

  @Override
  public boolean keepsOut(int mention, int cluster) {
    Group group = groups.get(mention);
    return group != null
        && group.apart.stream()
            .anyMatch(
                other ->
                    other.first < anew.mentionCount()
                        && anew.clusters().of(other.first) == cluster);
  }
}
