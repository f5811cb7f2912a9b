package ere.app.operation;

import ere.app.Flow;
import ere.app.resolve.Ledger;
import ere.app.resolve.RebuiltLedger;
import ere.app.resolve.Resolver;
import ere.app.resolve.Transaction;
import ere.app.review.Stopped;
import ere.app.store.Changes;
import ere.app.store.Store;
import ere.domain.InvalidInputException;
import ere.domain.cluster.Regrouping;
import ere.domain.mention.RegisterRow;
import java.util.BitSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;

/**
 * Places every stored mention anew under today's model, and compares that with the present
 * clusters. The queue goes on meanwhile. Each regrouping is committed whole, so a rebuild that is
 * killed has done some of them, and the next does the rest.
 *
 * @param apply whether to move the mentions, or only to say what would move
 * @param limit the most examples of each kind
 */
public record Rebuild(boolean apply, int limit, String author)
    implements Operation.Single<Rebuild.Differences> {
  private static final int MAX_LIMIT = 1_000;
  private static final int MENTIONS_A_TURN = 20_000;
  private static final int MOVES_A_TURN = 2_000;

  public enum Kind {
    /** Some clusters become one. */
    MERGE,
    /** One cluster becomes several. */
    SPLIT,
    /** Mentions move between clusters. */
    MOVE
  }

  /** A cluster, known by its oldest member. */
  public record Part(MentionDetails oldest, int size) {}

  /** One regrouping, with the largest few of its clusters before and after. */
  public record Example(
      Kind kind,
      int moved,
      int clustersBefore,
      int clustersAfter,
      List<Part> before,
      List<Part> after) {}

  /**
   * @param moved the mentions that get another cluster id
   * @param withoutTriad those of them that were taken over, and that the client cannot be told of
   * @param passedOver the regroupings that were left out, since a curator decided on them meanwhile
   * @param examples kind by kind, those that move most first
   */
  public record Differences(
      long moved,
      long withoutTriad,
      Map<Kind, Long> regroupings,
      long passedOver,
      List<Example> examples) {}

  @Override
  public Differences run(Workspace workspace) {
    if (limit < 0 || limit > MAX_LIMIT) {
      throw new InvalidInputException("--limit must be from 0 to %d.".formatted(MAX_LIMIT));
    }
    if (workspace.withStore(Store::schemas).stream()
        .anyMatch(schema -> RegisterRow.isRegister(schema.extractor()))) {
      throw new InvalidInputException(
          "The store holds a register, whose own ids say which rows are one entity. It is not rebuilt.");
    }
    // No erasure may end while its mention is still copied here.
    return workspace.rewriting(
        () -> {
          try (Ledger empty = workspace.newLedger()) {
            RebuildTally tally =
                workspace.withResolver(resolver -> new RebuildTally(limit, resolver));
            RebuiltLedger rebuilt =
                workspace.withResolver(resolver -> new RebuiltLedger(resolver, empty));
            placeAll(rebuilt, workspace);
            BitSet compared = new BitSet();
            try {
              while (compared.nextClearBit(0) < rebuilt.placements().mentionCount()) {
                workspace.withResolver(resolver -> compareSome(resolver, rebuilt, compared, tally));
              }
            } catch (Stopped early) {
              throw apply && tally.moved() > 0
                  ? new Stopped(
                      String.format(
                          Locale.ROOT,
                          "Mentions that moved: %,d. Run it again for the rest.",
                          tally.moved()))
                  : early;
            }
            return tally.result(workspace);
          }
        });
  }

  private static void placeAll(RebuiltLedger rebuilt, Workspace workspace) {
    Flow<List<RebuiltLedger.Copied>> pages = next -> copyAll(rebuilt, workspace, next);
    pages
        .map(rebuilt::prepare)
        .ahead()
        .forEach(
            page -> {
              workspace.requireCaller();
              rebuilt.place(page);
            });
  }

  /** Until a page ends with the store's last mention, however many come meanwhile. */
  private static void copyAll(
      RebuiltLedger rebuilt, Workspace workspace, Consumer<List<RebuiltLedger.Copied>> pages) {
    record Page(List<RebuiltLedger.Copied> mentions, int stored) {}
    for (int copied = 0, stored = 1; copied < stored; ) {
      int first = copied;
      Page page =
          workspace.withResolver(
              resolver -> new Page(rebuilt.copy(resolver, first), resolver.mentionCount()));
      pages.accept(page.mentions());
      copied += page.mentions().size();
      stored = page.stored();
    }
  }

  private RebuildTally compareSome(
      Resolver resolver, RebuiltLedger rebuilt, BitSet compared, RebuildTally tally) {
    rebuilt.catchUp(resolver);
    int mention = compared.nextClearBit(0);
    int end = Math.min(resolver.mentionCount(), mention + MENTIONS_A_TURN);
    try (Transaction transaction = resolver.begin(List.of())) {
      Changes changes = transaction.changes();
      boolean recorded = tally.moved() > 0;
      for (;
          mention < end && changes.decisions.size() < MOVES_A_TURN;
          mention = compared.nextClearBit(mention)) {
        compared.set(mention);
        if (rebuilt.covers(mention)
            && !Regrouping.staysAlone(mention, resolver.placements(), rebuilt.placements())) {
          Regrouping regrouping =
              new Regrouping(mention, resolver.placements(), rebuilt.placements());
          regrouping.mentions().forEach(compared::set);
          if (tally.admit(regrouping, resolver) && apply) {
            transaction.apply(regrouping);
          }
        }
      }
      if (!recorded && !changes.decisions.isEmpty()) {
        changes.history.add(
            new Changes.HistoryEntry(
                author,
                "asked by an operator: rebuild the clusters; MENTIONS=" + resolver.mentionCount()));
      }
      transaction.commit();
    }
    return tally;
  }
}
