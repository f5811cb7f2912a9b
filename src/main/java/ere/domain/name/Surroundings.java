package ere.domain.name;

import ere.domain.text.Tokens;
import java.util.List;

/**
 * What else a mention says that helps to read its name.
 *
 * @param country its alpha-3 code, or empty
 * @param towns the words of its towns
 * @param numbered its post codes and streets, whose numbers a name may repeat
 */
record Surroundings(String country, List<Tokens> towns, List<String> numbered) {
  boolean isTownWord(String word) {
    for (Tokens town : towns) {
      if (town.contains(word)) {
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
