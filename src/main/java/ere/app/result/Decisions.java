package ere.app.result;

import ere.app.resolve.Inspector;
import ere.app.resolve.Resolver;
import ere.app.store.Changes;
import ere.app.store.NewMention;
import ere.domain.cluster.Constraints;
import ere.domain.cluster.Link;
import ere.domain.match.Reason;
import ere.domain.mention.Values;
import ere.domain.model.Model;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;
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
  public record Listing(List<Pair> pairs, long total) {}

  private record Kept(int mention, Link link, Model model, double rank) {}

  private static final Comparator<Kept> FIRST =
      Comparator.comparingDouble(Kept::rank).thenComparingInt(Kept::mention);

  private final Resolver resolver;
  private final Inspector inspector;
  private final String type;
  private final Map<Kind, TreeSet<Kept>> kept = new EnumMap<>(Kind.class);
  private final Map<Kind, Long> totals = new EnumMap<>(Kind.class);
  private int firstOfRun = Integer.MAX_VALUE;

  public Decisions(Resolver resolver, String type) {
    this.resolver = resolver;
    this.inspector = new Inspector(resolver);
    this.type = type;
  }

  /** For each transaction of the run, before it commits. */
  public void note(Changes changes) {
    for (NewMention mention : changes.mentions) {
      firstOfRun = Math.min(firstOfRun, mention.number());
      if (!mention.links().isEmpty()) {
        note(mention);
      }
    }
  }

  private void note(NewMention mention) {
    int founder = inspector.founder(mention.number());
    Link link =
        mention.links().stream()
            .filter(candidate -> inspector.founder(candidate.other()) == founder)
            .findFirst()
            .orElse(mention.links().get(0));
    double probability = link.probability();
    if (mention.placement().founder() == mention.number()) {
      if (probability >= NEAR && inspector.founder(link.other()) != founder) {
        keep(Kind.NEAR_MISS, mention, link, -probability);
      }
    } else if (probability < SURE && !inspector.areTwins(mention.number(), link.other())) {
      keep(Kind.DOUBTFUL_JOIN, mention, link, probability);
    } else if (link.other() < firstOfRun) {
      keep(Kind.STORED_MATCH, mention, link, probability);
    }
  }

  private void keep(Kind kind, NewMention mention, Link link, double rank) {
    totals.merge(kind, 1L, Long::sum);
    TreeSet<Kept> best = kept.computeIfAbsent(kind, first -> new TreeSet<>(FIRST));
    best.add(new Kept(mention.number(), link, resolver.model(type).model(), rank));
    if (best.size() > KEPT) {
      best.pollLast();
    }
  }

  /** While the resolver is still open. */
  public Map<Kind, Listing> listings() {
    Map<Kind, Listing> listings = new EnumMap<>(Kind.class);
    for (Kind kind : Kind.values()) {
      TreeSet<Kept> all = kept.getOrDefault(kind, new TreeSet<>(FIRST));
      List<Pair> pairs = all.stream().filter(next -> isOpen(kind, next)).map(this::pair).toList();
      listings.put(
          kind, new Listing(pairs, totals.getOrDefault(kind, 0L) - all.size() + pairs.size()));
    }
    return listings;
  }

  /** Healing or a review sheet may have settled it since. */
  private boolean isOpen(Kind kind, Kept decision) {
    int mention = decision.mention();
    int other = decision.link().other();
    if (!resolver.holds(mention) || !resolver.holds(other)) {
      return true;
    }
    boolean together = inspector.founder(mention) == inspector.founder(other);
    return together != (kind == Kind.NEAR_MISS)
        && !new Constraints(resolver.placements()).binds(mention, other, together);
  }

  private Pair pair(Kept decision) {
    Link link = decision.link();
    List<Reason> reasons =
        Reason.found(inspector.reasons(decision.mention(), link, decision.model()));
    Values stored = link.other() < firstOfRun ? resolver.store().values(link.other()) : null;
    return new Pair(decision.mention(), link.other(), stored, link.probability(), reasons);
  }
}
