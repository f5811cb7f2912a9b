package ere.app.table;

import ere.domain.text.Currencies;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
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

  private static final Pattern NO_SIGN = Pattern.compile("(?i)cr|dr|db|[^\\p{L}\\p{Sc}]");

  private static final Pattern ORIGINAL =
      Pattern.compile("(?iu)\\b(orig|foreign|fremdw|ursprung|oorspronk|oryginal)");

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
          Cell amount = row.cells().get(amounts);
          if (AmountColumn.isAmount(amount)) {
            rows.merge(currencyOf(amount, row.cells().get(column)), 1L, Long::sum);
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
        .map(CurrencyColumn::byCodeOrSign)
        .anyMatch(code -> code.equals("EUR") || named().contains(code));
  }

  /**
   * The column, such as "Original amount", whose currencies these are, if the given amounts were
   * converted from it. They then differ from it in all rows but those of their own currency.
   */
  Optional<Integer> original(MentionRows file, int amounts) {
    List<Integer> originals =
        IntStream.range(0, file.columns().size())
            .filter(i -> ORIGINAL.matcher(file.columns().get(i).name()).find())
            .boxed()
            .toList();
    return originals.contains(amounts)
        ? Optional.empty()
        : originals.stream().filter(i -> isConverted(file, i, amounts)).findFirst();
  }

  private boolean isConverted(MentionRows file, int from, int to) {
    Set<String> same = new HashSet<>();
    Set<String> changed = new HashSet<>();
    read(
        file,
        SAMPLE_ROWS,
        row -> {
          Cell original = row.cells().get(from);
          if (AmountColumn.isAmount(original)) {
            boolean equal = original.text().equals(row.cells().get(to).text());
            (equal ? same : changed).add(currencyIn(row, column));
          }
        });
    return !changed.isEmpty() && same.size() <= 1 && same.stream().noneMatch(changed::contains);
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

  private static String currencyIn(Cell cell) {
    String code = byCodeOrSign(cell.text());
    return code.isEmpty() ? CurrencyNames.code(cell.text()) : code;
  }

  private static String byCodeOrSign(String text) {
    return Currencies.nameAlone(text.strip().length() == 3 ? text.toUpperCase(Locale.ROOT) : text);
  }

  /** What an amount says of itself comes before the cell beside it. */
  static String currencyOf(Cell amount, Cell beside) {
    String stated = currencyIn(beside);
    Amount parsed = Amount.parse(amount.text());
    return parsed == null
            || parsed.unit().isEmpty()
            || Currencies.agree(parsed.unit(), stated)
            || hasHomeSign(amount.text(), stated)
        ? stated
        : parsed.unit();
  }

  /** "$5" beside CAD is in Canadian dollars, and "US$5" is not. */
  private static boolean hasHomeSign(String amount, String currency) {
    return CurrencyNames.homeSigns(currency).contains(NO_SIGN.matcher(amount).replaceAll(""));
  }
}
