package ere.app.table;

import java.util.Currency;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** Currencies as people write them. */
final class Currencies {
  private static final int LONGEST = 8;
  private static final Map<String, String> SYMBOLS =
      Map.of(
          "€", "EUR", "EURO", "EUR", "EUROS", "EUR", "£", "GBP", "$", "USD", "ZŁ", "PLN", "KČ",
          "CZK", "FT", "HUF", "LEI", "RON", "ЛВ", "BGN");
  private static final Set<String> CODES =
      Currency.getAvailableCurrencies().stream()
          .map(Currency::getCurrencyCode)
          .collect(Collectors.toSet());

  private Currencies() {}

  /** The ISO code of a code or a sign; empty for any other text. */
  static String code(String text) {
    if (text.length() > LONGEST) {
      return "";
    }
    String key = text.strip().toUpperCase(Locale.ROOT).replace(".", "");
    return CODES.contains(key) ? key : SYMBOLS.getOrDefault(key, "");
  }
}
