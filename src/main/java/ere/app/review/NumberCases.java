package ere.app.review;

import static java.util.Objects.requireNonNull;

import ere.app.resolve.Inspector;
import ere.app.resolve.OffHeapTables;
import ere.app.resolve.Resolver;
import ere.app.review.Doubt.Kind;
import ere.app.review.Review.Case;
import ere.domain.cluster.Clusters;
import ere.domain.compare.Evidence;
import ere.domain.compare.Model;
import ere.domain.compare.Rarity;
import ere.domain.compare.Verdict;
import ere.domain.identifier.RegistrationComparison;
import ere.domain.match.EntityType;
import ere.domain.match.Matcher;
import ere.domain.match.Profile;
import ere.domain.match.Terms;
import ere.domain.text.Hashes;
import ere.domain.text.IntPair;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/**
 * Finds one number in several clusters, and one name with two numbers. Such pairs score too low to
 * be stored as links, so each number and name is looked up in a table of its own, off the heap.
 */
final class NumberCases {
  /** A number on two unrelated names is a former name or an acronym about as often as a slip. */
  private static final double SHARED_BY_TWO = 0.5;

  /** How often a differing number is a slip or a re-registration, where all else agrees. */
  private static final double NUMBER_WRONG = 0.25;

  private record Sighting(Kind kind, long key, int mention, int rows, int holders) {}

  /**
   * Two mentions with one number, or with one name.
   *
   * @param holders the clusters that have the number
   */
  record Meeting(Kind kind, int mention, int other, int holders) {
    Optional<Case> judge(Resolver resolver, Map<String, CaseMaker> byType) {
      Clusters clusters = resolver.placements().clusters();
      Inspector inspector = new Inspector(resolver);
      if (!resolver.holds(mention)
          || !resolver.holds(other)
          || clusters.of(mention) == clusters.of(other)) {
        return Optional.empty();
      }
      String type = inspector.typeOf(mention);
      CaseMaker maker = requireNonNull(byType.get(type));
      if (maker.scorer().areTwins(mention, other)) {
        return Optional.empty();
      }
      Model model = resolver.model(type).model();
      Evidence evidence = inspector.evidence(mention, other);
      double score = Model.probability(model.weight(evidence));
      if (kind == Kind.SHARED_NUMBER) {
        double doubt = Math.max(score, SHARED_BY_TWO) / Math.max(1, holders - 1);
        return Optional.of(maker.between(kind, mention, other, score, doubt));
      }
      Matcher matcher = resolver.type(type).matcher();
      int numbers = comparisonOfNumbers(matcher);
      if (evidence.level(numbers) == Model.MISSING
          || matcher.comparisons().get(numbers).verdict(evidence.level(numbers))
              != Verdict.CONTRADICTS) {
        return Optional.empty();
      }
      double doubt =
          NUMBER_WRONG
              * Model.probability(model.weight(evidence.withLevel(numbers, Model.MISSING)));
      return Optional.of(maker.between(kind, mention, other, score, doubt));
    }
  }

  /** For each number and name, the mention in the largest cluster so far, and that size. */
  private final OffHeapTables.LongMap largest;

  private final List<Sighting> waiting = new ArrayList<>();

  NumberCases(OffHeapTables.LongMap largest) {
    this.largest = largest;
  }

  static Map<String, EntityType> typesWithNumbers(Resolver resolver) {
    return resolver.types().stream()
        .filter(type -> comparisonOfNumbers(type.matcher()) >= 0)
        .collect(Collectors.toMap(EntityType::name, type -> type));
  }

  private static int comparisonOfNumbers(Matcher matcher) {
    return matcher.position(RegistrationComparison.class);
  }

  void note(int mention, EntityType type, Resolver resolver) {
    Matcher matcher = type.matcher();
    Profile profile = new Inspector(resolver).profile(mention);
    if (matcher.describe(profile, comparisonOfNumbers(matcher)).isEmpty()) {
      return;
    }
    Terms terms = matcher.terms(profile);
    Clusters clusters = resolver.placements().clusters();
    int rows = clusters.size(clusters.of(mention));
    Rarity counts = resolver.rarity(type.name());
    long scope = Hashes.combine(Hashes.of(type.name()), matcher.country(profile));
    for (long number : matcher.numbers(profile, comparisonOfNumbers(matcher))) {
      long key = Hashes.combine(scope, number);
      waiting.add(new Sighting(Kind.SHARED_NUMBER, key, mention, rows, counts.count(number)));
    }
    for (long name : terms.names().toArray()) {
      waiting.add(new Sighting(Kind.TWO_NUMBERS, Hashes.combine(~scope, name), mention, rows, 0));
    }
  }

  /** Of the mentions noted since the last call. Needs no turn: the table may take long to grow. */
  List<Meeting> meetings() {
    List<Meeting> meetings = new ArrayList<>();
    for (Sighting next : waiting) {
      long earlier = largest.get(next.key());
      if (earlier != 0) {
        meetings.add(
            new Meeting(next.kind(), next.mention(), IntPair.low(earlier), next.holders()));
      }
      if (next.rows() > IntPair.high(earlier)) {
        largest.put(next.key(), IntPair.of(next.rows(), next.mention()));
      }
    }
    waiting.clear();
    return meetings;
  }
}
