package ere.adapter.file;

import static java.nio.charset.StandardCharsets.UTF_8;

import ere.app.table.Column;
import ere.app.table.TableWriter;
import ere.domain.InvalidInputException;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The kinds of file that hold rows. */
public enum Format {
  CSV("csv", "txt"),
  TSV("tsv", "tab"),
  JSONL("jsonl", "ndjson", "json"),
  PARQUET("parquet"),
  XLSX("xlsx");

  private final String extensions;

  Format(String... extensions) {
    this.extensions = String.join("|", extensions);
  }

  /** By the extension, which {@code .gz} may follow. */
  public static Optional<Format> named(String fileName) {
    return Stream.of(values())
        .filter(format -> fileName.matches("(?is).*\\.(" + format.extensions + ")(\\.gz)?"))
        .findFirst();
  }

  /**
   * As {@link #named}, and CSV for a name without an extension.
   *
   * @param option the one that named the file, for the message
   */
  public static Format of(Path file, String option) {
    String name = String.valueOf(file.getFileName());
    return named(name)
        .or(() -> name.contains(".") ? Optional.empty() : Optional.of(CSV))
        .orElseThrow(
            () ->
                new InvalidInputException(
                    "%s %s: use the extension csv, tsv, jsonl, parquet or xlsx."
                        .formatted(option, file)));
  }

  /** Parquet is written as the JSON Lines from which DuckDB then makes the file. */
  public TableWriter writer(List<Column> columns, OutputStream out) throws IOException {

    return switch (this) {
      case CSV -> new SeparatedWriter(out, ',', columns);
      case TSV -> new SeparatedWriter(out, '\t', columns);
      case JSONL, PARQUET ->
          new JsonLinesWriter(
              new BufferedWriter(new OutputStreamWriter(out, UTF_8)), columns, this == PARQUET);
      case XLSX -> new SheetWriter(out, "Rows", columns);
    };
  }

  boolean isText() {
    return this != PARQUET && this != XLSX;
  }
}
