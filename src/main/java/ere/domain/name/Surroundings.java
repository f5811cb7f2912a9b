package ere.domain.name;

import ere.domain.name.NameWords.Meaning;
import ere.domain.name.NameWords.Role;
import ere.domain.text.Endings;
import ere.domain.text.Lexicon;
import ere.domain.text.Tokens;
import java.util.ArrayList;
import java.util.List;

/**
 * What else a mention says that helps to read its name.
 *
 * @param townWords the words of its towns, each town under its own name where it has several, and a
 *     word such as "Saint" last
 * @param numbered its post codes and streets, whose numbers a name may repeat
 */
record Surroundings(Country country, List<String> townWords, List<String> numbered) {
  static Surroundings of(String country, List<String> towns, List<String> numbered) {
    List<String> words = new ArrayList<>(2);
    List<String> common = new ArrayList<>(0);
    for (String town : towns) {
      Tokens tokens = Tokens.of(town);
      for (int token = 0; token < Math.min(tokens.size(), Name.MAX_WORDS); token++) {
        Lexicon.Match<Meaning> match = NameWords.LEXICON.longest(tokens, token);
        Meaning listed = match == null ? null : match.meaning();
        if (listed != null && listed.role() == Role.TOWN && listed.concept() != null) {
          words.add(listed.concept());
        }
        String word = tokens.word(token);
        if (word.length() > 2 && word.charAt(0) > '9') {
          (listed != null && listed.role() == Role.GENERIC ? common : words).add(word);
        }
      }
    }
    words.addAll(common);
    return new Surroundings(Country.of(country), words, numbered);
  }

  boolean isTownWord(String word) {
    for (int i = 0; i < townWords.size(); i++) {
      if (word.equals(townWords.get(i)) || Endings.isInflected(word, townWords.get(i))) {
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
