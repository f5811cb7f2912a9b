package ere.app.review;

import static java.util.Objects.requireNonNull;

import ere.app.resolve.Inspector;
import ere.app.resolve.OffHeapTables;
import ere.app.resolve.Resolver;
import ere.app.resolve.Slices;
import ere.app.resolve.Turns;
import ere.app.review.Review.Case;
import ere.domain.InvalidInputException;
import ere.domain.cluster.Constraints;
import ere.domain.cluster.Placements;
import ere.domain.cluster.Scorer;
import ere.domain.match.EntityType;
import ere.domain.match.Reason;
import ere.domain.text.Hashes;
import ere.domain.text.IntPair;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Goes through all stored mentions for the cases of a {@link Review}. It changes nothing. */
public final class CaseFinder {
  private static final int MAX_LIMIT = 10_000;

  /**
   * @param twin the oldest of the mention's twins, and {@code otherTwin} of the other's
   * @param score the mention's own, in its cluster
   */
  public record ExplainedCase(
      Case question, int twin, int otherTwin, List<Reason> reasons, double score) {}

  private final Turns turns;
  private final @Nullable Double margin;
  private final Stakes stakes;
  private final Review review;

  /** For pairs of clusters, by their founders: 1 if a curator keeps them apart, and -1 if not. */
  private final OffHeapTables.LongMap parted;

  private final NumberCases numbers;

  private CaseFinder(
      Turns turns, int limit, @Nullable Double margin, Stakes stakes, OffHeapTables scratch) {
    this.stakes = stakes;
    this.turns = turns;
    this.margin = margin;
    review = new Review(limit);
    parted = scratch.newMap();
    numbers = new NumberCases(scratch.newMap());
  }

  /**
   * The most telling first.
   *
   * @param limit the most cases of each kind
   * @param margin how far from the threshold a score may be; null for any that leaves a doubt
   */
  public static List<ExplainedCase> find(
      Turns turns, int limit, @Nullable Double margin, Amounts amounts) {
    if (limit < 1 || limit > MAX_LIMIT || (margin != null && !(margin >= 0 && margin <= 1))) {
      throw new InvalidInputException(
          "--limit must be from 1 to %d, and --margin from 0 to 1.".formatted(MAX_LIMIT));
    }
    record Start(int mentions, OffHeapTables scratch) {}
    Start start =
        turns.withResolver(
            resolver ->
                new Start(resolver.mentionCount(), new Inspector(resolver).scratchTables()));
    try (OffHeapTables scratch = start.scratch()) {
      return new CaseFinder(turns, limit, margin, new Stakes(turns, amounts), scratch)
          .among(start.mentions());
    }
  }

  private List<ExplainedCase> among(int mentions) {
    for (Slices some = new Slices(mentions); some.remain(); ) {
      turns.take(resolver -> scan(some, resolver));
      List<NumberCases.Meeting> meetings = numbers.meetings();
      turns.through(
          meetings.size(),
          (resolver, few) -> {
            Map<String, CaseMaker> makers = makers(resolver);
            few.forAMoment(
                i ->
                    meetings
                        .get(i)
                        .judge(resolver, makers)
                        .ifPresent(found -> offer(found, resolver)));
          });
    }
    return described(review.choose(examined(review.candidates())));
  }

  private void scan(Slices some, Resolver resolver) {
    Inspector inspector = new Inspector(resolver);
    Map<String, CaseMaker> makers = makers(resolver);
    Map<String, EntityType> numbered = NumberCases.typesWithNumbers(resolver);
    some.forAMoment(
        mention -> {
          if (!resolver.holds(mention)) {
            return;
          }
          String type = inspector.typeOf(mention);
          CaseMaker ofType = makers.get(type);
          if (ofType != null && inspector.standsForTwins(mention)) {
            ofType.find(mention, found -> offer(found, resolver));
            EntityType withNumbers = numbered.get(type);
            if (withNumbers != null) {
              numbers.note(mention, withNumbers, resolver);
            }
          }
        });
  }

  private void offer(Case found, Resolver resolver) {
    if (found.isTogether()
        || resolver.placements().statements().count() == 0
        || !isParted(found, resolver.placements())) {
      review.offer(found);
    }
  }

  private boolean isParted(Case found, Placements placements) {
    long key = Hashes.mix(IntPair.unordered(found.own().founder(), found.theirs().founder()));
    if (parted.get(key) == 0) {
      int own = placements.clusters().bearing(found.own().founder());
      int theirs = placements.clusters().bearing(found.theirs().founder());
      boolean fewer = found.own().rows() < found.theirs().rows();
      parted.put(
          key,
          new Constraints(placements)
                  .keepsOut(
                      fewer ? theirs : own, placements.clusters().members(fewer ? own : theirs))
              ? 1
              : -1);
    }
    return parted.get(key) > 0;
  }

  private Map<String, CaseMaker> makers(Resolver resolver) {
    Inspector inspector = new Inspector(resolver);
    Map<String, CaseMaker> byType = new HashMap<>();
    for (EntityType type : resolver.types()) {
      Scorer scorer = inspector.scorer(type.name());
      byType.put(
          type.name(),
          new CaseMaker(resolver.placements(), scorer, stakes, type.threshold(), margin));
    }
    return byType;
  }

  private List<Case> examined(List<Case> candidates) {
    List<Case> examined = new ArrayList<>();
    turns.through(
        candidates.size(),
        (resolver, some) -> {
          Map<String, CaseMaker> makers = makers(resolver);
          some.forAMoment(
              i -> {
                Case rough = candidates.get(i);
                if (resolver.holds(rough.mention())) {
                  requireNonNull(makers.get(resolver.placements().typeOf(rough.mention())))
                      .examine(rough)
                      .filter(exact -> !isConfirmed(exact, resolver))
                      .ifPresent(examined::add);
                }
              });
        });
    return examined;
  }

  private static boolean isConfirmed(Case found, Resolver resolver) {
    return new Constraints(resolver.placements()).binds(found.mention(), found.other(), true);
  }

  private List<ExplainedCase> described(List<Case> chosen) {
    List<ExplainedCase> found = new ArrayList<>();
    turns.through(
        chosen.size(),
        (resolver, some) ->
            some.forAMoment(
                i -> {
                  Case next = chosen.get(i);
                  if (resolver.holds(next.mention()) && resolver.holds(next.other())) {
                    found.add(explained(next, resolver));
                  }
                }));
    return found;
  }

  private static ExplainedCase explained(Case found, Resolver resolver) {
    Placements placements = resolver.placements();
    return new ExplainedCase(
        found,
        placements.oldestTwin(found.mention()),
        placements.oldestTwin(found.other()),
        Reason.found(new Inspector(resolver).reasons(found.mention(), found.other())),
        placements.placement(found.mention()).similarity());
  }
}
