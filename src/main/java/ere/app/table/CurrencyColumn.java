package ere.app.table;

import ere.domain.text.Currencies;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A column that gives each row's amount its currency. It is known by its values, in any language.
 *
 * @param currencies the most frequent first; an empty one stands for the rows that name none
 */
record CurrencyColumn(int column, List<String> currencies) {
  private static final int SAMPLE_ROWS = 5_000;

  /** A few codes of countries and departments are those of currencies too. */
  private static final double MOSTLY = 0.8;

  private static final Pattern HEADER_WORDS =
      Pattern.compile("(?<!\\p{L})\\p{Lu}{1,2}\\$|\\p{Sc}|\\p{L}+");

  /** The nearest to a column of amounts, unless their header names a currency of its own. */
  static Optional<CurrencyColumn> beside(MentionRows file, int amounts) {
    int[] filled = new int[file.columns().size()];
    int[] known = new int[filled.length];
    read(
        file,
        SAMPLE_ROWS,
        row -> {
          for (int i = 0; i < filled.length; i++) {
            filled[i] += row.cells().get(i).isBlank() ? 0 : 1;
            known[i] += currencyIn(row, i).isEmpty() ? 0 : 1;
          }
        });
    return IntStream.range(0, filled.length)
        .filter(i -> known[i] > MOSTLY * filled[i])
        .boxed()
        .min(Comparator.comparingInt((Integer i) -> Math.abs(i - amounts)).thenComparing(i -> -i))
        .map(column -> new CurrencyColumn(column, currencies(file, column, amounts)))
        .filter(found -> !found.isOverruledBy(file.columns().get(amounts).name()));
  }

  private static List<String> currencies(MentionRows file, int column, int amounts) {
    Map<String, Long> rows = new LinkedHashMap<>();
    read(
        file,
        Long.MAX_VALUE,
        row -> {
          if (!row.cells().get(amounts).isBlank()) {
            rows.merge(currencyIn(row, column), 1L, Long::sum);
          }
        });
    return rows.entrySet().stream()
        .sorted(Map.Entry.comparingByValue(Comparator.reverseOrder()))
        .map(Map.Entry::getKey)
        .toList();
  }

  private static void read(MentionRows file, long most, Consumer<Row> action) {
    try (Cursor<MentionRow> rows = file.rows()) {
      MentionRow row;
      for (long read = 0; read < most && (row = rows.next()) != null; read++) {
        if (row.mention() != null) {
          action.accept(row.row());
        }
      }
    }
  }

  /** "Value (EUR)" was converted, whatever the contract's own currency is. */
  private boolean isOverruledBy(String header) {
    return words(header)
        .map(word -> currencyIn(Cell.of(word)))
        .anyMatch(code -> code.equals("EUR") || named().contains(code));
  }

  /** The currencies in a header. A sign of mere letters may be a word there, as "DA" is. */
  static Stream<String> namedIn(String header) {
    return words(header)
        .filter(word -> word.matches("[A-Z]{3}|.*\\p{Sc}"))
        .map(Currencies::name)
        .filter(code -> !code.isEmpty());
  }

  private static Stream<String> words(String header) {
    return HEADER_WORDS
        .matcher(header.replaceAll("(?<=\\p{Ll})(?=\\p{Lu})", " "))
        .results()
        .map(MatchResult::group);
  }

  /** Those that some row names. */
  List<String> named() {
    return currencies.stream().filter(code -> !code.isEmpty()).toList();
  }

  private static String currencyIn(Row row, int column) {
    return currencyIn(row.cells().get(column));
  }

  static String currencyIn(Cell cell) {
    String text = cell.text();
    return Currencies.nameAlone(text.strip().length() == 3 ? text.toUpperCase(Locale.ROOT) : text);
  }
}
