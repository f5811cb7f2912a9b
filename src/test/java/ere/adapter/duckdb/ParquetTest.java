package ere.adapter.duckdb;

import static org.assertj.core.api.Assertions.assertThat;

import ere.adapter.file.Format;
import ere.app.table.Cell;
import ere.app.table.Cursor;
import ere.app.table.Row;
import ere.app.table.Table;
import ere.app.table.TableWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ParquetTest {
  @Test
  void aVastValueMakesABadRow(@TempDir Path folder) {
    Path file = folder.resolve("vast.parquet");
    try (DuckDbInstance instance = ParquetTable.instance()) {
      instance
          .connect("memory")
          .execute(
              "COPY (SELECT 'Orion' AS name, repeat('x', 1 + range * %d) AS note FROM range(2)) TO %s"
                  .formatted(Row.MAX_LENGTH, Sql.quote(file)));
    }
    try (Cursor<Row> rows = new ParquetTable(file, "vast").rows()) {
      assertThat(rows.next()).isEqualTo(new Row(1, List.of(Cell.of("Orion"), Cell.of("x"))));
      Row vast = rows.next();
      assertThat(vast.cells()).containsExactly(Cell.of("Orion"), Cell.NULL);
      assertThat(vast.problem()).contains("more than");
    }
  }

  @Test
  void columnsKeepTheirTypesAndValues(@TempDir Path folder) throws IOException {
    Path original = folder.resolve("it's [1].parquet");
    Path lines = folder.resolve("lines");
    Path copy = folder.resolve("copy.parquet");
    try (DuckDbInstance instance = ParquetTable.instance()) {
      Sql sql = instance.connect("memory");
      sql.execute(
          """
          COPY (SELECT '01067' AS "a ""b", 12345678901234567890.12::DECIMAL(30, 2) AS amount, DATE '2020-02-29' AS day,
            '\\xAA\\x00'::BLOB AS bytes, ['x,', NULL] AS names, {'k': 1} AS nested, MAP {'k': 2} AS pairs, true AS yes, NULL::BIGINT AS gap,
            0.1::DOUBLE AS ratio, TIMESTAMPTZ '2020-01-01 10:00:00+02' AS moment FROM range(3)) TO
          """
              + Sql.quote(original));
      Table table = new ParquetTable(original, "original");
      try (OutputStream out = Files.newOutputStream(lines);
          Cursor<Row> rows = table.rows()) {
        TableWriter writer = Format.PARQUET.writer(table.columns(), out);
        for (Row row; (row = rows.next()) != null; ) {
          writer.write(row.cells());
        }
        writer.finish();
      }
      ParquetWriter.convert(lines, copy);
      assertThat(new ParquetTable(copy, "copy").columns()).isEqualTo(table.columns());
      assertThat(
              sql.number(
                  "SELECT count(*) FROM (FROM %s INTERSECT ALL FROM %s)"
                      .formatted(ParquetTable.literal(original), ParquetTable.literal(copy))))
          .isEqualTo(3);
    }
  }
}
