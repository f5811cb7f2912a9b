package ere.adapter.file;

import ere.adapter.file.columns.ColumnChoice;
import ere.adapter.file.columns.ColumnChooser;
import ere.adapter.file.columns.Fields;
import ere.adapter.file.columns.HeaderNames;
import ere.adapter.file.columns.TotalRows;
import ere.app.table.Cell;
import ere.app.table.Column;
import ere.app.table.Cursor;
import ere.app.table.DateColumn;
import ere.app.table.MentionRow;
import ere.app.table.MentionRows;
import ere.app.table.Row;
import ere.app.table.Table;
import ere.domain.InvalidInputException;
import ere.domain.compare.Comparison;
import ere.domain.compare.DateComparison;
import ere.domain.match.BlockingRule;
import ere.domain.match.EntityType;
import ere.domain.mention.Code;
import ere.domain.mention.Countries;
import ere.domain.mention.Values;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A file of any format, with its columns matched to the fields of an entity type. */
public final class MentionFile implements MentionRows, AutoCloseable {
  /** Columns are judged by this many rows, or by fewer wide ones. */
  private static final int SAMPLE_ROWS = 5_000;

  /** Each sheet of a workbook is judged by this many. */
  private static final int GLANCE_ROWS = 200;

  private static final int SAMPLE_WEIGHT = 16 << 20;

  private final Source source;
  private final EntityType type;
  private final ReadOptions options;
  private final Table table;
  private final HeaderNames headers;
  private final ColumnChoice columns;
  private final Map<String, DateColumn> dates = new HashMap<>();
  private final RowMentions rereader;
  private final TotalRows totals;

  private MentionFile(
      Source source, EntityType type, ReadOptions options, Function<Source, Table> parquet) {
    this.source = source;
    this.type = type;
    this.options = options;
    checkCountryOption(options.country());
    ColumnChooser chooser = new ColumnChooser(type, options.columns());
    Table found =
        switch (source.format()) {
          case CSV, TSV -> SeparatedText.open(source, chooser.headerFinder());
          case JSONL -> JsonLines.open(source, options.sheet());
          case XLSX ->
              Sheets.open(
                  source,
                  options.sheet(),
                  chooser.headerFinder(),
                  sheet -> chooser.fit(headers(sheet), sample(sheet, GLANCE_ROWS), options.sums()));
          case PARQUET -> parquet.apply(source);
        };
    if (found.lacksHeader()) {
      throw new InvalidInputException(
          source.name()
              + " starts with data, as far as can be told. Add a first row that names the columns. If that row is the header, name a column of it with --column.");
    }
    List<String> names = headers(found);
    if (names.stream().anyMatch(name -> name.indexOf(0) >= 0)) {
      throw new InvalidInputException(
          "%s is not %s text. If it is text, name its encoding, as in --encoding UTF-16LE."
              .formatted(source.name(), source.encoding()));
    }
    headers = new HeaderNames(names);
    List<Row> sample = sample(found, SAMPLE_ROWS);
    columns = chooser.choose(names, sample, source.name());
    table = found.withCodesIn(columns.all());
    totals = new TotalRows(columns, type.nameFields(), sample, !options.sums().isEmpty());
    requireFields(columns.byField().keySet(), "has no column for");
    for (Comparison<?> comparison : type.matcher().comparisons()) {
      if (comparison instanceof DateComparison date) {
        dates.put(date.field(), dateColumn(columns.of(date.field()), sample));
      }
    }
    rereader = new RowMentions(type, columns, dates, options);
  }

  private static List<String> headers(Table table) {
    return table.columns().stream().map(Column::name).toList();
  }

  private static List<Row> sample(Table table, int most) {
    List<Row> sample = new ArrayList<>();
    try (Cursor<Row> rows = table.rows()) {
      long weight = 0;
      int read = 0;
      for (Row row; read++ < most && weight < SAMPLE_WEIGHT && (row = rows.next()) != null; ) {
        weight += row.weight();
        if (row.problem() == null) {
          sample.add(row);
        }
      }
    }
    return sample;
  }

