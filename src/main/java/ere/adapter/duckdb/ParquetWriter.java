package ere.adapter.duckdb;

import ere.app.table.Column;
import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;

/** Makes a Parquet file from JSON Lines of text values, whose first row gives the SQL types. */
public final class ParquetWriter {
  private ParquetWriter() {}

  public static void convert(Path typedLines, Path target) throws IOException {
    String types;
    try (BufferedReader lines = Files.newBufferedReader(typedLines)) {
      types = lines.readLine();
    }
    try (DuckDbInstance instance = ParquetTable.instance()) {
      Sql sql = instance.connect("memory");
      List<Column> columns =
          sql.list(
              "SELECT key, value ->> '$' FROM json_each(?) ORDER BY id",
              row -> new Column(row.getString(1), row.getString(2)),
              types);
      sql.execute(
          "COPY (SELECT %s FROM (FROM read_json(%s, format = 'newline_delimited', hive_partitioning = false, columns = {%s}) OFFSET 1)) TO %s (FORMAT parquet)"
              .formatted(
                  columns.stream().map(ParquetWriter::cast).collect(Collectors.joining(", ")),
                  ParquetTable.literal(typedLines),
                  columns.stream()
                      .map(column -> Sql.quote(column.name()) + ": 'VARCHAR'")
                      .collect(Collectors.joining(", ")),
                  Sql.quote(target)));
    }
  }

  /** Types are DuckDB's own descriptions, which quote the names within them. */
  private static String cast(Column column) {
    String name = Sql.quoteName(column.name());
    return "%s%s::%s AS %s"
        .formatted(name, ParquetTable.isJson(column.type()) ? "::JSON" : "", column.type(), name);
  }
}
