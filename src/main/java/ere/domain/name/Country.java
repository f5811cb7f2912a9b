package ere.domain.name;

import ere.domain.text.Languages;
import java.util.Arrays;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;

/** What is known of one country's names. */
final class Country {
  /**
   * Elsewhere, as in Germany, Poland, Italy, France or Croatia, firms in two towns may share a
   * name.
   */
  private static final Set<String> ONE_NAME_A_COUNTRY =
      Set.of("BEL CYP DNK ESP EST FIN GBR IRL ISL LTU LUX LVA MLT NOR PRT SWE".split(" "));

  private static final Pattern CODE = Pattern.compile("[A-Z]{3}");
  private static final int WELL_COUNTED_NAMES = 10_000;
  private static final long COMPOUNDING = Languages.of("de nl sv da no fi et hu is");
  private static final Map<String, Country> KNOWN = new ConcurrentHashMap<>();

  /** Its alpha-3 code, or empty. */
  final String code;

  final long languages;
  final boolean protectsNames;
  private final WordCounts[] counts;

  private Country(String code) {
    this.code = code;
    this.languages = Languages.in(code);
    this.protectsNames = ONE_NAME_A_COUNTRY.contains(code);
    this.counts = WordCounts.in(code);
  }

  static Country of(String code) {
    Country known = KNOWN.get(code);
    if (known != null) {
      return known;
    }
    return KNOWN.computeIfAbsent(CODE.matcher(code).matches() ? code : "", Country::new);
  }

  /** Whether the counts know its ordinary words. */
  boolean isWellCounted() {
    return counts[0].size >= WELL_COUNTED_NAMES;
  }

  /** Whether it writes words together, as in "Schillerschule". */
  boolean writesCompounds() {
    return (languages & COMPOUNDING) != 0;
  }

  /** Of a name's words at once, so that they wait for memory together. */
  int[] rarities(int[] wordIds) {
    int[] rarities = new int[wordIds.length];
    Arrays.fill(rarities, WordCounts.UNSEEN);
    for (WordCounts table : counts) {
      for (int i = 0; i < wordIds.length; i++) {
        rarities[i] = Math.min(rarities[i], table.rarity(wordIds[i]));
      }
    }
    return rarities;
  }
}
