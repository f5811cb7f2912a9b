package ere.adapter.file.columns;

import ere.domain.text.Lexicon;
import ere.domain.text.Tokens;
import ere.domain.text.WordFiles;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Knows values by their words. */
final class ValueWords {
  /** A longer text that mentions a company is a description. */
  private static final int MAX_WORDS = 14;

  /** So is a longer one that mentions a school or a town, unless it starts with that word. */
  private static final int MAX_INSTITUTION_WORDS = 6;

  private static final Pattern SMALL_WORD = Pattern.compile("(?<!\\S)\\p{Ll}{4}");
  private static final Vocabulary WORDS = new Vocabulary("value-words.txt");
  private static final Lexicon<Boolean> FORMS =
      new Lexicon<>(WordFiles.text("legal-forms.txt"), true, (listed, old) -> true);

  private ValueWords() {}

  /** Of Germany or Austria. */
  static boolean isState(String text) {
    return WORDS.means(Tokens.of(text).joined(""), Meaning.STATE);
  }

  /** Whether it is plainly an organisation's name. Many others are too. */
  static boolean isOrganisation(String text) {
    Tokens tokens = Tokens.of(text);
    if (tokens.size() < 2 || tokens.size() > MAX_WORDS) {
      return false;
    }
    // "New roof for the school" is a project.
    boolean prose =
        tokens.size() > MAX_INSTITUTION_WORDS || SMALL_WORD.matcher(text).results().count() > 1;
    return hasLegalForm(tokens)
        || IntStream.range(0, prose ? 1 : tokens.size())
            .anyMatch(i -> WORDS.means(tokens.word(i), Meaning.INSTITUTION));
  }

  static boolean hasLegalForm(String text) {
    Tokens tokens = Tokens.of(text);
    return tokens.size() >= 2 && tokens.size() <= MAX_WORDS && hasLegalForm(tokens);
  }

  /** Where the legal form at the end of a text starts, in words; -1 if it ends in none. */
  static int finalForm(String text) {
    Tokens tokens = Tokens.of(text);
    for (int from = 0; from < tokens.size(); from++) {
      Lexicon.Match<Boolean> form = FORMS.longest(tokens, from);
      if (form != null && form.end() == tokens.size()) {
        return from;
      }
    }
    return -1;
  }

  /** At the end, or as three letters at the start, where Baltic and French names have it. */
  private static boolean hasLegalForm(Tokens tokens) {
    for (int from = 0; from < tokens.size(); from++) {
      Lexicon.Match<Boolean> form = FORMS.longest(tokens, from);
      if (form != null
          && (from == 0 ? tokens.word(0).length() == 3 : form.end() == tokens.size())) {
        return true;
      }
    }
    return false;
  }
}
