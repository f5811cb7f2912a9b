package ere.adapter.file;

import java.util.Optional;
import java.util.stream.Stream;

/** The kinds of file that hold rows. */
public enum Format {
  CSV("csv", "txt"),
  TSV("tsv", "tab"),
  JSONL("jsonl", "ndjson", "json"),
  PARQUET("parquet"),
  XLSX("xlsx");

  static final String GZIP = ".gz";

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

  boolean isText() {
    return this != PARQUET && this != XLSX;
  }
}
