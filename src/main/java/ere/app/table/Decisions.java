package ere.app.table;

import static java.util.Objects.requireNonNull;

import ere.app.resolve.Inspector;
import ere.app.resolve.Resolver;
import ere.app.store.Changes;
import ere.app.store.NewMention;
import ere.domain.cluster.Clusters;
import ere.domain.cluster.Constraints;
import ere.domain.cluster.Link;
import ere.domain.compare.Model;
import ere.domain.match.Reason;
import ere.domain.mention.Values;
import java.util.Arrays;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The decisions of a run that a person should look at, each with the pair of mentions that it rests
 * on and the evidence as it was scored. A bounded number of each kind is kept.
 */
public final class Decisions {
  /** A join at this probability or more needs no second look. */
  private static final double SURE = 0.99;

  /** A row left alone although an earlier one was at least this likely is a near miss. */
  private static final double NEAR = 0.2;

  private static final int KEPT = 500;

  public enum Kind {
    DOUBTFUL_JOIN,
    NEAR_MISS,
    /** A sure join to a mention that was in the store before the run. */
    STORED_MATCH
  }

  /**
   * @param mention the number of the row's mention, and {@code other} that of its best match
   * @param stored the other's values, if it was in the store before the run
   */
  public record Pair(
      int mention, int other, @Nullable Values stored, double probability, List<Reason> reasons) {}

  /**
   * The pairs of one kind, the most telling first.
   *
   * @param total how many there were, kept or not
   */
  public record Listing(List<Pair> pairs, long total) {
    private Listing where(Predicate<Pair> wanted) {
      List<Pair> left = pairs.stream().filter(wanted).toList();
      return new Listing(left, total - pairs.size() + left.size());
    }
  }

  private record Kept(int mention, Link link, Model model, double rank) {}

  private static final Comparator<Kept> FIRST =
      Comparator.comparingDouble(Kept::rank).thenComparingInt(Kept::mention);

  private final String type;
  private final Map<Kind, TreeSet<Kept>> kept = new EnumMap<>(Kind.class);
  private final Map<Kind, Long> totals = new EnumMap<>(Kind.class);
  private int firstOfRun = Integer.MAX_VALUE;

  public Decisions(String type) {
    this.type = type;
  }

  /** For each transaction of the run, before it commits. */
  public void note(Changes changes, Resolver resolver) {
    for (NewMention mention : changes.mentions) {
      firstOfRun = Math.min(firstOfRun, mention.number());
      if (!mention.links().isEmpty()) {
        note(mention, new Inspector(resolver), resolver.model(type).model());
      }
    }
  }

  private void note(NewMention mention, Inspector inspector, Model model) {
    // An updated row is linked to its own old values.
    List<Link> links =
        mention.links().stream().filter(link -> inspector.founder(link.other()) >= 0).toList();
    if (links.isEmpty()) {
      return;
    }
    int founder = inspector.founder(mention.number());
    Link link =
        links.stream()
            .filter(candidate -> inspector.founder(candidate.other()) == founder)
            .findFirst()
            .orElse(links.get(0));
    double probability = link.probability();
    if (mention.placement().founder() == mention.number()) {
      if (probability >= NEAR && inspector.founder(link.other()) != founder) {
        keep(Kind.NEAR_MISS, mention, link, model, -probability);
      }
    } else if (probability < SURE && !inspector.areTwins(mention.number(), link.other())) {
      keep(Kind.DOUBTFUL_JOIN, mention, link, model, probability);
    } else if (link.other() < firstOfRun) {
      keep(Kind.STORED_MATCH, mention, link, model, probability);
    }
  }

  private void keep(Kind kind, NewMention mention, Link link, Model model, double rank) {
    totals.merge(kind, 1L, Long::sum);
    TreeSet<Kept> best = kept.computeIfAbsent(kind, first -> new TreeSet<>(FIRST));
    best.add(new Kept(mention.number(), link, model, rank));
    if (best.size() > KEPT) {
      best.pollLast();
    }
  }

  /** While the resolver is still open. */
  public Map<Kind, Listing> listings(Resolver resolver) {
    return byKind(
        kind ->
            new Listing(
                kept.getOrDefault(kind, new TreeSet<>(FIRST)).stream()
                    .map(next -> pair(next, resolver))
                    .toList(),
                totals.getOrDefault(kind, 0L)));
  }

  /**
   * Adds the listings of a run's next rows to those so far.
   *
   * @param isOwn whether a mention is one of the run's, which the later rows took for a stored one
   */
  public static Map<Kind, Listing> plus(
      Map<Kind, Listing> earlier, Map<Kind, Listing> later, IntPredicate isOwn) {
    return byKind(
        kind -> {
          Listing before = earlier.getOrDefault(kind, new Listing(List.of(), 0));
          Listing more =
              requireNonNull(later.get(kind))
                  .where(pair -> kind != Kind.STORED_MATCH || !isOwn.test(pair.other()));
          return new Listing(
              Stream.concat(before.pairs().stream(), more.pairs().stream())
                  .map(
                      pair ->
                          isOwn.test(pair.other())
                              ? new Pair(
                                  pair.mention(),
                                  pair.other(),
                                  null,
                                  pair.probability(),
                                  pair.reasons())
                              : pair)
                  .sorted(
                      Comparator.comparingDouble(
                          pair ->
                              kind == Kind.NEAR_MISS ? -pair.probability() : pair.probability()))
                  .limit(KEPT)
                  .toList(),
              before.total() + more.total());
        });
  }

  /** Without those that healing or a review sheet has settled since. */
  public static Map<Kind, Listing> stillOpen(Map<Kind, Listing> listings, Resolver resolver) {
    return byKind(
        kind ->
            listings
                .getOrDefault(kind, new Listing(List.of(), 0))
                .where(pair -> isOpen(kind, pair.mention(), pair.other(), resolver)));
  }

  private static Map<Kind, Listing> byKind(Function<Kind, Listing> listing) {
    return Arrays.stream(Kind.values()).collect(Collectors.toMap(kind -> kind, listing));
  }

  private static boolean isOpen(Kind kind, int mention, int other, Resolver resolver) {
    if (!resolver.holds(mention) || !resolver.holds(other)) {
      return true;
    }
    Clusters clusters = resolver.placements().clusters();
    boolean together = clusters.of(mention) == clusters.of(other);
    return together != (kind == Kind.NEAR_MISS)
        && !new Constraints(resolver.placements()).binds(mention, other, together);
  }

  private Pair pair(Kept decision, Resolver resolver) {
    Link link = decision.link();
    List<Reason> reasons =
        Reason.found(new Inspector(resolver).reasons(decision.mention(), link, decision.model()));
    Values stored = link.other() < firstOfRun ? resolver.store().values(link.other()) : null;
    return new Pair(decision.mention(), link.other(), stored, link.probability(), reasons);
  }
}
