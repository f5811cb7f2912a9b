package ere.app.operation;

import ere.app.resolve.Outcome;
import ere.app.review.Stopped;
import ere.app.table.Cursor;
import ere.app.table.Decisions;
import ere.app.table.MentionRow;
import ere.app.table.RowResult;
import ere.domain.mention.Mention;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;

/**
 * Does a {@link ResolveRows} on a store that a worker has. The file is read here, and its rows go
 * there a few at a time, so that the queue is served in between.
 */
public final class ServedRows {
  /** No more than a listing of {@link Decisions} keeps, so that none of their pairs is missed. */
  private static final int BATCH_ROWS = 200;

  private static final int BATCH_WEIGHT = 1 << 20;

  private final ResolveRows request;
  private final Operations store;
  private final BitSet added = new BitSet();
  private Map<Decisions.Kind, Decisions.Listing> listings = Map.of();
  private int decisionsBefore = Integer.MAX_VALUE;
  private long done;

  public ServedRows(ResolveRows request, Operations store) {
    this.request = request;
    this.store = store;
  }

  public void run(Caller<RowResult> caller) {
    try (Cursor<MentionRow> rows = request.file().rows()) {
      for (List<MentionRow> batch = next(rows); !batch.isEmpty(); batch = next(rows)) {
        if (caller.gone().isDone()) {
          throw new Stopped(
              String.format(
                  Locale.ROOT, "The first %,d rows are done. Run it again for the rest.", done));
        }
        place(batch, caller);
        done += batch.size();
      }
    }
    ResolveRows.Corrections corrections = request.corrections();
    if (corrections != null) {
      store.run(
          new Decide(corrections.rulings().all(), corrections.author()),
          new Caller<>(corrections.done(), caller.gone()));
    }
    FinishRows.LaterChanges end = store.call(new FinishRows(decisionsBefore, listings));
    end.moves().forEach(move -> request.moved().moved(move.mention(), move.placement()));
    if (request.report() != null) {
      request.report().accept(end.listings());
    }
    if (request.doubts() != null) {
      store.run(ResolveRows.SHEET, request.doubts());
    }
  }

  private List<MentionRow> next(Cursor<MentionRow> rows) {
    List<MentionRow> batch = new ArrayList<>();
    long weight = 0;
    for (MentionRow row;
        batch.size() < BATCH_ROWS && weight < BATCH_WEIGHT && (row = rows.next()) != null; ) {
      batch.add(row);
      weight += row.row().weight();
    }
    request.file().requireUnchanged();
    return batch;
  }

  private void place(List<MentionRow> batch, Consumer<RowResult> results) {
    List<Mention> mentions =
        batch.stream().map(MentionRow::mention).filter(Objects::nonNull).toList();
    PlaceRows.PlacedRows placed =
        store.call(
            new PlaceRows(
                request.file().type().name(),
                mentions,
                request.loading(),
                request.report() != null));
    decisionsBefore = Math.min(decisionsBefore, placed.decisionsBefore());
    Iterator<RowResult> bare = placed.rows().iterator();
    for (MentionRow row : batch) {
      RowResult result =
          row.mention() == null ? RowResult.of(row.row()) : bare.next().on(row.row());
      if (result.isResolved() && result.guard() != Outcome.Guard.IDEMPOTENT) {
        added.set(result.mention());
      }
      results.accept(result);
    }
    listings = Decisions.plus(listings, placed.listings(), added::get);
  }
}
