/** The store in DuckDB: its files, its format and all of its SQL. */
@NullMarked
package ere.adapter.duckdb;

import org.jspecify.annotations.NullMarked;
