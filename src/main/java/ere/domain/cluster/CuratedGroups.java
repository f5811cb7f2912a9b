package ere.domain.cluster;

import ere.domain.cluster.Statements.Said;
import ere.domain.cluster.Statements.Stay;
import ere.domain.text.IntPair;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/**
 * The {@link Constraints} of the present clusters, copied for placing every mention anew. Mentions
 * that are tied together form a group, with their twins, which goes wherever its first member goes.
 */
public final class CuratedGroups implements Placing.Rules {
  /** {@code cluster} is the present one, within which nothing keeps mentions apart. */
  private record Group(int first, int cluster, Set<Stay> stays) {}

  private final Map<Long, List<Integer>> apartByPlaces = new HashMap<>();

  /** Filled by one thread while another places earlier mentions. */
  private final Map<Integer, Group> groups = new ConcurrentHashMap<>();

  /** For each new cluster, its members' stays by their present clusters. */
  private final Map<Integer, Map<Integer, Set<Stay>>> placed = new HashMap<>();

  public CuratedGroups(Statements statements) {
    for (Said said : statements.all().filter(any -> !any.kind().isTogether()).toList()) {
      long places = IntPair.unordered(said.place(), said.otherPlace());
      apartByPlaces.computeIfAbsent(places, any -> new ArrayList<>()).add(said.number());
    }
  }

  /** Copies what was said of a mention's cluster, before the mention is placed. */
  public void read(int mention, Placements present) {
    Constraints constraints = new Constraints(present);
    int cluster = present.clusters().of(mention);
    if (groups.containsKey(mention) || constraints.about(mention).findAny().isEmpty()) {
      return;
    }
    int[] members = present.clusters().members(cluster);
    Partition<Integer> tied = constraints.ties(members, any -> true);
    Arrays.stream(members).forEach(member -> tied.join(present.oldestTwin(member), member));
    Map<Integer, Group> byRoot = new HashMap<>();
    for (int member : members) {
      Group group =
          byRoot.computeIfAbsent(
              tied.of(member), any -> new Group(member, cluster, new HashSet<>()));
      group.stays().addAll(present.statements().stays(member));
    }
    byRoot.values().removeIf(group -> group.stays().isEmpty());
    Arrays.stream(members)
        .forEach(next -> groups.computeIfAbsent(next, any -> byRoot.get(tied.of(next))));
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
  public boolean keepsOut(int cluster, int... mentions) {
    for (int mention : mentions) {
      Group own = groups.get(mention);
      // The first of a group speaks for all of it.
      if (own != null && own.first() == mention && isApart(own, cluster)) {
        return true;
      }
    }
    return false;
  }

  private boolean isApart(Group own, int cluster) {
    return placed.getOrDefault(cluster, Map.of()).entrySet().stream()
        .filter(part -> part.getKey() != own.cluster())
        .flatMap(part -> part.getValue().stream())
        .anyMatch(other -> own.stays().stream().anyMatch(stay -> isApart(stay, other)));
  }

  private boolean isApart(Stay stay, Stay other) {
    return apartByPlaces
        .getOrDefault(IntPair.unordered(stay.place(), other.place()), List.of())
        .stream()
        .anyMatch(number -> stay.covers(number) && other.covers(number));
  }
}
