package ere.app.operation;

import ere.app.review.Stopped;
import ere.app.table.Cursor;
import ere.app.table.MentionRow;
import ere.app.table.RowResult;
import ere.domain.mention.Mention;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.function.Consumer;

/**
 * Does a {@link ResolveRows} on a store that a worker has. The file is read here, and its rows go
 * there a few at a time, so that the queue is served in between.
 */
public final class ServedRows {

  private static final int BATCH_ROWS = 200;

  private static final int BATCH_WEIGHT = 1 << 20;

  private final ResolveRows request;
  private final Operations store;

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
    store.run(
        new FinishRows(decisionsBefore),
        move -> request.moved().moved(move.mention(), move.placement()));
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
        store.call(new PlaceRows(request.file().type().name(), mentions, request.loading()));
    decisionsBefore = Math.min(decisionsBefore, placed.decisionsBefore());
    Iterator<RowResult> bare = placed.rows().iterator();
    for (MentionRow row : batch) {
      results.accept(row.mention() == null ? RowResult.of(row.row()) : bare.next().on(row.row()));
    }
  }
}
