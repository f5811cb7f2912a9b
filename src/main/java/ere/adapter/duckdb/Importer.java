package ere.adapter.duckdb;

import java.util.List;

/** Takes over the database of another program. */
public interface Importer {
  boolean recognises(List<String> tables);

  /**
   * Fills an empty database of ours, which is attached as {@code replacement}, from the other one,
   * which is attached as {@code former}.
   */
  void copy(Sql former, Sql next, String author);
}
