package ere.runtime;

import ere.adapter.file.TempFolder;
import ere.adapter.index.PagedTables;
import ere.adapter.index.Shortlist;
import ere.app.ledger.OffHeapTables;
import ere.app.ledger.Opener;
import ere.app.model.ModelFile;
import ere.app.resolve.Resolver;
import ere.app.store.NoStore;
import ere.domain.blocking.ShortlistBudget;
import ere.domain.match.EntityType;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;

/** A resolver for one run, of which nothing is left afterwards. */
public final class TemporaryResolver {
  private TemporaryResolver() {}

  public static void use(EntityType type, Settings settings, Consumer<Resolver> work) {
    Opener opener = new Opener(settings.operator(), Opener.Rights.FOLLOW);
    ShortlistBudget budget = type.shortlist();
    if (budget != null) {
      // The index's files are unlinked as they are made.
      try (OffHeapTables scratch =
          PagedTables.mappedIn(Path.of(System.getProperty("java.io.tmpdir")))) {
        work.accept(
            new Resolver(
                List.of(type),
                new NoStore(),
                scratch,
                (same, corpus) -> new Shortlist(scratch, budget),
                opener,
                ModelFile.NONE));
      }
      return;
    }
    try (TempFolder folder = TempFolder.create();
        Workspace workspace =
            Workspace.open(
                settings.databaseAt(folder.resolve("store.duckdb")),
                List.of(type),
                opener,
                ModelFile.NONE)) {
      work.accept(workspace.resolver());
    }
  }
}
