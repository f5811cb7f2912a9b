package ere.adapter.file;

import ere.app.table.Cell;
import ere.app.table.Cursor;
import ere.app.table.MentionRow;
import ere.app.table.Row;
import ere.domain.InvalidInputException;
import ere.domain.match.EntityType;
import ere.domain.mention.Code;
import ere.domain.mention.Countries;
import ere.domain.mention.Mention;
import ere.domain.mention.Placeholders;
import ere.domain.mention.Triad;
import ere.domain.mention.Values;
import ere.domain.text.Unicode;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import org.apache.commons.lang3.Strings;
import org.jspecify.annotations.Nullable;

/** Makes the mention of each row, in one pass over a file. */
final class RowMentions implements Cursor<MentionRow> {

  private static final String DEFAULT_SOURCE = "file";

  /** What spreadsheets and data frames make of a whole number: 10115.0, 1.0115E+04. */
  private static final Pattern FLOATING =
      Pattern.compile(
          "\\d{1,30}\\.0|\\d(\\.\\d{1,30})?[Ee]\\+\\d\\d?|\\d[.,]\\d{1,30}[Ee]\\+?\\d\\d?");

  private static final Set<String> NUMERIC_FIELDS = Set.of("post_code", "identifier");

  private final Cursor<Row> rows;
  private final EntityType type;
  private final Map<String, List<Integer>> columns;
  private final @Nullable String defaultCountry;
  private final String defaultSource;
  private final Set<String> otherTypes;
  private long count;
  private @Nullable String doubt;

  RowMentions(
      Cursor<Row> rows, EntityType type, Map<String, List<Integer>> columns, ReadOptions options) {
    this.rows = rows;
    this.type = type;
    this.columns = columns;
    this.otherTypes = options.otherTypes();
    this.defaultCountry = options.country();
    this.defaultSource = Objects.requireNonNullElse(options.source(), DEFAULT_SOURCE);
  }

  @Override
  public @Nullable MentionRow next() {
    Row row = rows.next();
    if (row == null) {
      return null;
    }
    count++;
    if (row.problem() != null) {
      return new MentionRow(row, null);
    }
    try {
      String given = single(row, Headers.TYPE);
      if (otherTypes.contains(given)) {
        throw new InvalidInputException(
            "it is of the type %s, which --type %s reads".formatted(given, given));
      }
      doubt = row.doubt();
      Values values = values(row);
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
    String id = single(row, Headers.ID);
    String source = single(row, Headers.SOURCE);
    return new Triad(
        source.isBlank() ? defaultSource : source,
        id.isBlank() ? "row-" + count + "-" + HexFormat.of().toHexDigits(digest(values)) : id,
        type.name());
  }

  private static long digest(Values values) {
    return values.digest(List.copyOf(values.fields()));
  }

  private String single(Row row, String field) {
    List<Integer> found = columns.get(field);
    Cell cell = found == null ? Cell.NULL : row.cells().get(found.get(0));
    // A data frame with a gap in its ids stores them all as floating-point numbers.
    String text =
        cell.kind() == Cell.Kind.NUMBER ? Strings.CS.removeEnd(cell.text(), ".0") : cell.text();
    if (text.length() > Values.MAX_LENGTH) {
      throw new InvalidInputException(
          "its %s is longer than %d characters".formatted(field, Values.MAX_LENGTH));
    }
    return Unicode.wellFormed(text);
  }

  private Values values(Row row) {
    Values.Builder values = Values.builder();
    for (String field : type.fields()) {
      List<@Nullable String> texts = texts(row, field);
      if (type.codes().get(field) == Code.COUNTRY) {
        texts.replaceAll(text -> text == null ? null : country(text));
        if (texts.isEmpty() && defaultCountry != null) {
          texts.add(country(defaultCountry));
        } else if (texts.isEmpty() && columns.containsKey(field)) {
          doubt("it has no country, so it can match nothing (--country gives it one)");
        }
      } else if (texts.isEmpty() && field.equals(Headers.NAME)) {
        doubt("it has no name");
      }
      values.putAll(field, texts);
    }
    return values.build();
  }

  private List<@Nullable String> texts(Row row, String field) {
    List<@Nullable String> texts = new ArrayList<>(1);
    List<Integer> found = columns.getOrDefault(field, List.of());
    for (int column : found) {
      Cell cell = row.cells().get(column);
      if (cell.kind() == Cell.Kind.JSON) {
        texts.addAll(JsonLines.values(cell, field));
      } else if (!cell.isBlank()) {
        boolean numeric = cell.kind() == Cell.Kind.NUMBER || NUMERIC_FIELDS.contains(field);
        String text = numeric ? wholeNumber(cell.text(), field) : cell.text();
        if (text != null) {
          texts.add(text);
        }
      }
    }
    if (found.size() > 1) {
      // As the queue orders a field's values, whichever order the columns have.
      return new ArrayList<>(texts.stream().filter(Objects::nonNull).distinct().sorted().toList());
    }
    return texts;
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

  private String country(String text) {
    if (Countries.code(text).isEmpty() && !Placeholders.is(text)) {
      doubt("its country is not a known code or name, and matches only the same text");
    }
    return Countries.stored(text);
  }

  private void doubt(String what) {
    doubt = doubt == null ? what : doubt + "; " + what;
  }

  @Override
  public void close() {
    rows.close();
  }
}
