package ere.profile;

import ere.adapter.duckdb.Sql;
import ere.domain.mention.Triad;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;

/** Writes a database as the Python engine leaves it. Equal names in a country make a cluster. */
final class OldDatabase {
  private static final String TABLES =
      """
      CREATE TEMP TABLE source AS
      SELECT sha256(%s || mention_id || %s) AS id, row_number() OVER () AS arrival, *
      FROM read_csv(%s, header = true, all_varchar = true, delim = ',', quote = '"', escape = '"');
      CREATE TEMP TABLE placed AS
      SELECT id, arrival, first_value(id) OVER same AS founder, lag(id) OVER same AS previous
      FROM source WINDOW same AS (PARTITION BY country_code, lower(legal_name) ORDER BY arrival);
      CREATE TABLE mentions AS
      SELECT id AS mention_id, legal_name, country_code, nuts_code, post_code, post_name, thoroughfare,
        lower(legal_name) AS legal_name_norm
      FROM source ORDER BY arrival;
      CREATE TABLE clusters AS SELECT id AS mention_id, founder AS cluster_id FROM placed ORDER BY arrival;
      CREATE TABLE similarities AS
      SELECT id AS mention_id_l, unnest(list_distinct([founder, previous])) AS mention_id_r,
        0.97::REAL AS match_probability
      FROM placed WHERE previous IS NOT NULL ORDER BY arrival;
      """;

  private OldDatabase() {}

  /** The file is one from {@link Corpus#writeCsv}. */
  static void write(Path csv, Path database) throws SQLException {
    Triad triad = Corpus.triad(0);
    try (Connection connection = DriverManager.getConnection("jdbc:duckdb:" + database);
        Statement statement = connection.createStatement()) {
      statement.execute(
          TABLES.formatted(
              Sql.quote(triad.sourceId()), Sql.quote(triad.entityType()), Sql.quote(csv)));
    }
  }
}
