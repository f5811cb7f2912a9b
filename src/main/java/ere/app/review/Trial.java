package ere.app.review;

import ere.app.ParallelList;
import ere.app.resolve.Inspector;
import ere.app.resolve.Resolver;
import ere.app.resolve.Submission;
import ere.app.resolve.Transaction;
import ere.app.store.NewMention;
import ere.domain.cluster.Link;
import ere.domain.match.EntityType;
import ere.domain.match.Fit;
import ere.domain.match.LabelledPairs;
import ere.domain.match.Profile;
import ere.domain.mention.Hints;
import ere.domain.mention.Mention;
import ere.domain.mention.Triad;
import ere.domain.text.Hashes;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Resolves labelled rows in an empty store, and watches how each fares at a bounded cost. */
public final class Trial {
  private static final int ROWS_A_TRANSACTION = 2_000;
  private static final int ROWS_A_TASK = 16;

  /** Of the earlier rows of a row's entity, this many are tried against the blocking rules. */
  private static final int PAIRS_A_ROW = 16;

  private static final int UNLABELLED = -1;

  /**
   * How one row fared.
   *
   * @param previous the latest earlier row of its entity, or -1
   * @param reachable whether it was scored against an earlier row of its entity
   * @param best its best link; null without any
   * @param bestRight its best link to its own entity
   */
  record Observed(
      int number,
      int entity,
      long exactName,
      int previous,
      boolean reachable,
      int founder,
      @Nullable Link best,
      @Nullable Link bestRight) {
    Observed in(int finalFounder) {
      return new Observed(
          number, entity, exactName, previous, reachable, finalFounder, best, bestRight);
    }

    boolean isLabelled() {
      return entity != UNLABELLED;
    }
  }

  final Resolver resolver;
  final EntityType type;
  final ExactName exactName;
  final List<Observed> rows = new ArrayList<>();

  double truePairs;
  double truePairsPassing;
  int shortlistsCut;

  private final Inspector inspector;
  private final Map<String, Integer> entities = new HashMap<>();
  private final List<List<Integer>> rowsByEntity = new ArrayList<>();
  private final Set<Long> entityProfiles = new HashSet<>();
  private final LabelledPairs pairs;
  private final List<LabelledMention> waiting = new ArrayList<>();

  /** The resolver must be empty, and have one type. */
  public Trial(Resolver resolver) {
    this.resolver = resolver;
    this.type = resolver.types().get(0);
    this.inspector = new Inspector(resolver);
    this.pairs = new LabelledPairs(type.matcher());
    this.exactName = ExactName.of(type);
  }

  public void add(LabelledMention row) {
    waiting.add(row);
    if (waiting.size() == ROWS_A_TRANSACTION) {
      flush();
    }
  }

  /**
   * @param lookUp gives the rows of the worst mistakes by their numbers, which count from 0
   */
  public Evaluation evaluation(Function<Set<Integer>, Map<Integer, LabelledMention>> lookUp) {
    flush();
    // Clusters may have merged since their rows were placed.
    rows.replaceAll(row -> row.in(inspector.founder(row.number())));
    return Evaluation.of(this, lookUp);
  }

  /** What the links that the rows got can teach. */
  public LabelledPairs pairs() {
    flush();
    return pairs;
  }

  public Fit fit() {
    return pairs().fit(type.startingModel(), rows.size());
  }

  private void flush() {
    List<Mention> mentions = new ArrayList<>();
    for (LabelledMention row : waiting) {
      // By number, so that no row is taken for a repeat of another.
      Triad triad =
          new Triad("trial", Integer.toString(rows.size() + mentions.size()), type.name());
      mentions.add(new Mention(triad, type.name(), row.values(), "trial"));
    }
    List<Submission> submissions =
        ParallelList.ahead(mentions, ROWS_A_TASK, mention -> resolver.prepare(mention, Hints.NONE));
    for (int next = 0; next < waiting.size(); ) {
      List<Submission> rest = submissions.subList(next, submissions.size());
      try (Transaction transaction = resolver.begin(rest)) {
        for (; next < waiting.size() && !transaction.isFull(); next++) {
          rows.add(resolve(waiting.get(next), submissions.get(next), transaction));
        }
        transaction.commit();
      }
    }
    waiting.clear();
  }

  private Observed resolve(LabelledMention row, Submission submission, Transaction transaction) {
    int entity =
        row.entity().isBlank()
            ? UNLABELLED
            : entities.computeIfAbsent(row.entity(), label -> newEntity());
    List<Integer> earlier = entity == UNLABELLED ? new ArrayList<>() : rowsByEntity.get(entity);
    int previous = earlier.isEmpty() ? -1 : earlier.get(earlier.size() - 1);
    boolean reachable = previous >= 0 && isReachable(submission.profile(), entity);
    countPassing(submission.profile(), earlier);

    transaction.resolve(submission);
    List<NewMention> stored = transaction.changes().mentions;
    NewMention mention = stored.get(stored.size() - 1);
    shortlistsCut += mention.shortlistCut() ? 1 : 0;
    earlier.add(mention.number());
    entityProfiles.add(key(entity, submission.profile()));
    return new Observed(
        mention.number(),
        entity,
        exactName.key(mention.values(), mention.number()),
        previous,
        reachable,
        mention.placement().founder(),
        mention.links().isEmpty() ? null : mention.links().get(0),
        entity == UNLABELLED ? null : learnFrom(mention, entity));
  }

  private int newEntity() {
    rowsByEntity.add(new ArrayList<>(1));
    return rowsByEntity.size() - 1;
  }

  /** By profile, since the mention that stands for some twins may belong to another entity. */
  private boolean isReachable(Profile profile, int entity) {
    return inspector.compared(type.name(), profile).stream()
        .anyMatch(other -> entityProfiles.contains(key(entity, inspector.profile(other))));
  }

  private static long key(int entity, Profile profile) {
    return Hashes.combine(entity, Hashes.of(profile.bytes()));
  }

  private void countPassing(Profile profile, List<Integer> earlier) {
    int tried = Math.min(earlier.size(), PAIRS_A_ROW);
    for (int i = 0; i < tried; i++) {
      Profile other = inspector.profile(earlier.get((int) ((i + 0.5) * earlier.size() / tried)));
      boolean passes =
          type.matcher().blockingRule(profile, other, resolver.rarity(type.name())) >= 0;
      truePairsPassing += passes ? (double) earlier.size() / tried : 0;
    }
    truePairs += earlier.size();
  }

  /**
   * A row's best link alone decides where it goes, and its best link to its own entity should have.
   * Training learns from those two. Returns the latter.
   */
  private @Nullable Link learnFrom(NewMention mention, int entity) {
    boolean first = true;
    for (Link link : mention.links()) {
      boolean identical = Arrays.equals(mention.profile(), inspector.profile(link.other()).bytes());
      int other = rows.get(link.other()).entity();
      if (other == entity) {
        if (identical) {
          pairs.addRepeat();
        } else {
          pairs.add(link.evidence(), true);
        }
        return link;
      } else if (first && other != UNLABELLED) {
        if (!identical) {
          pairs.add(link.evidence(), false);
        }
        first = false;
      }
    }
    return null;
  }
}
