package ere.adapter.duckdb;

import ere.app.store.StoredLinks;
import ere.domain.cluster.Link;

/** Reads back the links of one mention. */
public final class LinkReader {
  private LinkReader() {}

  public static StoredLinks read(Sql sql, int mention) {
    return new StoredLinks(
        (int) sql.number("SELECT coalesce(model, -1) FROM mention_log WHERE mention = ?", mention),
        sql.list(
            "SELECT other, weight, coalesce(levels, ''::BLOB) FROM link_log WHERE mention = ? ORDER BY other",
            row -> new Link(row.getInt(1), row.getDouble(2), row.getBytes(3)),
            mention));
  }
}
