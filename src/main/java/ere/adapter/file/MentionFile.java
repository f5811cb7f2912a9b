package ere.adapter.file;

import ere.app.table.Column;
import ere.app.table.Cursor;
import ere.app.table.MentionRow;
import ere.app.table.MentionRows;
import ere.app.table.Table;
import ere.domain.InvalidInputException;
import ere.domain.blocking.BlockingRule;
import ere.domain.match.EntityType;
import ere.domain.mention.Code;
import ere.domain.mention.Countries;
import ere.domain.mention.Mention;
import ere.domain.text.OneLine;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** A file of any format, with its columns matched to the fields of an entity type. */
public final class MentionFile implements MentionRows, AutoCloseable {
  private final Source source;
  private final EntityType type;
  private final ReadOptions options;
  private final Table table;
  private final Map<String, List<Integer>> columns;

  private MentionFile(
      Source source, EntityType type, ReadOptions options, Function<Source, Table> parquet) {
    this.source = source;
    this.type = type;
    this.options = options;
    Headers headers = new Headers(type, options.columns());
    table =
        switch (source.format()) {
          case CSV, TSV -> SeparatedText.open(source, headers::score);
          case JSONL -> new JsonLines(source);
          case XLSX -> Sheets.open(source, options.sheet(), headers::score);
          case PARQUET -> parquet.apply(source);
        };
    columns = headers.match(headers());
    checkCountryOption();
    requireFields(columns.keySet(), "has no column for");
  }

  /**
   * Finds the columns. Closing the result, or a failure here, closes the source.
   *
   * @param parquet opens a Parquet file
   */
  public static MentionFile open(
      Source source, EntityType type, ReadOptions options, Function<Source, Table> parquet) {
    try {
      return new MentionFile(source, type, options, parquet);
    } catch (RuntimeException e) {
      source.close();
      throw e;
    }
  }

  private void checkCountryOption() {
    String country = options.country();
    if (country != null && Countries.code(country).isEmpty()) {
      throw new InvalidInputException(
          "--country %s is not a known code or name. Try one such as DE, DEU or Germany."
              .formatted(country));
    }
  }

  /** Refuses a file on which no blocking rule can hold, which would give only singletons. */
  private void requireFields(Set<String> present, String lack) {
    Predicate<String> missing =
        field -> !present.contains(field) && !(isCountry(field) && options.country() != null);
    List<List<String>> missingByRule =
        type.matcher().rules().stream()
            .map(rule -> needs(rule).filter(missing).distinct().toList())
            .toList();
    if (missingByRule.isEmpty() || missingByRule.stream().anyMatch(List::isEmpty)) {
      return;
    }
    List<String> problems = new ArrayList<>();
    for (String field : missingByRule.get(0)) {
      problems.add(
          "%s %s %s, so no row could match another. Name the column with --column %s=HEADER%s."
              .formatted(
                  source.name(),
                  lack,
                  field,
                  field,
                  isCountry(field)
                      ? ", or give one country for all rows, as in --country DE"
                      : ""));
    }
    if (columns.isEmpty()) {
      problems.add("The file needs a header row. If it is not UTF-8 text, give --encoding.");
    } else {
      // Only now is that row known to be a header, and not somebody's data.
      problems.add(
          OneLine.of(
              StringUtils.abbreviate(
                  "Its columns are: " + String.join(", ", headers()) + ".", 1_000)));
    }
    throw new InvalidInputException(problems);
  }

  private Stream<String> needs(BlockingRule rule) {
    return Stream.of(
            type.fields().stream().filter(Headers.NAME::equals),
            rule.same().stream(),
            Stream.ofNullable(rule.similar()).map(BlockingRule.Similar::field),
            Stream.ofNullable(rule.shares()).map(BlockingRule.Shares::field))
        .flatMap(fields -> fields);
  }

  private boolean isCountry(String field) {
    return type.codes().get(field) == Code.COUNTRY;
  }

  /** What messages call the file. */
  public String name() {
    return source.name();
  }

  /** The same however the file was named on the command line. */
  public String location() {
    return source.location();
  }

  @Override
  public void requireUnchanged() {
    source.requireUnchanged();
  }

  @Override
  public EntityType type() {
    return type;
  }

  public List<Column> columns() {
    return table.columns();
  }

  private List<String> headers() {
    return table.columns().stream().map(Column::name).toList();
  }

  /** The first column with this header, in any case or spacing: for {@link MentionRow#text}. */
  public OptionalInt column(String header) {
    return Headers.named(header, headers()).stream().mapToInt(i -> i).findFirst();
  }

  /** Whether it has ids of its own, and nothing says whose they are. */
  public boolean hasIdsWithoutSource() {
    return columns.containsKey(Headers.ID)
        && !columns.containsKey(Headers.SOURCE)
        && options.source() == null;
  }

  /** How the file is read, in sentences for the user. */
  public List<String> remarks() {
    List<String> headers = headers();
    List<String> used = new ArrayList<>();
    columns.forEach(
        (field, found) -> {
          String header = found.stream().map(headers::get).collect(Collectors.joining("\" and \""));
          used.add(header.equals(field) ? field : "%s from \"%s\"".formatted(field, header));
        });
    List<String> remarks = new ArrayList<>(table.remarks());
    remarks.add(
        "Columns: "
            + String.join(", ", used)
            + (columns.containsKey(Headers.ID) ? "." : ". Rows are numbered, as there is no id."));
    return remarks;
  }

  @Override
  public Cursor<MentionRow> rows() {
    return new RowMentions(table.rows(), type, columns, options);
  }

  @Override
  public long survey(Consumer<MentionRow> visitor) {
    Set<String> filled = new HashSet<>();
    long count = 0;
    try (Cursor<MentionRow> rows = rows()) {
      for (MentionRow row; (row = rows.next()) != null; count++) {
        Mention mention = row.mention();
        if (mention != null) {
          filled.addAll(mention.values().fields());
        }
        visitor.accept(row);
      }
    }
    if (!filled.isEmpty()) {
      requireFields(filled, "has no value of");
    }
    return count;
  }

  @Override
  public void close() {
    source.close();
  }
}
