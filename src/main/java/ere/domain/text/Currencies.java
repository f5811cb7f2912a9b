package ere.domain.text;

import com.ibm.icu.text.CurrencyMetaInfo;
import com.ibm.icu.text.CurrencyMetaInfo.CurrencyFilter;
import com.ibm.icu.util.Currency;
import com.ibm.icu.util.ULocale;
import java.text.Normalizer;
import java.time.Instant;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** Currencies as people write them: by their codes, or by the signs that ICU knows. */
public final class Currencies {
  private static final int LONGEST = 8;
  private static final Set<String> CODES =
      java.util.Currency.getAvailableCurrencies().stream()
          .map(java.util.Currency::getCurrencyCode)
          .collect(Collectors.toSet());

  /** The locale data takes time to load, and most amounts have no sign. */
  private static final class Signs {
    /** Files outlive currencies, such as the kuna and the lev. */
    private static final long SINCE = Instant.parse("2010-01-01T00:00:00Z").toEpochMilli();

    static final Map<String, Set<String>> CODES_BY_SIGN = new HashMap<>();

    static {
      Map<String, Set<String>> worldwide = new HashMap<>();
      for (String country : ULocale.getISOCountries()) {
        ULocale home = ULocale.addLikelySubtags(new ULocale("und_" + country));
        CurrencyFilter recent =
            CurrencyFilter.onRegion(country).withDateRange(SINCE, Long.MAX_VALUE).withTender();
        for (String code : CurrencyMetaInfo.getInstance().currencies(recent)) {
          Currency currency = Currency.getInstance(code);
          add(CODES_BY_SIGN, currency.getSymbol(home), code);
          add(CODES_BY_SIGN, currency.getName(home, Currency.VARIANT_SYMBOL_NAME, null), code);
          add(CODES_BY_SIGN, currency.getSymbol(ULocale.ROOT), code);
          add(
              CODES_BY_SIGN,
              currency.getName(ULocale.ROOT, Currency.NARROW_SYMBOL_NAME, null),
              code);
          worldwideNames(currency).forEach(name -> add(worldwide, name, code));
        }
      }
      // Many countries write "$" or "£" at home, and abroad each means one currency.
      CODES_BY_SIGN.putAll(worldwide);
    }

    /**
     * For a currency that has a sign in English: that sign, and words such as "eur" and "euros".
     */
    private static List<String> worldwideNames(Currency currency) {
      String sign = currency.getSymbol(ULocale.ENGLISH);
      return sign.equals(currency.getCurrencyCode())
          ? List.of()
          : List.of(
              sign,
              currency.getCurrencyCode().toLowerCase(Locale.ROOT),
              currency.getName(ULocale.ENGLISH, Currency.PLURAL_LONG_NAME, "one", null),
              currency.getName(ULocale.ENGLISH, Currency.PLURAL_LONG_NAME, "other", null));
    }

    /** A sign in capitals is known only so: "KM" is money, and "km" is not. */
    private static void add(Map<String, Set<String>> signs, String written, String code) {
      String sign = key(written);
      String upper = sign.toUpperCase(Locale.ROOT);
      String lower = sign.toLowerCase(Locale.ROOT);
      List<String> spellings =
          sign.equals(upper)
              ? List.of(sign)
              : List.of(sign, upper, lower, upper.charAt(0) + lower.substring(1));
      spellings.forEach(one -> signs.computeIfAbsent(one, first -> new HashSet<>()).add(code));
    }
  }

  private Currencies() {}

  private static String key(String sign) {
    return Normalizer.normalize(sign, Normalizer.Form.NFKC).strip().replace(".", "");
  }

  /** The ISO codes that a code or a sign can mean: several for "kr", and none for other text. */
  public static Set<String> meantBy(String text) {
    if (text.isBlank() || text.length() > LONGEST) {
      return Set.of();
    }
    String key = key(text);
    return CODES.contains(key) ? Set.of(key) : Signs.CODES_BY_SIGN.getOrDefault(key, Set.of());
  }

  /** Its ISO code, or the sign itself if several currencies share it; empty for other text. */
  public static String name(String text) {
    Set<String> codes = meantBy(text);
    return codes.size() > 1 ? key(text).toLowerCase(Locale.ROOT) : String.join("", codes);
  }

  /** As {@link #name}, for a word with no amount beside it, where one letter says nothing. */
  public static String nameAlone(String text) {
    return isOneLetter(text) ? "" : name(text);
  }

  private static boolean isOneLetter(String text) {
    return text.strip().length() == 1 && Character.isLetter(text.strip().charAt(0));
  }

  /** Whether two {@link #name}s can mean one currency, as "kr" and "DKK" can. */
  public static boolean agree(String one, String other) {
    return one.equals(other) || !Collections.disjoint(meantBy(one), meantBy(other));
  }
}
