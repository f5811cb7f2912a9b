package ere.app.queue;

import ere.domain.compare.Model;
import ere.domain.compare.Rarity;
import ere.domain.match.EntityType;
import ere.domain.match.Profile;
import ere.domain.mention.Hints;
import ere.domain.mention.Mention;
import ere.domain.mention.MentionId;
import ere.domain.mention.Triad;
import ere.domain.mention.Values;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;

/**
 * The rules of placement and of hints over plain collections, with no index, stays, transactions or
 * faults. It shares only the scoring of a pair with the product, and does not heal.
 */
final class NaiveResolver {
  /** Exclusions hold the object, so they follow it to a new id. */
  private static final class Cluster {
    final TreeSet<Integer> members = new TreeSet<>();
    int founder;
    Cluster successor;

    Cluster now() {
      return !members.isEmpty() ? this : successor == null ? null : successor.now();
    }
  }

  /** A mention has refused or left a cluster that had this member. */
  private record Apart(int mention, int member, Cluster cluster) {}

  private final EntityType type;
  private final List<Mention> mentions = new ArrayList<>();
  private final List<Profile> profiles = new ArrayList<>();
  private final Map<Integer, Cluster> homes = new HashMap<>();
  private final Map<Integer, Cluster> namedAfter = new HashMap<>();
  private final Map<Integer, Set<Cluster>> barred = new HashMap<>();
  private final Map<Integer, Set<Integer>> formerFounders = new HashMap<>();
  private final Set<Apart> aparts = new HashSet<>();
  private final Set<String> erasedIds = new HashSet<>();
  private final List<Integer> moved = new ArrayList<>();

  /** One line a response: its request, or the notified mention, then the cluster or the error. */
  final List<String> responses = new ArrayList<>();

  NaiveResolver(EntityType type) {
    this.type = type;
  }

  void resolve(String requestId, Mention mention, Hints hints) {
    int number = numberOf(mention.triad().id().toString());
    if (number < 0) {
      number = mentions.size();
      mentions.add(mention);
      profiles.add(type.matcher().profile(mention.values()));
      barred.put(number, new HashSet<>());
      formerFounders.put(number, new HashSet<>());
      move(number, bestCluster(number, true));
    } else if (!mentions.get(number).values().equals(mention.values())) {
      responses.add(requestId + " ConflictError");
      return;
    }
    moved.clear();
    curate(number, hints);
    formerFounders.get(number).clear();
    responses.add(requestId + " " + clusterId(number));
    moved.forEach(
        member ->
            responses.add(
                "moved " + mentions.get(member).triad().requestId() + " " + clusterId(member)));
  }

  /** Its number stays taken, so that the others keep their order. */
  void erase(Triad triad) {
    erasedIds.add(triad.id().toString());
    int number = numberOf(triad.id().toString());
    if (number >= 0) {
      freeId(number, number);
      homes.get(number).successor = null;
      homes.remove(number).members.remove(number);
      mentions.set(
          number,
          new Mention(new Triad("erased", "" + number, ""), type.name(), Values.of(Map.of()), ""));
    }
  }

  Map<Triad, MentionId> placements() {
    return homes.keySet().stream()
        .collect(Collectors.toMap(number -> mentions.get(number).triad(), this::clusterId));
  }

  private void curate(int number, Hints hints) {
    Cluster home = homes.get(number);
    Set<Cluster> rejected = new HashSet<>();
    for (String id : hints.excluded()) {
      rejected.add(clusterNamed(id));
      rejected.add(isFormer(id, number) ? home : null);
    }
    rejected.remove(null);
    barred.get(number).addAll(rejected);
    rejected.forEach(cluster -> part(number, cluster));
    for (String id : hints.proposed()) {
      Cluster proposed = isFormer(id, number) ? home : clusterNamed(id);
      if (hints.excluded().contains(id)) {
        continue;
      }
      if (!isFormer(id, number) && numberOf(id) == number && home.founder != number) {
        move(number, null);
        return;
      } else if (proposed != null && !rejected.contains(proposed)) {
        move(number, proposed);
        return;
      }
    }
    if (rejected.contains(home)) {
      int speaker = home.members.contains(home.founder) ? home.founder : home.members.first();
      move(
          number,
          home.founder == number
              ? null
              : bestCluster(number, speaker == number || !areTwins(number, speaker)));
    }
  }

