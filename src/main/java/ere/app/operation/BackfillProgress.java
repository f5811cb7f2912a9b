package ere.app.operation;

import ere.app.table.Journal;
import java.util.Map;
import org.slf4j.LoggerFactory;

/** How far the store's backfills have come. */
public record BackfillProgress() implements Operation.Single<Journal> {
  @Override
  public Journal run(Workspace workspace) {
    long began = System.nanoTime();
    Map<String, String> notes = workspace.withStore(store -> store.notes(Journal.PREFIX));
    LoggerFactory.getLogger(BackfillProgress.class)
        .debug(
            "The query for {} notes took {} ms",
            notes.size(),
            (System.nanoTime() - began) / 1_000_000);
    return new Journal(notes);
  }
}
