package ere.adapter.file;

import static java.util.Objects.requireNonNull;

import ere.adapter.file.columns.ColumnChoice;
import ere.adapter.file.columns.Fields;
import ere.app.table.Cell;
import ere.app.table.DateColumn;
import ere.app.table.MentionRow;
import ere.app.table.Row;
import ere.domain.InvalidInputException;
import ere.domain.match.EntityType;
import ere.domain.mention.Code;
import ere.domain.mention.Countries;
import ere.domain.mention.FurtherFields;
import ere.domain.mention.Mention;
import ere.domain.mention.Placeholders;
import ere.domain.mention.Triad;
import ere.domain.mention.Values;
import ere.domain.text.Unicode;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.Strings;
import org.jspecify.annotations.Nullable;

/** Makes the mention of each row, in one pass over a file. Not for several threads. */
final class RowMentions {

  private static final String DEFAULT_SOURCE = "file";

  /** What spreadsheets and data frames make of a whole number: 10115.0, 1.0115E+04. */
  private static final Pattern FLOATING =
      Pattern.compile(
          "\\d{1,30}\\.0|\\d(\\.\\d{1,30})?[Ee]\\+\\d\\d?|\\d[.,]\\d{1,30}[Ee]\\+?\\d\\d?");

  private static final Set<String> NUMERIC_FIELDS = Set.of(Fields.POST_CODE, Fields.IDENTIFIER);
  private static final int REMEMBERED_COUNTRIES = 10_000;

  /**
   * A placeholder is stored like any other value, so that ids and digests do not depend on their
   * list.
   */
  private record Country(String stored, boolean known, boolean placeholder) {}

  private final EntityType type;
  private final ColumnChoice columns;
  private final Map<String, DateColumn> dates;
  private final Map<String, Country> countries = new HashMap<>();
  private final @Nullable String defaultCountry;
  private final String defaultSource;
  private final Set<String> otherTypes;

  /** The further fields that the file fills. */
  private final List<String> further;

  private long count;
  private @Nullable String doubt;

  RowMentions(
      EntityType type, ColumnChoice columns, Map<String, DateColumn> dates, ReadOptions options) {
    this.dates = dates;
    this.type = type;
    this.columns = columns;
    this.further =
        FurtherFields.among(type.fields()).stream()
            .filter(field -> !columns.of(field).isEmpty())
            .toList();
    this.otherTypes = options.otherTypes();
    this.defaultCountry = options.country();
    this.defaultSource = Objects.requireNonNullElse(options.source(), DEFAULT_SOURCE);
  }

  /** For each row, in the file's order. */
  MentionRow next(Row row) {
    count++;
    if (row.problem() != null) {
      return new MentionRow(row, null);
    }
    try {
      String given = single(row, Fields.TYPE);
      if (otherTypes.contains(given)) {
        throw new InvalidInputException(
            "it is of the type %s, which --type %s reads".formatted(given, given));
      }
      doubt = row.doubt();
      Values values = values(row, type.fields());
      Mention mention = new Mention(triad(row, values), type.name(), values, Mention.COLUMNS);
      return new MentionRow(new Row(row.line(), row.cells(), null, doubt), mention);
    } catch (InvalidInputException e) {
      return new MentionRow(new Row(row.line(), row.cells(), e.getMessage(), null), null);
    }
  }

  /**
   * A row without an id is known by its number and its values. Its number alone would be taken
   * again by the next such file that goes into the same store.
   */
  private Triad triad(Row row, Values values) {
    String id = single(row, Fields.ID);
    String source = single(row, Fields.SOURCE);
    return new Triad(
        source.isBlank() ? defaultSource : source,
        id.isBlank() ? "row-" + count + "-" + HexFormat.of().toHexDigits(digest(values)) : id,
        type.name());
  }

  /** Without the fields that earlier releases did not read, so that their rows keep their ids. */
  private long digest(Values values) {
    return values.digest(
        further.isEmpty()
            ? values.fields()
            : values.fields().stream().filter(field -> !further.contains(field)).toList());
  }

  private String single(Row row, String field) {
    List<Integer> found = columns.of(field);
    Cell cell = found.isEmpty() ? Cell.NULL : row.cells().get(found.get(0));
    // A data frame with a gap in its ids stores them all as floating-point numbers.
    String text =
        cell.kind() == Cell.Kind.NUMBER ? Strings.CS.removeEnd(cell.text(), ".0") : cell.text();
    if (text.length() > Values.MAX_LENGTH) {
      throw new InvalidInputException(
          "its %s is longer than %d characters".formatted(field, Values.MAX_LENGTH));
    }
    return Unicode.wellFormed(text);
  }