  private void part(int number, Cluster cluster) {
    cluster.members.forEach(member -> aparts.add(new Apart(number, member, cluster)));
  }

  /** Those that reject one cluster may find each other. */
  private boolean isKeptOut(int number, Cluster cluster) {
    return aparts.stream()
        .anyMatch(
            apart ->
                apart.mention() == number
                    ? cluster.members.contains(apart.member())
                    : apart.member() == number
                        && cluster.members.contains(apart.mention())
                        && !apart.cluster().equals(homes.get(number)));
  }

  /** Into a cluster, or with none into one of its own. */
  private void move(int number, Cluster target) {
    Cluster former = homes.get(number);
    Cluster next = target;
    if (target == null
        && former != null
        && former.founder == number
        && former.members.size() == 1) {
      next = former;
    } else if (target == null) {
      freeId(number, number);
      next = new Cluster();
      next.founder = number;
      namedAfter.put(number, next);
    }
    if (former != null) {
      if (!former.equals(next)) {
        part(number, former);
      }
      former.members.remove(number);
      former.successor = next;
    }
    next.members.add(number);
    homes.put(number, next);
    homes.forEach(
        (mention, home) -> barred.get(mention).removeIf(cluster -> home.equals(cluster.now())));
  }

  private Cluster bearer(int founder) {
    Cluster cluster = namedAfter.get(founder);
    return cluster != null && cluster.founder == founder && !cluster.members.isEmpty()
        ? cluster
        : null;
  }

  private void freeId(int founder, int leaving) {
    Cluster cluster = bearer(founder);
    List<Integer> staying =
        cluster == null
            ? List.of()
            : cluster.members.stream().filter(member -> member != leaving).toList();
    if (!staying.isEmpty()) {
      int heir =
          staying.stream()
              .filter(member -> bearer(member) == null)
              .findFirst()
              .orElse(staying.get(0));
      freeId(heir, leaving);
      cluster.founder = heir;
      namedAfter.put(heir, cluster);
      staying.forEach(member -> formerFounders.get(member).add(founder));
      moved.addAll(staying);
    }
  }

  private Cluster bestCluster(int number, boolean trustsTwins) {
    Cluster best = null;
    double bestWeight = Double.NEGATIVE_INFINITY;
    for (int other = 0; other < mentions.size(); other++) {
      Cluster theirs = homes.get(other);
      if (other != number
          && theirs != null
          && !isKeptOut(number, theirs)
          && (trustsTwins || !areTwins(number, other))
          && barred.get(number).stream().noneMatch(cluster -> theirs.equals(cluster.now()))
          && type.matcher().blockingRule(profiles.get(number), profiles.get(other), Rarity.NONE)
              >= 0) {
        double weight =
            type.startingModel()
                .weight(
                    type.matcher().compare(profiles.get(number), profiles.get(other), Rarity.NONE));
        if (weight > bestWeight && Model.probability(weight) >= type.threshold()) {
          best = theirs;
          bestWeight = weight;
        }
      }
    }
    return best;
  }

  private boolean areTwins(int number, int other) {
    return mentions.get(number).values().equals(mentions.get(other).values());
  }

  boolean isFormerId(String id, Mention mention) {
    int number = numberOf(mention.triad().id().toString());
    return number >= 0 && isFormer(id, number);
  }

  private boolean isFormer(String id, int number) {
    Set<Integer> former = formerFounders.get(number);
    return former.contains(numberOf(id))
        || (erasedIds.contains(id) && !homes.keySet().containsAll(former));
  }

  private Cluster clusterNamed(String id) {
    Cluster cluster = namedAfter.get(numberOf(id));
    return cluster == null ? null : cluster.now();
  }

  private int numberOf(String id) {
    return mentions.stream().map(mention -> mention.triad().id().toString()).toList().indexOf(id);
  }

  private MentionId clusterId(int number) {
    return mentions.get(homes.get(number).founder).triad().id();
  }
}
