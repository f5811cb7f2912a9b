package ere.adapter.file.columns;

import ere.domain.text.Lexicon;
import ere.domain.text.Tokens;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Knows values by their words. Its lists are loaded on first use, as most headers leave no doubt.
 */
final class ValueWords {
  /** A longer text that mentions a company is a description. */
  private static final int MAX_WORDS = 14;

  private @Nullable Vocabulary vocabulary;
  private @Nullable Lexicon<Boolean> forms;

  private boolean means(String word, String meaning) {
    if (vocabulary == null) {
      vocabulary = new Vocabulary("value-words.txt");
    }
    return vocabulary.means(word, meaning);
  }

  /** Of Germany or Austria. */
  boolean isState(String text) {
    return means(Tokens.of(text).joined(""), Meaning.STATE);
  }

  /** Whether it is plainly an organisation's name. Many others are too. */
  boolean isOrganisation(String text) {
    Tokens tokens = Tokens.of(text);
    if (tokens.size() < 2 || tokens.size() > MAX_WORDS) {
      return false;
    }
    return hasLegalForm(tokens)
        || IntStream.range(0, tokens.size())
            .anyMatch(i -> means(tokens.word(i), Meaning.INSTITUTION));
  }

  boolean hasLegalForm(String text) {
    Tokens tokens = Tokens.of(text);
    return tokens.size() >= 2 && tokens.size() <= MAX_WORDS && hasLegalForm(tokens);
  }

  /** At the end, or as three letters at the start, where Baltic and French names have it. */
  private boolean hasLegalForm(Tokens tokens) {
    if (forms == null) {
      forms = new Lexicon<>("legal-forms.txt", true, (listed, old) -> true);
    }
    for (int from = 0; from < tokens.size(); from++) {
      Lexicon.Match<Boolean> form = forms.longest(tokens, from);
      if (form != null
          && (from == 0 ? tokens.word(0).length() == 3 : form.end() == tokens.size())) {
        return true;
      }
    }
    return false;
  }
}
