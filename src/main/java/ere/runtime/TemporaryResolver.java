package ere.runtime;

import ere.adapter.duckdb.DatabaseSettings;
import ere.adapter.file.TempFolder;
import ere.adapter.index.PagedTables;
import ere.adapter.index.Shortlist;
import ere.app.operation.Workspace;
import ere.app.resolve.Ledger;
import ere.app.resolve.ModelFile;
import ere.app.resolve.OffHeapTables;
import ere.app.resolve.Resolver;
import ere.app.resolve.StoreUser;
import ere.app.resolve.TemporaryResolvers;
import ere.app.store.NoStore;
import ere.domain.match.EntityType;
import ere.domain.match.ShortlistBudget;
import java.util.List;
import java.util.function.Function;

/** A resolver for one run. It has a database only where blocking needs one. */
record TemporaryResolver(DatabaseSettings limits, StoreUser user) implements TemporaryResolvers {
  @Override
  public <T> T use(EntityType type, Function<Resolver, T> work) {
    ShortlistBudget budget = type.shortlist();
    if (budget != null) {
      OffHeapTables tables = PagedTables.mappedIn(TempFolder.system());
      try (Ledger ledger =
          new Ledger(List.of(type), tables, (same, corpus) -> new Shortlist(tables, budget))) {
        return work.apply(new Resolver(ledger, new NoStore(), user, ModelFile.NONE));
      }
    }
    try (TempFolder folder = TempFolder.create();
        Workspace workspace =
            Workspaces.open(
                limits.at(folder.resolve("store.duckdb")), List.of(type), user, ModelFile.NONE)) {
      return workspace.withResolver(work);
    }
  }
}
