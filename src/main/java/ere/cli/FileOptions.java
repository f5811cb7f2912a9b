package ere.cli;

import ere.adapter.duckdb.ParquetTable;
import ere.adapter.file.MentionFile;
import ere.adapter.file.ReadOptions;
import ere.adapter.file.Source;
import ere.app.table.DateColumn;
import ere.domain.InvalidInputException;
import ere.domain.match.EntityType;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options of every command that reads rows from a file: a picocli mixin. */
public final class FileOptions {
  public static final String FORMATS =
      "CSV, TSV, JSON, JSON Lines, Parquet, xlsx, xls or ods, gzipped or not; - for standard input.";

  @Option(
      names = "--column",
      paramLabel = "FIELD=HEADER",
      description =
          "The column of a field, or of id or source_id. \"A|B\" is the first that a file has. No header leaves the field out.")
  private List<String> columns = new ArrayList<>();

  @Option(
      names = "--country",
      paramLabel = "COUNTRY",
      description = "The country of rows that have none: a code or a name.")
  private @Nullable String country;

  @Option(
      names = "--encoding",
      paramLabel = "NAME",
      description =
          "The encoding of text that has no byte-order mark (default: UTF-8). \"A|B\" is the first that fits.")
  private String encoding = "UTF-8";

  @Option(
      names = "--type",
      paramLabel = "TYPE",
      description = "The entity type of the rows, such as PERSON (default: the first configured).")
  private @Nullable String type;

  @Option(
      names = "--source",
      paramLabel = "ID",
      description = "The client's source_id, for rows that have none.")
  private @Nullable String source;

  @Option(
      names = "--sheet",
      paramLabel = "NAME",
      description =
          "The sheet of a workbook, or the list in a JSON object (default: the one with the table).")
  private @Nullable String sheet;

  @Option(
      names = "--dates",
      paramLabel = "ORDER",
      description =
          "dmy or mdy: how 03/04/1980 is meant (default: as the column's other dates show).")
  private DateColumn.@Nullable Order dates;

  /** The same with the chosen type configured, if that is one which comes with the product. */
  public Invocation applyTo(Invocation invocation) {
    return type == null ? invocation : invocation.with(invocation.settings().withBundledType(type));
  }

  /** For a second file, of the same type, that has options of its own. */
  public FileOptions forAnother(
      List<String> columns, @Nullable String country, String encoding, @Nullable String sheet) {
    FileOptions other = new FileOptions();
    other.columns = columns;
    other.country = country;
    other.encoding = encoding;
    other.sheet = sheet;
    other.type = type;
    other.dates = dates;
    return other;
  }

  /** Whether the user has said which column holds a field, or that none does. */
  public boolean settles(String field) {
    return headersByField().containsKey(field);
  }

  public boolean hasSource() {
    return source != null;
  }

  public DateColumn.@Nullable Order dates() {
    return dates;
  }

  /** Opens the file as mentions of the chosen one of the configured types. */
  public MentionFile open(Path file, Invocation invocation) {
    return open(file, invocation, List.of(), null);
  }

  /**
   * @param sums the headers of the columns that will be added up
   * @param defaultSource for rows that have none, unless the user gave one
   */
  MentionFile open(
      Path file, Invocation invocation, List<String> sums, @Nullable String defaultSource) {
    List<EntityType> types = applyTo(invocation).settings().types();
    EntityType chosen = type(types);
    Set<String> others =
        types.stream()
            .map(EntityType::name)
            .filter(name -> !name.equals(chosen.name()))
            .collect(Collectors.toSet());
    ReadOptions options =
        new ReadOptions(
            headersByField(),
            country,
            source == null ? defaultSource : source,
            sheet,
            others,
            dates,
            sums);
    List<Charset> encodings =
        Stream.of(encoding.split("\\|", -1)).map(FileOptions::charset).toList();
    return MentionFile.open(
        Source.open(file, invocation.in(), encodings),
        chosen,
        options,
        parquet -> new ParquetTable(parquet.path(), parquet.name()));
  }

  public EntityType type(List<EntityType> types) {
    return EntityType.named(type, types);
  }

  static Charset charset(String encoding) {
    try {
      return Charset.forName(encoding);
    } catch (IllegalArgumentException e) {
      throw new InvalidInputException(
          "--encoding %s is not known. Try UTF-8, UTF-16 or windows-1252.".formatted(encoding));
    }
  }

  private Map<String, List<String>> headersByField() {
    Map<String, List<String>> headers = new LinkedHashMap<>();
    for (String column : columns) {
      String[] parts = column.split("=", 2);
      if (parts.length < 2) {
        throw new InvalidInputException(
            "--column %s: write FIELD=HEADER, as in --column legal_name=Supplier."
                .formatted(column));
      }
      headers.computeIfAbsent(parts[0].strip(), field -> new ArrayList<>()).add(parts[1]);
    }
    return headers;
  }
}
