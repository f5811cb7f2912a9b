/**
 * All SQL: the store's files and format, the takeover of the Python engine's database, and Parquet
 * files.
 */
@NullMarked
package ere.adapter.duckdb;

import org.jspecify.annotations.NullMarked;
