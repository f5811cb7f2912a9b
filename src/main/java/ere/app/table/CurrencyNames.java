package ere.app.table;

import java.util.Comparator;
import java.util.Currency;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Currencies by their full names, such as "Japanese Yen" and "Schweizer Franken". */
final class CurrencyNames {
  /** Each takes time to load, in every run that has a sum. */
  private static final List<String> LANGUAGES = List.of("en", "de", "fr", "es", "it", "nl", "pl");

  /** At first the usual names that Java lacks. */
  private static final Map<String, String> CODES =
      new HashMap<>(
          Map.of(
              "pound sterling", "GBP",
              "pounds sterling", "GBP",
              "sterling", "GBP",
              "yen", "JPY",
              "yuan renminbi", "CNY"));

  private static final Map<String, Set<String>> HOME_SIGNS = new ConcurrentHashMap<>();

  static {
    // "Gold" and "Silver" have no decimals, and in a file are rather kinds of sponsor.
    List<Currency> money =
        Currency.getAvailableCurrencies().stream()
            .filter(currency -> currency.getDefaultFractionDigits() >= 0)
            .sorted(Comparator.comparing(Currency::getCurrencyCode))
            .toList();
    for (String language : LANGUAGES) {
      Locale locale = Locale.forLanguageTag(language);
      money.forEach(
          one -> CODES.putIfAbsent(key(one.getDisplayName(locale)), one.getCurrencyCode()));
    }
  }

  private CurrencyNames() {}

  /** Empty for other text. */
  static String code(String name) {
    String key = key(name);
    return CODES.getOrDefault(key, CODES.getOrDefault(singular(key), ""));
  }

  /** How its own country writes it. A code starts with that of the country. */
  static Set<String> homeSigns(String code) {
    return HOME_SIGNS.computeIfAbsent(code, CurrencyNames::findHomeSigns);
  }

  private static Set<String> findHomeSigns(String code) {
    return Currency.getAvailableCurrencies().stream()
        .filter(currency -> currency.getCurrencyCode().equals(code))
        .flatMap(
            currency ->
                Stream.of(Locale.getAvailableLocales())
                    .filter(locale -> locale.getCountry().equals(code.substring(0, 2)))
                    .map(currency::getSymbol))
        .collect(Collectors.toSet());
  }

  private static String singular(String name) {
    return name.endsWith("s") ? name.substring(0, name.length() - 1) : name;
  }

  private static String key(String name) {
    return name.strip().toLowerCase(Locale.ROOT);
  }
}
