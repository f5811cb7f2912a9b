package ere.cli;

import ere.adapter.file.TempFolder;
import ere.adapter.index.PagedScratch;
import ere.adapter.index.Shortlist;
import ere.app.resolve.Resolver;
import ere.app.scratch.Scratch;
import ere.app.store.NoStore;
import ere.domain.blocking.ShortlistBudget;
import ere.domain.match.EntityType;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;

/** A resolver for one run, of which nothing is left afterwards. */
final class Throwaway {
  private Throwaway() {}

  static void use(EntityType type, Settings settings, Consumer<Resolver> work) {
    Resolver.Options options = new Resolver.Options(settings.operator(), false);
    ShortlistBudget budget = type.shortlist();
    if (budget != null) {
      // The index's files are unlinked as they are made.
      try (Scratch scratch = PagedScratch.mappedIn(Path.of(System.getProperty("java.io.tmpdir")))) {
        work.accept(
            new Resolver(
                List.of(type),
                new NoStore(),
                scratch,
                (same, corpus) -> new Shortlist(scratch, budget),
                options));
      }
      return;
    }
    try (TempFolder folder = TempFolder.create();
        Workspace workspace =
            Workspace.open(
                settings.databaseAt(folder.resolve("store.duckdb")), List.of(type), options)) {
      work.accept(workspace.resolver());
    }
  }
}
