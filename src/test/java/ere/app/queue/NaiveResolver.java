package ere.app.queue;

import ere.domain.compare.Rarity;
import ere.domain.match.EntityType;
import ere.domain.match.Profile;
import ere.domain.mention.Hints;
import ere.domain.mention.Mention;
import ere.domain.mention.MentionId;
import ere.domain.mention.Triad;
import ere.domain.mention.Values;
import ere.domain.model.Model;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;

/**
 * The rules of placement and curation over plain collections, with no index, transactions or
 * faults. It shares only the scoring of a pair with the product.
 */
final class NaiveResolver {
  /** Its members in order of arrival. Exclusions hold the object, so they follow it to a new id. */
  private static final class Cluster {
    final TreeSet<Integer> members = new TreeSet<>();
    int founder;
  }

  private final EntityType type;
  private final List<Mention> mentions = new ArrayList<>();
  private final List<Profile> profiles = new ArrayList<>();
  private final Map<Integer, Cluster> homes = new HashMap<>();
  private final Map<Integer, Set<Cluster>> barred = new HashMap<>();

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
      move(number, bestCluster(number));
    } else if (!mentions.get(number).values().equals(mention.values())) {
      responses.add(requestId + " ConflictError");
      return;
    }
    List<Integer> leftBehind = curate(number, hints);
    responses.add(requestId + " " + clusterId(number));
    leftBehind.forEach(
        member ->
            responses.add(
                "moved " + mentions.get(member).triad().requestId() + " " + clusterId(member)));
  }

  /** Its number stays taken, so that the others keep their order. */
  void erase(Triad triad) {
    int number = numberOf(triad.id().toString());
    if (number >= 0) {
      move(number, null);
      homes.remove(number).members.clear();
      mentions.set(
          number,
          new Mention(new Triad("erased", "" + number, ""), type.name(), Values.of(Map.of()), ""));
      profiles.set(number, type.matcher().profile(Values.of(Map.of())));
    }
  }

  Map<Triad, MentionId> placements() {
    return homes.keySet().stream()
        .collect(Collectors.toMap(number -> mentions.get(number).triad(), this::clusterId));
  }

  private List<Integer> curate(int number, Hints hints) {
    Cluster home = homes.get(number);
    hints.excluded().stream()
        .map(this::clusterNamed)
        .filter(Objects::nonNull)
        .forEach(barred.get(number)::add);
    for (String id : hints.proposed()) {
      Cluster proposed = clusterNamed(id);
      if (!hints.excluded().contains(id) && (proposed != null || numberOf(id) == number)) {
        barred.get(number).remove(proposed);
        return home.equals(proposed) ? List.of() : move(number, proposed);
      }
    }
    if (!barred.get(number).contains(home)) {
      return List.of();
    }
    return move(number, home.founder == number ? null : bestCluster(number));
  }

  /** Into a cluster, or with none a new one. Returns those whose cluster took another id. */
  private List<Integer> move(int number, Cluster target) {
    Cluster former = homes.get(number);
    List<Integer> leftBehind = List.of();
    if (former != null && former.members.size() == 1 && target == null) {
      barred.get(number).remove(former);
      return leftBehind;
    }
    if (former != null
        && former.members.remove(number)
        && former.founder == number
        && !former.members.isEmpty()) {
      former.founder = former.members.first();
      leftBehind = List.copyOf(former.members);
    }
    Cluster next = target == null ? new Cluster() : target;
    next.founder = target == null ? number : target.founder;
    next.members.add(number);
    homes.put(number, next);
    return leftBehind;
  }

  private Cluster bestCluster(int number) {
    Cluster best = null;
    double bestWeight = Double.NEGATIVE_INFINITY;
    for (int other = 0; other < mentions.size(); other++) {
      if (other != number
          && homes.containsKey(other)
          && !barred.get(number).contains(homes.get(other))
          && type.matcher().blockingRule(profiles.get(number), profiles.get(other), Rarity.NONE)
              >= 0) {
        double weight =
            type.startingModel()
                .weight(
                    type.matcher().levels(profiles.get(number), profiles.get(other), Rarity.NONE));
        if (weight > bestWeight && Model.probability(weight) >= type.threshold()) {
          best = homes.get(other);
          bestWeight = weight;
        }
      }
    }
    return best;
  }

  private Cluster clusterNamed(String id) {
    int number = numberOf(id);
    return number >= 0 && homes.get(number).founder == number ? homes.get(number) : null;
  }

  private int numberOf(String id) {
    return mentions.stream().map(mention -> mention.triad().id().toString()).toList().indexOf(id);
  }

  private MentionId clusterId(int number) {
    return mentions.get(homes.get(number).founder).triad().id();
  }
}