  /** Reads on where the sample leaves the order open, as that of a file sorted by date can. */
  private DateColumn dateColumn(List<Integer> found, List<Row> sample) {
    DateColumn dates = new DateColumn(options.dates());
    sample.forEach(row -> found.forEach(i -> dates.observe(row.cells().get(i).text(), row.line())));
    if (!dates.isSettled() && !found.isEmpty()) {
      try (Cursor<Row> rows = table.rows()) {
        for (Row row; !dates.isSettled() && (row = rows.next()) != null; ) {
          for (int column : found) {
            dates.observe(row.cells().get(column).text(), row.line());
          }
        }
      }
    }
    Optional<String> doubt = dates.doubt();
    if (doubt.isPresent()) {
      throw new InvalidInputException(
          "%s, %s: %s. Give --dates dmy if the day comes first, or --dates mdy if the month does."
              .formatted(source.name(), headers.shown(found.get(0)), doubt.get()));
    }
    return dates;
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

  private static void checkCountryOption(@Nullable String country) {
    if (country != null && Countries.code(country).isEmpty()) {
      throw new InvalidInputException(
          "--country %s is not a known code or name. Try one such as DE, DEU or Germany."
              .formatted(country));
    }
  }

  /** Refuses a file on which no blocking rule can hold, which would give only singletons. */
  private void requireFields(Set<String> present, String lack) {
    Predicate<String> missing =
        field -> !present.contains(field) && type.codes().get(field) != Code.COUNTRY;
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
          "%s %s %s, so no row could match another. Name the column with --column %s=HEADER."
              .formatted(source.name(), lack, field, field));
    }
    problems.add(headers.list());
    throw new InvalidInputException(problems);
  }

  private Stream<String> needs(BlockingRule rule) {
    return Stream.of(
            type.fields().stream().filter(Fields.NAME::equals),
            rule.same().stream(),
            Stream.ofNullable(rule.similar()).map(BlockingRule.Similar::field),
            Stream.ofNullable(rule.shares()).map(BlockingRule.Shares::field))
        .flatMap(fields -> fields);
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

  @Override
  public List<Column> columns() {
    return table.columns();
  }

  /** The first column with this header, in any case or spacing: for {@link MentionRow#text}. */
  public OptionalInt column(String header) {
    return headers.find(header).stream().mapToInt(i -> i).findFirst();
  }

  /**
   * The one column with this header, or with the first of "A|B" that the file has, or else a
   * refusal.
   *
   * @param option what the user typed, for the message
   */
  public int requireColumn(String header, String option) {
    return headers.require(header, option);
  }

  @Override
  public List<Integer> columnsOf(String field) {
    return columns.of(field);
  }

  /** Whether it has ids of its own, and nothing says whose they are. */
  public boolean hasIdsWithoutSource() {
    return !columns.of(Fields.ID).isEmpty()
        && columns.of(Fields.SOURCE).isEmpty()
        && options.source() == null;
  }

  /** How the file is read, in sentences for the user. */
  public List<String> remarks() {
    return Stream.concat(table.remarks().stream(), columns.remarks().stream()).toList();
  }

  @Override
  public Cursor<MentionRow> rows() {
    RowMentions mentions = new RowMentions(type, columns, dates, options);
    return table.rows().map(row -> unlessTotal(mentions.next(row)));
  }

  private MentionRow unlessTotal(MentionRow row) {
    return totals.has(row.line())
        ? new MentionRow(new Row(row.line(), row.row().cells()), null)
        : row;
  }

  @Override
  public Values valuesOf(Row row, List<String> fields) {
    return rereader.valuesOf(row, fields);
  }

  @Override
  public long survey(Consumer<MentionRow> visitor) {
    RowMentions mentions = new RowMentions(type, columns, dates, options);
    return check(row -> visitor.accept(unlessTotal(mentions.next(row))));
  }

  /**
   * A {@link #survey}, after which the rows that are labelled as the file's own totals have no
   * mention.
   */
  public long setTotalsAside() {
    long count = check(totals::observe);
    totals.settle(table);
    return count;
  }

  /** What to say of the rows that count although they may be totals. */
  public List<String> doubtfulTotals() {
    return totals.remark().stream().toList();
  }

  private long check(Consumer<Row> visitor) {
    Map<String, List<Integer>> unfilled = new HashMap<>(columns.byField());
    RowMentions mentions = new RowMentions(type, columns, dates, options);
    long count = 0;
    try (Cursor<Row> rows = table.rows()) {
      for (Row row; (row = rows.next()) != null; count++) {
        List<Cell> cells = row.cells();
        boolean fills = false;
        for (List<Integer> found : unfilled.values()) {
          fills |= hasValue(cells, found);
        }
        if (fills && mentions.next(row).mention() != null) {
          unfilled.values().removeIf(found -> hasValue(cells, found));
        }
        visitor.accept(row);
      }
    }
    Set<String> filled = new HashSet<>(columns.byField().keySet());
    filled.removeAll(unfilled.keySet());
    if (!filled.isEmpty()) {
      requireFields(filled, "has no value of");
    }
    return count;
  }

  private static boolean hasValue(List<Cell> cells, List<Integer> columns) {
    for (int column : columns) {
      if (!cells.get(column).isBlank()) {
        return true;
      }
    }
    return false;
  }

  @Override
  public void close() {
    source.close();
  }
}
