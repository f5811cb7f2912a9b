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
   * @param evidence how the two mentions compare, in words
   * @param score the mention's own, in its cluster
   */
  public record ExplainedCase(Case question, String evidence, double score) {}

  private final Turns turns;
  private final @Nullable Double margin;
  private final Review review;

  /** For pairs of clusters, by their founders: 1 if a curator keeps them apart, and -1 if not. */
  private final OffHeapTables.LongMap parted;

  private final NumberCases numbers;

  private CaseFinder(Turns turns, int limit, @Nullable Double margin, OffHeapTables scratch) {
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
   * @param margin see {@link Doubts}
   */
  public static List<ExplainedCase> find(Turns turns, int limit, @Nullable Double margin) {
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
      return new CaseFinder(turns, limit, margin, scratch).among(start.mentions());
    }
  }

  private List<ExplainedCase> among(int mentions) {
    for (Slices some = new Slices(mentions); some.remain(); ) {
      turns.take(resolver -> scan(some, resolver));
      List<NumberCases.Meeting> meetings = numbers.meetings();
      turns.through(
          meetings.size(),
          (resolver, few) -> {
            Map<String, Doubts> doubts = doubts(resolver);
            few.forAMoment(
                i ->
                    meetings
                        .get(i)
                        .judge(resolver, doubts)
                        .ifPresent(found -> offer(found, resolver)));
          });
    }
    return described(review.choose(examined(review.candidates())));
  }

  private void scan(Slices some, Resolver resolver) {
    Inspector inspector = new Inspector(resolver);
    Map<String, Doubts> doubts = doubts(resolver);
    Map<String, EntityType> numbered = NumberCases.typesWithNumbers(resolver);
    some.forAMoment(
        mention -> {
          if (!resolver.holds(mention)) {
            return;
          }
          String type = inspector.typeOf(mention);
          Doubts ofType = doubts.get(type);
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

  private Map<String, Doubts> doubts(Resolver resolver) {
    Inspector inspector = new Inspector(resolver);
    Map<String, Doubts> byType = new HashMap<>();
    for (EntityType type : resolver.types()) {
      Scorer scorer = inspector.scorer(type.name());
      byType.put(type.name(), new Doubts(resolver.placements(), scorer, type.threshold(), margin));
    }
    return byType;
  }

  private List<Case> examined(List<Case> candidates) {
    List<Case> examined = new ArrayList<>();
    turns.through(
        candidates.size(),
        (resolver, some) -> {
          Map<String, Doubts> doubts = doubts(resolver);
          some.forAMoment(
              i -> {
                Case rough = candidates.get(i);
                if (resolver.holds(rough.mention())) {
                  requireNonNull(doubts.get(resolver.placements().typeOf(rough.mention())))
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
                    double score = resolver.placements().placement(next.mention()).similarity();
                    found.add(new ExplainedCase(next, evidence(next, resolver), score));
                  }
                }));
    return found;
  }

  private static String evidence(Case found, Resolver resolver) {
    return Reason.text(new Inspector(resolver).reasons(found.mention(), found.other()));
  }
}
