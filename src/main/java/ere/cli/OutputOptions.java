package ere.cli;

import ere.adapter.duckdb.parquet.ParquetWriter;
import ere.adapter.file.Format;
import ere.adapter.file.Output;
import ere.adapter.file.TempFolder;
import ere.domain.InvalidInputException;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Where a command's table goes, and in which format: a picocli mixin. */
final class OutputOptions {
  /** Writes the table, with a writer from {@link Format#writer}. */
  interface Content {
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

  Format format() {
    Path file = file();
    if (format != null || file == null) {
      return Objects.requireNonNullElse(format, Format.CSV);
    }
    String name = String.valueOf(file.getFileName());
    return Format.named(name)
        .or(() -> name.contains(".") ? Optional.empty() : Optional.of(Format.CSV))
        .orElseThrow(
            () ->
                new InvalidInputException(
                    "--out %s: use the extension csv, tsv, jsonl, parquet or xlsx, or give --format."
                        .formatted(file)));
  }

  /** Null for standard output. */
  @Nullable Path file() {
    return out == null || out.toString().equals("-") ? null : out;
  }

  /**
   * @param spared files that the command uses, and that must not be replaced
   */
  void write(Invocation invocation, List<Path> spared, Content content) throws IOException {
    Path file = file();
    boolean parquet = format() == Format.PARQUET;
    try (Output output =
        file == null ? Output.to(new StrictOutput(invocation.out())) : Output.to(file, spared)) {
      if (parquet) {
        writeParquet(content, output.stream());
      } else {
        content.writeTo(output.stream());
      }
      output.commit();
    }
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
