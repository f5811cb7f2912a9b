package ere.app.operation;

import ere.app.resolve.Resolver;
import ere.domain.InvalidInputException;
import ere.domain.cluster.Placements;
import ere.domain.cluster.Review;
import ere.domain.match.EntityType;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The placements that a curator should look at: see {@link Review}. It changes nothing.
 *
 * @param limit the most cases of each kind
 * @param margin how near the threshold a score is doubtful
 */
public record ListDoubts(int limit, double margin) implements Operation<ListDoubts.Doubt> {
  private static final int MAX_LIMIT = 10_000;
  private static final int MENTIONS_A_TURN = 20_000;
  private static final int CASES_A_QUERY = 500;

  /** Each cluster is shown by its founder, whose id it bears. */
  public record Doubt(
      String kind,
      Shown mention,
      Shown cluster,
      double score,
      @Nullable Shown otherCluster,
      @Nullable Double otherScore) {}

  @Override
  public void run(Workspace workspace, Consumer<Doubt> results) {
    if (limit < 1 || limit > MAX_LIMIT || !(margin >= 0 && margin <= 1)) {
      throw new InvalidInputException(
          "--limit must be from 1 to %d, and --margin from 0 to 1.".formatted(MAX_LIMIT));
    }
    Review review = new Review(margin, limit);
    int count = workspace.withResolver(Resolver::mentionCount);
    for (int from = 0; from < count; from += MENTIONS_A_TURN) {
      IntStream some = IntStream.range(from, Math.min(count, from + MENTIONS_A_TURN));
      workspace.withResolver(resolver -> judge(some, resolver, review));
    }
    List<Review.Case> cases = review.cases();
    for (int from = 0; from < cases.size(); from += CASES_A_QUERY) {
      List<Review.Case> some = cases.subList(from, Math.min(cases.size(), from + CASES_A_QUERY));
      show(some, workspace, results);
    }
  }

  private static Review judge(IntStream mentions, Resolver resolver, Review review) {
    Map<String, Double> thresholds =
        resolver.types().stream()
            .collect(Collectors.toMap(EntityType::name, EntityType::threshold));
    Placements placements = resolver.placements();
    mentions
        .filter(resolver::holds)
        .forEach(
            mention -> {
              Double threshold = thresholds.get(placements.typeOf(mention));
              if (threshold != null) {
                review.judge(mention, placements.placement(mention), threshold);
              }
            });
    return review;
  }

  private static void show(List<Review.Case> cases, Workspace workspace, Consumer<Doubt> results) {
    Map<Integer, Shown> shown =
        Shown.all(
            cases.stream()
                .flatMap(found -> Stream.of(found.mention(), found.founder(), found.other()))
                .toList(),
            workspace);
    for (Review.Case found : cases) {
      Shown mention = shown.get(found.mention());
      Shown cluster = shown.get(found.founder());
      Shown other = shown.get(found.other());
      // Any of them may have been erased since it was judged.
      if (mention != null && cluster != null && (other != null || found.other() < 0)) {
        results.accept(
            new Doubt(
                found.kind().name().toLowerCase(Locale.ROOT),
                mention,
                cluster,
                found.score(),
                other,
                other == null ? null : found.otherScore()));
      }
    }
  }
}
