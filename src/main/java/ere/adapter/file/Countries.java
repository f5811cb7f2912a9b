package ere.adapter.file;

import com.ibm.icu.text.LocaleDisplayNames;
import com.ibm.icu.util.ULocale;
import ere.domain.mention.Code;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Countries as people write them: codes, or names in the languages of the EU and the EEA. */
public final class Countries {
  private static final int REMEMBERED = 10_000;

  /** English first: most files need no other, and each takes time to load. */
  private static final List<String> LANGUAGES =
      List.of(
          "en de fr es it pl nl pt ro cs sk hu sv da fi el bg hr sl et lv lt ga mt nb is"
              .split(" "));

  /** Names in use that the locale data lacks. */
  private static final String OTHER_NAMES =
      "CZE=Czech Republic,Česká republika,Tschechische Republik,République tchèque;"
          + "SVK=Slovak Republic,Slovenská republika;NLD=The Netherlands,Holland;"
          + "GBR=Great Britain,England,Scotland,Wales,Northern Ireland,Großbritannien;"
          + "USA=United States of America;IRL=Republic of Ireland;TUR=Turkey;"
          + "DEU=Federal Republic of Germany,Bundesrepublik Deutschland;GRC=Hellas;"
          + "RUS=Russian Federation;KOR=Republic of Korea;MDA=Republic of Moldova;"
          + "BIH=Bosnia and Herzegovina;HKG=Hong Kong;VNM=Viet Nam;"
          + "AUT=Oesterreich;BEL=België/Belgique";

  private final Set<String> codes = new HashSet<>(List.of("XKX"));
  private final Map<String, String> byName = new HashMap<>();
  private final Map<String, Optional<String>> seen = new HashMap<>();
  private int languagesLoaded;

  public Countries() {
    for (String alpha2 : Locale.getISOCountries()) {
      codes.add(Code.COUNTRY.canonical(alpha2));
    }
    for (String entry : OTHER_NAMES.split(";", -1)) {
      for (String name : entry.substring("CZE=".length()).split(",", -1)) {
        byName.put(Headers.key(name), entry.substring(0, "CZE".length()));
      }
    }
  }

  /** The alpha-3 code. */
  public Optional<String> code(String text) {
    if (seen.size() >= REMEMBERED) {
      seen.clear();
    }
    return seen.computeIfAbsent(text, this::lookUp);
  }

  private Optional<String> lookUp(String text) {
    String key = Headers.key(text);
    for (String spelling : List.of(text, key)) {
      String code = Code.COUNTRY.canonical(spelling);
      if (codes.contains(code)) {
        return Optional.of(code);
      }
    }
    while (!byName.containsKey(key) && languagesLoaded < LANGUAGES.size()) {
      LocaleDisplayNames names =
          LocaleDisplayNames.getInstance(new ULocale(LANGUAGES.get(languagesLoaded++)));
      for (String alpha2 : Locale.getISOCountries()) {
        byName.putIfAbsent(
            Headers.key(names.regionDisplayName(alpha2)), Code.COUNTRY.canonical(alpha2));
      }
    }
    return Optional.ofNullable(byName.get(key));
  }
}
