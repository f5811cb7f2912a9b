package ere.app.store;

import java.io.InputStream;
import java.util.List;
import java.util.Set;

/**
 * An open database, which no other process can have. Its owner keeps {@link #reopen}, {@link
 * Replacement#swapIn} and {@link #close} apart from all other use.
 */
public interface Storage extends AutoCloseable {
  /** Valid until the database is reopened or replaced. */
  Store store();

  /** A view of the database as it is now, for another thread, while commits go on. */
  StoreReader reader();

  /** As {@link #reader}, for mentions' values alone. */
  StoredRows rows();

  /**
   * A consistent copy of the database's file, made while commits go on. It needs nothing once open.
   */
  InputStream backup();

  /**
   * Starts a database that never held these mentions' content. Deleting rows would not do: their
   * bytes stay in free blocks and in the log.
   */
  Replacement without(Set<Integer> mentions);

  /** Files beside the database that hold its content, and that an erasure leaves alone. */
  List<String> keptCopies();

  /** Tables, views and indexes: a count that would show objects that are made and never dropped. */
  long catalogObjects();

  /**
   * Makes readers, backups and replacements that are under way fail soon. Any thread may call it.
   */
  void interruptReaders();

  /** Starts afresh from what is on disk, as is needed after a fault. */
  void reopen();

  /** Moves the log into the file, so that the file alone is the whole database. */
  void checkpoint();

  @Override
  void close();

  /**
   * A database that is being filled from the present one. Closed before its swap, it is dropped.
   */
  interface Replacement extends AutoCloseable {
    /** Copies what has been committed since the last call, and returns how many rows that was. */
    long catchUp();

    Store store();

    /**
     * Takes the present database's place. Nothing may have been committed there since the last
     * catch-up.
     */
    void swapIn();

    @Override
    void close();
  }
}
