package ere.runtime;

import ere.adapter.duckdb.Database;
import ere.adapter.duckdb.DatabaseSettings;
import ere.adapter.duckdb.PythonEngine;
import ere.adapter.index.PagedTables;
import ere.adapter.index.Shortlist;
import ere.app.operation.Workspace;
import ere.app.resolve.Ledger;
import ere.app.resolve.ModelFile;
import ere.app.resolve.OffHeapTables;
import ere.app.resolve.StoreUser;
import ere.domain.match.EntityType;
import java.util.List;
import java.util.function.Supplier;

/** Puts a {@link Workspace} together from DuckDB and the off-heap index. */
public final class Workspaces {
  private Workspaces() {}

  /**
   * Opens the database, creating it, migrating it or taking it over if need be.
   *
   * @param types the first is that of a Python engine's mentions
   * @throws ere.app.store.StoreBusy while another process has the database
   */
  public static Workspace open(
      DatabaseSettings settings, List<EntityType> types, StoreUser user, ModelFile modelFile) {
    Database database = Database.open(settings, new PythonEngine(types.get(0)), user.author());
    Supplier<OffHeapTables> emptyTables = () -> PagedTables.mappedIn(database.folder());
    Supplier<Ledger> emptyLedger =
        () -> {
          OffHeapTables tables = emptyTables.get();
          return new Ledger(
              types,
              tables,
              (type, corpus) ->
                  type.shortlist() == null
                      ? database.exhaustiveSource(type, corpus, tables)
                      : new Shortlist(tables, type.shortlist()));
        };
    return new Workspace(database, types, emptyLedger, emptyTables, user, modelFile);
  }
}
