package ere.domain.name;

import ere.domain.text.Endings;
import ere.domain.text.Tokens;
import java.util.List;
import java.util.Set;

/**
 * What else a mention says that helps to read its name.
 *
 * @param country its alpha-3 code, or empty
 * @param towns the words of its towns
 * @param numbered its post codes and streets, whose numbers a name may repeat
 */
record Surroundings(String country, List<Tokens> towns, List<String> numbered) {
  /** Elsewhere, as in Germany, Poland, Italy or France, firms in two towns may share a name. */
  private static final Set<String> ONE_NAME_A_COUNTRY =
      Set.of(
          "BEL CYP CZE DNK ESP EST FIN GBR HRV HUN IRL ISL LTU LUX LVA MLT NOR PRT ROU SVK SVN SWE"
              .split(" "));

  private static final Set<String> SPANISH =
      Set.of("ESP", "MEX", "ARG", "CHL", "COL", "PER", "USA");

  boolean protectsNames() {
    return ONE_NAME_A_COUNTRY.contains(country);
  }

  boolean writesGerman() {
    return country.equals("DEU") || country.equals("AUT");
  }

  /** There "sur" is the south, and not the French preposition. */
  boolean writesSpanish() {
    return SPANISH.contains(country);
  }

  boolean isTownWord(String word) {
    for (int i = 0; i < towns.size(); i++) {
      Tokens town = towns.get(i);
      if (town.contains(word) || (town.size() == 1 && Endings.isInflected(word, town.word(0)))) {
        return true;
      }
    }
    return false;
  }

  /** Small numbers are left out: "School 5" at number 5 is still school 5. */
  boolean isAddressNumber(String number) {
    return number.length() > 2
        && numbered.stream().anyMatch(text -> Tokens.of(text).contains(number));
  }
}
