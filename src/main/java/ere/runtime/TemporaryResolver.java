package ere.runtime;

import ere.adapter.duckdb.DatabaseSettings;
import ere.adapter.file.TempFolder;
import ere.adapter.index.PagedTables;
import ere.adapter.index.Shortlist;
import ere.app.ledger.Ledger;
import ere.app.ledger.OffHeapTables;
import ere.app.ledger.Opener;
import ere.app.model.ModelFile;
import ere.app.operation.Workspace;
import ere.app.resolve.Resolver;
import ere.app.resolve.TemporaryResolvers;
import ere.app.store.NoStore;
import ere.domain.blocking.ShortlistBudget;
import ere.domain.match.EntityType;
import java.util.List;
import java.util.function.Function;

/** A resolver for one run. It has a database only where blocking needs one. */
record TemporaryResolver(DatabaseSettings limits, Opener opener) implements TemporaryResolvers {
  @Override
  public <T> T use(EntityType type, Function<Resolver, T> work) {
    ShortlistBudget budget = type.shortlist();
    if (budget != null) {
      OffHeapTables tables = PagedTables.mappedIn(TempFolder.system());
      try (Ledger ledger =
          new Ledger(List.of(type), tables, (same, corpus) -> new Shortlist(tables, budget))) {
        return work.apply(new Resolver(ledger, new NoStore(), opener, ModelFile.NONE));
      }
    }
    try (TempFolder folder = TempFolder.create();
        Workspace workspace =
            Workspaces.open(
                limits.at(folder.resolve("store.duckdb")), List.of(type), opener, ModelFile.NONE)) {
      return workspace.withResolver(work);
    }
  }
}
