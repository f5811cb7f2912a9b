package ere.runtime;

import ere.app.Threads;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;

/** Initialises slow classes on another core while the main thread reads the settings. */
public final class Preload {
  /**
   * The classes that read a word list when they are initialised, in the order of their first use.
   * None may be initialised by a class that it needs itself, or the two threads could deadlock.
   */
  private static final List<String> WORD_LISTS =
      List.of(
          "ere.domain.mention.Placeholders",
          "ere.domain.mention.Countries",
          "ere.domain.name.NameWords",
          "ere.domain.name.WordCounts",
          "ere.domain.name.LegalForm",
          "ere.domain.address.AddressWords");

  static final List<String> FOR_ROWS =
      before("ere.adapter.file.columns.Vocabulary", "ere.adapter.file.columns.ValueWords");
  static final List<String> FOR_THE_WORKER = before("org.duckdb.DuckDBDriver");

  private Preload() {}

  private static List<String> before(String... first) {
    List<String> all = new ArrayList<>(List.of(first));
    all.addAll(WORD_LISTS);
    return all;
  }

  /**
   * For the worker, and the commands that begin with a file's rows. A failure is dropped here: the
   * thread that needs the class meets it again, and reports it.
   */
  @SuppressWarnings("FutureReturnValueIgnored")
  public static void forCommand(String[] args) {
    ArchivedClasses.loadIfAsked();
    if (args.length == 0 || List.of("resolve", "send", "link", "backfill").contains(args[0])) {
      CompletableFuture.runAsync(
          () -> load(args.length == 0 ? FOR_THE_WORKER : FOR_ROWS),
          task -> Threads.daemon("preload", task).start());
    }
  }

  static void load(List<String> classes) {
    for (String name : classes) {
      try {
        Class.forName(name);
      } catch (ClassNotFoundException e) {
        throw new IllegalStateException(e);
      }
    }
  }
}
