package ere.app.operation;

import ere.app.backfill.Journal;

/** How far the store's backfills have come. */
public record BackfillProgress() implements Operation.Single<Journal> {
  @Override
  public Journal run(Workspace workspace) {
    return new Journal(workspace.withStore(store -> store.notes(Journal.PREFIX)));
  }
}
