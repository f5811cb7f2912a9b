package ere.app.operation;

import ere.app.resolve.Inspector;
import ere.app.resolve.Resolver;
import ere.app.resolve.Turns;
import ere.app.review.Doubt;
import ere.app.store.StoreReader;
import ere.app.store.StoredMention;
import ere.app.table.Totals;
import ere.domain.cluster.Placements;
import ere.domain.cluster.Scorer;
import ere.domain.match.EntityType;
import ere.domain.match.Reason;
import ere.domain.mention.MentionId;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Why each of some mentions is in its cluster, as they compare today. It changes nothing. */
public record ExplainJoins(List<Integer> mentions) implements Operation.Single<ExplainJoins.Joins> {
  /** Of a cluster's distinct members, so many are searched for a mention's best match. */
  private static final int SEARCHED = 128;

  /**
   * @param twin the oldest of the mention's twins
   * @param other its best match; the mention itself if it came first
   */
  public record Join(MentionId id, int twin, int other, double score, List<Reason> reasons) {}

  /**
   * @param byMention without those that have been erased
   * @param others the best matches that are not among the mentions
   */
  public record Joins(Map<Integer, Join> byMention, Map<Integer, Doubt.Side> others) {}

  @Override
  public Joins run(Workspace workspace) {
    Map<Integer, Join> joins = joins(workspace);
    Set<Integer> wanted =
        joins.values().stream()
            .map(Join::other)
            .filter(other -> !joins.containsKey(other))
            .collect(Collectors.toSet());
    return new Joins(
        joins,
        wanted.isEmpty()
            ? Map.of()
            : workspace.read(reader -> sides(wanted, reader, workspace.types())));
  }

  /** For a resolver that has no store, and holds one file's rows. */
  Joins on(Resolver resolver) {
    return new Joins(joins(Turns.alone(resolver)), Map.of());
  }

  private static Map<Integer, Doubt.Side> sides(
      Set<Integer> wanted, StoreReader reader, List<EntityType> types) {
    IntFunction<@Nullable StoredMention> stored = reader.numbered(wanted);
    Map<Integer, Doubt.Side> sides = new HashMap<>();
    for (int number : wanted) {
      StoredMention mention = stored.apply(number);
      if (mention != null) {
        sides.put(
            number,
            ListDoubts.side(
                number, mention, EntityType.named(mention.entityType(), types), 0, Totals.NONE));
      }
    }
    return sides;
  }

  private Map<Integer, Join> joins(Turns turns) {
    Map<Integer, Join> joins = new HashMap<>();
    turns.through(
        mentions.size(),
        (resolver, some) ->
            some.forAMoment(
                i -> {
                  if (resolver.holds(mentions.get(i))) {
                    joins.put(mentions.get(i), join(mentions.get(i), resolver));
                  }
                }));
    return joins;
  }

  private static Join join(int mention, Resolver resolver) {
    Placements placements = resolver.placements();
    int twin = placements.oldestTwin(mention);
    int other = twin == mention ? bestMatch(mention, resolver) : twin;
    return new Join(
        resolver.id(mention),
        twin,
        other,
        placements.placement(mention).confidence(),
        other == mention
            ? List.of()
            : Reason.found(new Inspector(resolver).reasons(mention, other)));
  }

  /** An earlier member, unless only a later one ties the mention to them. */
  private static int bestMatch(int mention, Resolver resolver) {
    Placements placements = resolver.placements();
    int cluster = placements.clusters().of(mention);
    int first = placements.oldestTwin(placements.clusters().speaker(cluster));
    if (mention == first) {
      return mention;
    }
    String type = placements.typeOf(mention);
    Scorer scorer = new Inspector(resolver).scorer(type);
    int[] members =
        IntStream.concat(
                IntStream.of(first), Arrays.stream(placements.representatives(cluster, SEARCHED)))
            .filter(member -> member != mention)
            .distinct()
            .sorted()
            .toArray();
    int best = first;
    double bestScore = -1;
    for (int member : members) {
      if (member > mention && bestScore >= resolver.type(type).threshold()) {
        break;
      }
      double score = scorer.probability(mention, member);
      if (score > bestScore) {
        best = member;
        bestScore = score;
      }
    }
    return best;
  }
}
