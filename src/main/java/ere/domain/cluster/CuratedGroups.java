package ere.domain.cluster;

import ere.domain.cluster.Statements.Stay;
import ere.domain.encoding.IntPair;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/**
 * The {@link Constraints} of the present clusters, copied for placing every mention anew. Mentions
 * that are tied together form a group, which goes wherever its first member goes.
 */
public final class CuratedGroups implements Placing.Rules {
  /** {@code cluster} is the present one, within which nothing keeps mentions apart. */
  private record Group(int first, int cluster, Set<Stay> stays) {}

  private final Map<Long, List<Integer>> apartByPlaces = new HashMap<>();

  /** Filled by one thread while another places earlier mentions. */
  private final Map<Integer, Group> groups = new ConcurrentHashMap<>();

  private final Set<Integer> corrected = ConcurrentHashMap.newKeySet();

  /** For each new cluster, its members' stays by their present clusters. */
  private final Map<Integer, Map<Integer, Set<Stay>>> placed = new HashMap<>();

  public CuratedGroups(Statements statements) {
    statements
        .all()
        .filter(said -> !said.kind().isTogether())
        .forEach(
            said ->
                apartByPlaces
                    .computeIfAbsent(
                        IntPair.unordered(said.place(), said.otherPlace()),
                        any -> new ArrayList<>())
                    .add(said.number()));
  }

  /** Copies what was said of a mention, before it is placed. Returns whether there is anything. */
  public boolean read(int mention, Placements present) {
    Constraints constraints = new Constraints(present);
    if (!groups.containsKey(mention) && constraints.about(mention).findAny().isPresent()) {
      read(present.clusters().of(mention), constraints, present);
    }
    return groups.containsKey(mention);
  }

  private void read(int cluster, Constraints constraints, Placements present) {
    Map<List<Stay>, Boolean> byCorrection = new HashMap<>();
    for (List<Integer> members :
        constraints.groups(present.clusters().members(cluster), any -> true)) {
      Group group = new Group(members.get(0), cluster, new HashSet<>());
      for (int member : members) {
        List<Stay> stays = present.statements().stays(member);
        group.stays().addAll(stays);
        if (byCorrection.computeIfAbsent(
            stays, any -> constraints.about(member).anyMatch(said -> said.correction() > 0))) {
          corrected.add(member);
        }
      }
      if (!group.stays().isEmpty()) {
        members.forEach(member -> groups.putIfAbsent(member, group));
      }
    }
  }

  /** Notes the new cluster of a mention that has been placed, or has moved. */
  public void note(int mention, int cluster) {
    Group group = groups.get(mention);
    if (group != null && group.first() == mention) {
      placed
          .computeIfAbsent(cluster, any -> new HashMap<>())
          .computeIfAbsent(group.cluster(), any -> new HashSet<>())
          .addAll(group.stays());
    }
  }

  @Override
  public int companion(int mention) {
    Group group = groups.get(mention);
    return group == null || group.first() == mention ? -1 : group.first();
  }

  @Override
  public boolean keepsOut(int mention, int cluster) {
    Group group = groups.get(mention);
    // A companion's group has its place already.
    return group != null
        && group.first() == mention
        && isApart(group.cluster(), group.stays(), cluster);
  }

  @Override
  public boolean keepsApart(int smaller, int larger) {
    return placed.getOrDefault(smaller, Map.of()).entrySet().stream()
        .anyMatch(part -> isApart(part.getKey(), part.getValue(), larger));
  }

  private boolean isApart(int present, Set<Stay> stays, int cluster) {
    return placed.getOrDefault(cluster, Map.of()).entrySet().stream()
        .filter(part -> part.getKey() != present)
        .flatMap(part -> part.getValue().stream())
        .anyMatch(other -> stays.stream().anyMatch(stay -> isApart(stay, other)));
  }

  private boolean isApart(Stay stay, Stay other) {
    return apartByPlaces
        .getOrDefault(IntPair.unordered(stay.place(), other.place()), List.of())
        .stream()
        .anyMatch(number -> stay.covers(number) && other.covers(number));
  }

  @Override
  public boolean follows(int mention, int twin, boolean matches) {
    return matches || corrected.contains(twin);
  }
}
