package ere.runtime;

import ere.app.Threads;
import java.util.List;
import java.util.concurrent.CompletableFuture;

/**
 * Reads the word lists on another core while the main thread reads the settings. Without this,
 * {@code ere resolve} of 100 rows takes 15% longer.
 */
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
   * For the worker, and the commands that begin with a file's rows. A failure is dropped here: the
   * thread that needs the list meets it again, and reports it.
   */
  @SuppressWarnings("FutureReturnValueIgnored")
  public static void forCommand(String[] args) {
    ArchivedClasses.loadIfAsked();
    if (args.length == 0 || List.of("resolve", "send", "link", "backfill").contains(args[0])) {
      CompletableFuture.runAsync(
          Preload::wordLists, task -> Threads.daemon("preload", task).start());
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
}
