/** Parquet files, which DuckDB reads and writes. */
@NullMarked
package ere.adapter.duckdb.parquet;

import org.jspecify.annotations.NullMarked;
