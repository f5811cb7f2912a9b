package ere.cli;

import ere.adapter.duckdb.ParquetWriter;
import ere.adapter.file.Format;
import ere.adapter.file.Output;
import ere.adapter.file.TempFolder;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Where a command's table goes, and in which format: a picocli mixin. */
final class OutputOptions {
  /** Writes the table, with a writer from {@link Format#writer}. */
  public interface Content {
    void writeTo(OutputStream out) throws IOException;
  }

  @Option(
      names = {"-o", "--out"},
      paramLabel = "FILE",
      description =
          "Write here, in the format of the extension, gzipped after .gz (default: standard output).")
  private @Nullable Path out;

  @Option(
      names = "--format",
      paramLabel = "FORMAT",
      description = "csv (default), tsv, jsonl, parquet or xlsx, whatever the extension.")
  private @Nullable Format format;

  public Format format() {
    Path file = file();
    if (format != null || file == null) {
      return Objects.requireNonNullElse(format, Format.CSV);
    }
    return Format.of(file, "--out");
  }

  /** Null for standard output. */
  public @Nullable Path file() {
    return out == null || out.toString().equals("-") ? null : out;
  }

  /** Writes the table to an output that was opened for {@link #file}, and commits that. */
  public void write(Output output, Content content) throws IOException {
    write(output, format(), content);
  }

  public static void write(Output output, Format format, Content content) throws IOException {
    if (format == Format.PARQUET) {
      writeParquet(content, output.stream());
    } else {
      content.writeTo(output.stream());
    }
    output.commit();
  }

  private static void writeParquet(Content content, OutputStream out) throws IOException {
    try (TempFolder folder = TempFolder.create()) {
      Path lines = folder.resolve("rows.jsonl");
      Path parquet = folder.resolve("rows.parquet");
      try (OutputStream typed = Files.newOutputStream(lines)) {
        content.writeTo(typed);
      }
      ParquetWriter.convert(lines, parquet);
      Files.copy(parquet, out);
    }
  }
}
