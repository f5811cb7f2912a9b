package ere.domain.text;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The languages in which each country's names are written. A set of languages is a bit mask. */
public final class Languages {
  public static final String FILE = "languages.txt";

  /** What a word of no language in particular is in, and what an unknown country may speak. */
  public static final long ALL = -1;

  private static final Map<String, Long> BITS = new HashMap<>(Map.of("any", ALL));
  private static final Map<String, List<String>> OF_COUNTRY = new HashMap<>();

  static {
    for (String line : WordFiles.text(FILE).split("\n", -1)) {
      if (!line.isEmpty() && !line.startsWith("#")) {
        String[] codes = line.split(" ", -1);
        BITS.put(codes[0], 1L << (BITS.size() - 1));
        for (int i = 1; i < codes.length; i++) {
          OF_COUNTRY.computeIfAbsent(codes[i], any -> new ArrayList<>()).add(codes[0]);
        }
      }
    }
  }

  private Languages() {}

  /** The languages with these codes, which have spaces between them. */
  public static long of(String codes) {
    Long one = BITS.get(codes);
    if (one != null) {
      return one;
    }
    int space = codes.indexOf(' ');
    if (space < 0) {
      throw new IllegalArgumentException(FILE + " lacks the language " + codes);
    }
    return of(codes.substring(0, space)) | of(codes.substring(space + 1));
  }

  /** The codes of a country's own languages; none if the country is not listed. */
  public static List<String> codesIn(String country) {
    return OF_COUNTRY.getOrDefault(country, List.of());
  }

  /** A country's own languages; all if the country is unknown. */
  public static long in(String country) {
    long languages = country.isEmpty() ? ALL : 0;
    for (String code : codesIn(country)) {
      languages |= of(code);
    }
    return languages;
  }
}
