package ere.app.operation;

import ere.app.resolve.Resolver;
import ere.app.resolve.Turns;
import ere.app.review.Amounts;
import ere.app.review.CaseFinder;
import ere.app.review.Doubt;
import ere.app.review.Pair;
import ere.app.review.Review;
import ere.app.store.StoredMention;
import ere.app.table.Cursor;
import ere.app.table.MentionRow;
import ere.app.table.MentionRows;
import ere.app.table.Totals;
import ere.domain.cluster.Candidate;
import ere.domain.match.EntityType;
import ere.domain.mention.Mention;
import ere.domain.mention.MentionId;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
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
 * @param amounts with any, the money at stake ranks first
 */
public record ListDoubts(int limit, @Nullable Double margin, Amounts amounts)
    implements Operation<ListDoubts.StoredDoubt> {
  /** Of each kind: as many as a person decides at a sitting or two. */
  public static final int FOR_A_SHEET = 200;

  private static final int CASES_A_QUERY = 500;

  /**
   * A doubt, with all that is stored of its two mentions. Each cluster is shown by its founder,
   * whose id it bears.
   *
   * @param score the mention's, in its own cluster
   */
  public record StoredDoubt(
      Doubt doubt,
      MentionDetails mention,
      MentionDetails cluster,
      double score,
      MentionDetails matched,
      MentionDetails otherCluster) {}

  public ListDoubts(int limit, @Nullable Double margin) {
    this(limit, margin, Amounts.NONE);
  }

  /** The cases as a list. */
  public List<Doubt> on(Operations store) {
    List<Doubt> doubts = new ArrayList<>();
    store.run(this, found -> doubts.add(found.doubt()));
    return doubts;
  }

  @Override
  public void run(Workspace workspace, Consumer<StoredDoubt> results) {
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
  List<Doubt> on(Resolver resolver, MentionRows file) {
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
    List<Doubt> doubts = new ArrayList<>();
    show(cases, mentions::get, resolver.types(), found -> doubts.add(found.doubt()));
    return doubts;
  }

  private List<CaseFinder.ExplainedCase> find(Turns turns) {
    return CaseFinder.find(turns, limit, margin, amounts);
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
      Consumer<StoredDoubt> results) {
    for (CaseFinder.ExplainedCase found : cases) {
      Review.Case next = found.question();
      StoredMention mention = stored.apply(next.mention());
      StoredMention matched = stored.apply(next.other());
      StoredMention founder = stored.apply(next.own().founder());
      StoredMention otherFounder = stored.apply(next.theirs().founder());
      // Any of them may have been erased since it was judged.
      if (mention != null && matched != null && founder != null && otherFounder != null) {
        EntityType type = EntityType.named(mention.entityType(), types);
        Doubt.Side own = side(found.twin(), mention, type, next.own().rows(), next.own().totals());
        Doubt.Side theirs =
            side(found.otherTwin(), matched, type, next.theirs().rows(), next.theirs().totals());
        Doubt.Counterpart other =
            new Doubt.Counterpart(
                theirs, next.isTogether() ? found.score() : next.score(), found.reasons());
        results.accept(
            new StoredDoubt(
                new Doubt(next.kind(), type.name(), own, List.of(other), next.gain()),
                MentionDetails.of(mention, types),
                MentionDetails.of(founder, types),
                found.score(),
                MentionDetails.of(matched, types),
                MentionDetails.of(otherFounder, types)));
      }
    }
  }

  static Doubt.Side side(
      int twin, StoredMention mention, EntityType type, long rows, Totals totals) {
    return Doubt.Side.of(twin, reference(mention), type, mention.values(), rows)
        .with(totals, Pair.Side.of(mention.id(), mention.values()).half(type.name()));
  }

  static String reference(StoredMention mention) {
    return Objects.requireNonNullElse(mention.requestId(), mention.id().toString());
  }
}
