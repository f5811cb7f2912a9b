package ere.app.operation;

import ere.app.resolve.Resolver;
import ere.app.resolve.Turns;
import ere.app.review.CaseFinder;
import ere.app.review.Pair;
import ere.app.review.Review;
import ere.app.store.StoredMention;
import ere.app.table.Cursor;
import ere.app.table.MentionRow;
import ere.app.table.MentionRows;
import ere.domain.cluster.Candidate;
import ere.domain.match.EntityType;
import ere.domain.mention.Mention;
import ere.domain.mention.MentionId;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The cases that a curator should look at, the most telling first. It changes nothing.
 *
 * @param limit the most cases of each kind
 * @param margin how near the threshold a score must be; null for any that leaves a doubt
 */
public record ListDoubts(int limit, @Nullable Double margin)
    implements Operation<ListDoubts.Doubt> {
  /** Of each kind: as many as a person decides at a sitting or two. */
  public static final int FOR_A_SHEET = 200;

  private static final int CASES_A_QUERY = 500;

  /**
   * Whether {@code mention} and {@code matched} are one entity. Each cluster is shown by its
   * founder, whose id it bears.
   *
   * @param score the mention's, in its own cluster
   * @param otherCluster that of {@code matched}; null if the two share a cluster
   * @param rows how many go with the mention, and {@code matchedRows} with the other
   * @param gain how many rows an answer is expected to put right
   * @param key see {@link Pair#key}
   */
  public record Doubt(
      String kind,
      MentionDetails mention,
      MentionDetails cluster,
      double score,
      @Nullable MentionDetails otherCluster,
      @Nullable Double otherScore,
      MentionDetails matched,
      int rows,
      int matchedRows,
      double gain,
      String evidence,
      String key) {
    /** That of the pair. */
    public double pairScore() {
      return otherScore == null ? score : otherScore;
    }
  }

  @Override
  public void run(Workspace workspace, Consumer<Doubt> results) {
    List<CaseFinder.ExplainedCase> cases = find(workspace);
    for (int from = 0; from < cases.size(); from += CASES_A_QUERY) {
      List<CaseFinder.ExplainedCase> some =
          cases.subList(from, Math.min(cases.size(), from + CASES_A_QUERY));
      workspace.read(
          reader -> {
            show(some, reader.numbered(mentionsIn(some)), workspace.types(), results);
            return some;
          });
    }
  }

  /** For a resolver that has no store, and holds this file's rows and no others. */
  void run(Resolver resolver, MentionRows file, Consumer<Doubt> results) {
    List<CaseFinder.ExplainedCase> cases = find(Turns.alone(resolver));
    Map<MentionId, Integer> wanted = new HashMap<>();
    mentionsIn(cases).forEach(mention -> wanted.put(resolver.id(mention), mention));
    Map<Integer, StoredMention> mentions = new HashMap<>();
    try (Cursor<MentionRow> rows = file.rows()) {
      for (MentionRow row; !wanted.isEmpty() && (row = rows.next()) != null; ) {
        Mention mention = row.mention();
        Integer number = mention == null ? null : wanted.remove(mention.triad().id());
        if (mention != null && number != null) {
          Candidate placed = resolver.answer(number).get(0);
          mentions.put(
              number,
              new StoredMention(
                  resolver.id(number),
                  mention.type(),
                  mention.triad().sourceId(),
                  mention.triad().requestId(),
                  placed.cluster(),
                  placed.confidence(),
                  file.type().canonical(mention.values()),
                  Map.of()));
        }
      }
    }
    file.requireUnchanged();
    show(cases, mentions::get, resolver.types(), results);
  }

  private List<CaseFinder.ExplainedCase> find(Turns turns) {
    return CaseFinder.find(turns, limit, margin);
  }

  private static Set<Integer> mentionsIn(List<CaseFinder.ExplainedCase> cases) {
    return cases.stream()
        .map(CaseFinder.ExplainedCase::question)
        .flatMap(
            next ->
                Stream.of(
                    next.mention(), next.other(), next.own().founder(), next.theirs().founder()))
        .collect(Collectors.toSet());
  }

  private static void show(
      List<CaseFinder.ExplainedCase> cases,
      IntFunction<@Nullable StoredMention> stored,
      List<EntityType> types,
      Consumer<Doubt> results) {
    for (CaseFinder.ExplainedCase found : cases) {
      Review.Case next = found.question();
      StoredMention mention = stored.apply(next.mention());
      StoredMention matched = stored.apply(next.other());
      StoredMention founder = stored.apply(next.own().founder());
      StoredMention otherFounder = stored.apply(next.theirs().founder());
      // Any of them may have been erased since it was judged.
      if (mention != null && matched != null && founder != null && otherFounder != null) {
        results.accept(
            new Doubt(
                next.kind().name().toLowerCase(Locale.ROOT),
                MentionDetails.of(mention, types),
                MentionDetails.of(founder, types),
                found.score(),
                next.isTogether() ? null : MentionDetails.of(otherFounder, types),
                next.isTogether() ? null : next.score(),
                MentionDetails.of(matched, types),
                next.own().rows(),
                next.theirs().rows(),
                next.gain(),
                found.evidence(),
                new Pair(mention.entityType(), side(mention), side(matched)).key()));
      }
    }
  }

  private static Pair.Side side(StoredMention mention) {
    return Pair.Side.of(mention.id(), mention.values());
  }
}
