package ere.app.table;

import ere.app.Flow;
import ere.app.Lists;
import ere.app.ParallelList;
import ere.app.resolve.Loading;
import ere.app.resolve.Outcome;
import ere.app.resolve.Resolver;
import ere.app.resolve.Submission;
import ere.app.resolve.Transaction;
import ere.app.store.Changes;
import ere.domain.InvalidInputException;
import ere.domain.mention.Hints;
import ere.domain.mention.Mention;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Resolves the rows of a file in their order, while other threads read and normalise. */
public final class RowResolver {
  /** A batch is one transaction. Three are in memory at once, so this guards the heap. */
  private static final int BATCH_BYTES = 2 << 20;

  private static final int ROWS_A_TASK = 16;

  private static final String CONFLICT =
      "its id is already taken by other values. If the row has changed, --update replaces the stored one; if the ids are not unique, --column id= numbers the rows; if they are another file's, --source keeps them apart";

  private static final String ERASED =
      "it was erased by ere forget at %s. If it is meant to be stored again, give --restore-erased";

  /** Hears of each row, and then of the transaction that is about to commit it. */
  public interface Listener {
    void resolved(RowResult result);

    default void committing(Changes changes) {}

    /** Whether a transaction has to end after this many rows. Asked on the reading thread. */
    default boolean endsAt(long rows) {
      return false;
    }
  }

  private record Prepared(Row row, @Nullable Submission submission) {}

  private final Resolver resolver;
  private final Loading loading;
  private final MovedMentions moved;
  private final Listener listener;

  public RowResolver(Resolver resolver, Loading loading, MovedMentions moved, Listener listener) {
    this.resolver = resolver;
    this.loading = loading;
    this.moved = moved;
    this.listener = listener;
  }

  /**
   * @param skipped how many rows at the start to leave out
   */
  public void run(MentionRows file, long skipped) {
    Flow<List<MentionRow>> batches = next -> read(file, skipped, next);
    batches.map(this::prepare).ahead().forEach(this::commitAll);
  }

  /** For a few rows that are at hand. */
  public void run(List<MentionRow> rows) {
    commitAll(prepare(rows));
  }

  private void read(MentionRows file, long skipped, Consumer<List<MentionRow>> batches) {
    List<MentionRow> batch = new ArrayList<>();
    long bytes = 0;
    long read = 0;
    try (Cursor<MentionRow> rows = file.rows()) {
      for (MentionRow row; (row = rows.next()) != null; ) {
        if (++read <= skipped) {
          continue;
        }
        batch.add(row);
        bytes += row.row().weight();
        if (batch.size() == resolver.store().rowsACommit()
            || bytes >= BATCH_BYTES
            || listener.endsAt(read)) {
          file.requireUnchanged();
          batches.accept(batch);
          batch = new ArrayList<>();
          bytes = 0;
        }
      }
    }
    file.requireUnchanged();
    batches.accept(batch);
  }

  private List<Prepared> prepare(List<MentionRow> rows) {
    return ParallelList.ahead(rows, ROWS_A_TASK, this::prepare);
  }

  private void commitAll(List<Prepared> batch) {
    while (!batch.isEmpty()) {
      batch = batch.subList(commit(batch), batch.size());
    }
  }

  private Prepared prepare(MentionRow row) {
    Mention mention = row.mention();
    try {
      return new Prepared(
          row.row(), mention == null ? null : resolver.prepare(mention, Hints.NONE));
    } catch (InvalidInputException e) {
      return new Prepared(new Row(row.line(), row.row().cells(), e.getMessage(), null), null);
    }
  }

  /** Returns how many rows one transaction held. */
  private int commit(List<Prepared> rows) {
    int done = 0;
    List<Integer> updated = new ArrayList<>();
    try (Transaction transaction = resolver.begin(Lists.view(rows, Prepared::submission))) {
      while (done < rows.size() && !transaction.isFull()) {
        RowResult result = resolve(rows.get(done++), transaction);
        if (result.guard() == Outcome.Guard.UPDATED) {
          updated.add(result.mention());
        }
        listener.resolved(result);
      }
      if (!updated.isEmpty()) {
        transaction
            .changes()
            .history
            .add(Changes.HistoryEntry.ofMentions(loading.author(), "update", updated));
      }
      moved.note(resolver, transaction.changes());
      listener.committing(transaction.changes());
      transaction.commit();
    }
    return done;
  }

  private RowResult resolve(Prepared next, Transaction transaction) {
    if (next.submission() == null) {
      return RowResult.of(next.row());
    }
    Submission row = next.submission();
    Outcome outcome = transaction.load(row, loading);
    return switch (outcome.guard()) {
      case CONFLICT -> RowResult.refused(next.row(), CONFLICT);
      case COLLISION -> RowResult.refused(next.row(), Outcome.COLLIDES);
      case ERASED ->
          RowResult.refused(
              next.row(),
              ERASED.formatted(
                  resolver.pastRequests().erasedAt(row.id()).truncatedTo(ChronoUnit.SECONDS)));
      case NEW, IDEMPOTENT, UPDATED ->
          new RowResult(
              next.row(),
              row.id(),
              outcome.candidates(),
              outcome.guard(),
              row.profile().hadPlaceholder(),
              outcome.mention());
    };
  }
}
