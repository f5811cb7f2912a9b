package ere.runtime;

import ere.adapter.duckdb.NativeLibrary;
import ere.app.Threads;
import java.util.List;
import java.util.concurrent.CompletableFuture;

/** Slow initialisations, done on another core while the main thread reads the settings. */
public final class Preload {
  /**
   * The classes that read a word list when they are initialised, in the order of their first use.
   * None may be initialised by a class that it needs itself, or the two threads could deadlock.
   */
  private static final List<String> WORD_LISTS =
      List.of(
          "ere.adapter.file.columns.Vocabulary",
          "ere.adapter.file.columns.ValueWords",
          "ere.domain.mention.Placeholders",
          "ere.domain.mention.Countries",
          "ere.domain.name.NameWords",
          "ere.domain.name.WordCounts",
          "ere.domain.name.LegalForm",
          "ere.domain.address.AddressWords");

  private Preload() {}

  /**
   * Every command needs DuckDB's native library, but for the two that usually open no store. Those
   * read their word lists instead.
   */
  public static void forCommand(String[] args) {
    if (args.length == 0 || !List.of("resolve", "send").contains(args[0])) {
      start(NativeLibrary::load);
    } else {
      start(Preload::wordLists);
    }
  }

  static void wordLists() {
    for (String name : WORD_LISTS) {
      try {
        Class.forName(name);
      } catch (ClassNotFoundException e) {
        throw new IllegalStateException(e);
      }
    }
  }

  /** A failure is dropped here: the thread that needs the result meets it again, and reports it. */
  @SuppressWarnings("FutureReturnValueIgnored")
  static void start(Runnable work) {
    CompletableFuture.runAsync(work, task -> Threads.daemon("preload", task).start());
  }
}