  /** Of any row that has a mention, in any order. */
  Values valuesOf(Row row, List<String> fields) {
    doubt = null;
    return values(row, fields);
  }

  private Values values(Row row, List<String> fields) {
    Values.Builder values = Values.builder();
    for (String field : fields) {
      List<Integer> found = columns.of(field);
      boolean isCountry = type.codes().get(field) == Code.COUNTRY;
      if (!isCountry && isEmpty(row, found) && !field.equals(Fields.NAME)) {
        continue;
      }
      List<@Nullable String> texts = texts(row, field, found);
      DateColumn dateColumn = dates.get(field);
      if (isCountry) {
        if (defaultCountry != null
            && texts.stream().allMatch(text -> text == null || country(text).placeholder())) {
          texts = new ArrayList<>(List.of(defaultCountry));
        }
        texts.replaceAll(text -> text == null ? null : storedCountry(text));
      } else if (dateColumn != null) {
        texts.replaceAll(text -> text == null ? null : date(text, field, dateColumn));
      } else if (columns.isPartOfName(field)) {
        texts.replaceAll(text -> text == null ? null : PersonName.of(text).part(field));
      } else if (texts.isEmpty() && field.equals(Fields.NAME)) {
        doubt("it has no name");
      }
      values.putAll(field, texts);
    }
    return values.build();
  }

  private static boolean isEmpty(Row row, List<Integer> found) {
    return found.isEmpty() || (found.size() == 1 && row.cells().get(found.get(0)).text().isEmpty());
  }

  private List<@Nullable String> texts(Row row, String field, List<Integer> found) {
    List<@Nullable String> texts = new ArrayList<>(1);
    for (int column : found) {
      Cell cell = row.cells().get(column);
      if (cell.kind() == Cell.Kind.JSON) {
        for (String text : JsonLines.values(cell, field)) {
          boolean numeric = text != null && !text.isEmpty() && NUMERIC_FIELDS.contains(field);
          texts.add(numeric ? wholeNumber(requireNonNull(text), field) : text);
        }
      } else if (!cell.isBlank() && cell.kind() != Cell.Kind.ERROR) {
        boolean numeric = cell.kind() == Cell.Kind.NUMBER || NUMERIC_FIELDS.contains(field);
        String text = numeric ? wholeNumber(cell.text(), field) : cell.text();
        if (text != null) {
          texts.add(text);
        }
      }
    }
    if (found.size() <= 1 || texts.isEmpty()) {
      return texts;
    }
    Stream<String> present = texts.stream().filter(Objects::nonNull).distinct();
    if (columns.joined().contains(field)) {
      String whole =
          present
              .filter(part -> !Placeholders.is(part))
              .map(String::strip)
              .collect(Collectors.joining(", "));
      return new ArrayList<>(whole.isEmpty() ? List.of() : List.of(whole));
    }
    // As the queue orders a field's values, whichever order the columns have.
    return new ArrayList<>(present.sorted().toList());
  }

  /** A date that is not year first would be compared as if it were. */
  private @Nullable String date(String text, String field, DateColumn column) {
    if (DateColumn.isYearFirst(text)) {
      return text;
    }
    Optional<String> day =
        column
            .read(text)
            .or(() -> DateColumn.fromSerial(text))
            .map(time -> time.toLocalDate().toString());
    if (day.isEmpty() && !Placeholders.is(text)) {
      doubt("its %s is not a date like the others, and is not used".formatted(field));
    }
    return day.orElse(null);
  }

  /** Null for a number that has lost digits, since different ones have become equal. */
  private @Nullable String wholeNumber(String text, String field) {
    if (!Character.isDigit(text.charAt(0)) || !FLOATING.matcher(text).matches()) {
      return text;
    }
    BigDecimal number = new BigDecimal(text.replace(',', '.'));
    if (number.scale() < 0) {
      doubt(
          "its %s is a number in exponent form that has lost digits, and is not used"
              .formatted(field));
      return null;
    }
    return number.stripTrailingZeros().toPlainString();
  }

  private Country country(String text) {
    if (countries.size() == REMEMBERED_COUNTRIES) {
      countries.clear();
    }
    return countries.computeIfAbsent(text, RowMentions::lookUp);
  }

  private String storedCountry(String text) {
    Country country = country(text);
    if (!country.known() && !country.placeholder()) {
      doubt("its country is not a known code or name");
    }
    return country.stored();
  }

  private static Country lookUp(String text) {
    boolean known = Countries.code(text).isPresent();
    return new Country(Countries.stored(text), known, !known && Placeholders.is(text));
  }

  private void doubt(String what) {
    doubt = doubt == null ? what : doubt + "; " + what;
  }
}
