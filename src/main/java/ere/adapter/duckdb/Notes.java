package ere.adapter.duckdb;

import java.util.LinkedHashMap;
import java.util.Map;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** What long jobs have noted in the store. */
public final class Notes {
  private static final Logger LOG = LoggerFactory.getLogger(Notes.class);

  private Notes() {}

  /** The latest value of each key with this start, from the oldest to the newest. */
  public static Map<String, String> latest(Sql sql, String prefix) {
    long began = System.nanoTime();
    Map<String, String> notes = new LinkedHashMap<>();
    sql.forEach(
        "SELECT key, arg_max(value, rowid) FROM notes WHERE starts_with(key, ?) GROUP BY key ORDER BY max(rowid)",
        row -> notes.put(row.getString(1), row.getString(2)),
        prefix);
    LOG.debug(
        "The query for {} notes took {} ms", notes.size(), (System.nanoTime() - began) / 1_000_000);
    return notes;
  }
}
