package ere.domain.mention;

import com.ibm.icu.text.LocaleDisplayNames;
import com.ibm.icu.util.ULocale;
import ere.domain.text.PlainText;
import java.text.Normalizer;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Countries as people write them: codes of any kind, or names in the EU's and EEA's languages. */
public final class Countries {
  private static final int MAX_CHARS = 200;

  /** What parts the spellings of "DE - Germany" or "Suomi/Finland". */
  private static final Pattern BETWEEN = Pattern.compile("[/(),|:]|\\s[-–]\\s");

  /** From each alpha-3 code to that of its state, which is itself but for a territory. */
  private static final Map<String, String> CODES = new HashMap<>(Map.of("XKX", "XKX"));

  private static final Map<String, String> NAMES = new HashMap<>();
  private static final Map<String, String> ALIASES = new HashMap<>();

  static {
    for (String alpha2 : Locale.getISOCountries()) {
      String code = Code.COUNTRY.canonical(alpha2);
      CODES.put(code, code);
    }
    for (ValueList.Entry entry : ValueList.read("countries.txt")) {
      (entry.section().equals("name") ? NAMES : ALIASES).put(key(entry.text()), entry.label());
      CODES.replace(entry.text(), entry.label());
    }
  }

  /** Each language takes time to load, and most data needs none, or only this one. */
  private static final class English {
    static final Map<String, String> NAMES = namesIn("en");
  }

  private static final class OtherLanguages {
    static final Map<String, String> NAMES =
        namesIn("de fr es it pl nl pt ro cs sk hu sv da fi el bg hr sl et lv lt ga mt nb is");
  }

  private Countries() {}

  /**
   * The alpha-3 code of the country that a text means; a territory such as Réunion gives its
   * state's. Empty for a placeholder such as "N/A", and for a text that names no country. This is
   * for judging a value: what a file's reader hands on is {@link #stored}.
   */
  public static Optional<String> code(String text) {
    String code = whole(text);
    if (code == null && text.length() <= MAX_CHARS && !Placeholders.is(text)) {
      List<String> parts =
          BETWEEN
              .splitAsStream(text)
              .filter(part -> !part.isBlank())
              .map(part -> Optional.ofNullable(whole(part)).orElse(""))
              .distinct()
              .toList();
      code = parts.size() == 1 && !parts.get(0).isEmpty() ? parts.get(0) : null;
    }
    return Optional.ofNullable(code);
  }

  /**
   * The value that a file's cell is stored as: the ISO code of a code or a name, else the text.
   * Digests and the ids of rows are made of it, so it must not change when a spelling is learned.
   */
  public static String stored(String text) {
    String code = isoCode(text);
    return code != null ? code : Normalizer.normalize(text, Normalizer.Form.NFC);
  }

  /** Every code that {@link #code} can give, in order. */
  public static List<String> all() {
    return CODES.values().stream().distinct().sorted().toList();
  }

  private static @Nullable String whole(String text) {
    String code = CODES.containsKey(text) ? text : Code.COUNTRY.canonical(text);
    if (!CODES.containsKey(code)) {
      if (text.length() > MAX_CHARS || Placeholders.is(text)) {
        return null;
      }
      // Stored values are in upper case, which loses the form of a Greek word's last letter.
      String lower = code.toLowerCase(Locale.ROOT).replace(" (the)", "");
      String alias = ALIASES.get(key(lower));
      code = alias != null ? alias : isoCode(lower);
    }
    return code == null ? null : CODES.get(code);
  }

  private static @Nullable String isoCode(String text) {
    String code = Code.COUNTRY.canonical(text);
    if (CODES.containsKey(code)) {
      return code;
    }
    if (text.length() > MAX_CHARS || Placeholders.is(text)) {
      return null;
    }
    String key = key(text);
    code = Code.COUNTRY.canonical(key);
    if (CODES.containsKey(code)) {
      return code;
    }
    code = NAMES.get(key);
    // No country's name is as short as a code, so an unknown code loads no language.
    if (code != null || key.length() <= 2 || (key.length() == 3 && ALIASES.containsKey(key))) {
      return code;
    }
    code = English.NAMES.get(key);
    return code != null ? code : OtherLanguages.NAMES.get(key);
  }

  private static String key(String text) {
    return PlainText.normalise(Normalizer.normalize(text, Normalizer.Form.NFKC));
  }

  private static Map<String, String> namesIn(String languages) {
    Map<String, String> byName = new HashMap<>();
    for (String language : languages.split(" ", -1)) {
      LocaleDisplayNames names = LocaleDisplayNames.getInstance(new ULocale(language));
      for (String alpha2 : Locale.getISOCountries()) {
        byName.putIfAbsent(key(names.regionDisplayName(alpha2)), Code.COUNTRY.canonical(alpha2));
      }
    }
    return byName;
  }
}
