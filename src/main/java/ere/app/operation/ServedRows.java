package ere.app.operation;

import ere.app.review.Stopped;
import ere.app.table.MentionRow;
import ere.app.table.RowResult;
import ere.domain.mention.Mention;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Objects;

/**
 * Does a {@link ResolveRows} on a store that a worker has. The file is read here, and its rows go
 * there a few at a time, so that the queue is served in between.
 */
public final class ServedRows {
  /** Each batch is a commit, and requests wait for it: about as long as for a full bite. */
  private static final int BATCH_ROWS = 1_000;

  /** A row that replaces another takes longer, most of all where the values are long. */
  private static final int BATCH_UPDATES = 200;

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
    request
        .file()
        .inBatches(
            request.loading().update() ? BATCH_UPDATES : BATCH_ROWS,
            BATCH_WEIGHT,
            row -> row.row().weight())
        .ahead()
        .forEach(batch -> place(batch, caller));
    request.file().requireUnchanged();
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

  private void place(List<MentionRow> batch, Caller<RowResult> caller) {
    request.file().requireUnchanged();
    if (caller.gone().isDone()) {
      throw new Stopped(
          String.format(
              Locale.ROOT, "The first %,d rows are done. Run it again for the rest.", done));
    }
    List<Mention> mentions =
        batch.stream().map(MentionRow::mention).filter(Objects::nonNull).toList();
    PlaceRows.PlacedRows placed =
        store.call(new PlaceRows(request.file().type().name(), mentions, request.loading()));
    decisionsBefore = Math.min(decisionsBefore, placed.decisionsBefore());
    Iterator<RowResult> bare = placed.rows().iterator();
    for (MentionRow row : batch) {
      caller.accept(row.mention() == null ? RowResult.of(row.row()) : bare.next().on(row.row()));
    }
    done += batch.size();
  }
}
