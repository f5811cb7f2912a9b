package ere.app.match;

import ere.app.result.Names;
import ere.domain.InvalidInputException;
import ere.domain.match.EntityType;
import ere.domain.mention.Values;
import ere.domain.text.Tokens;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Finds names in which each word of a text starts a word, in any order, case and accents. */
public final class NameSearch {
  public static final int NOT_FOUND = Integer.MAX_VALUE;

  private static final int MAX_WORDS = 32;

  /** A word that is only started counts for more than any number of further words. */
  private static final int STARTED = Tokens.MAX_CHARS;

  private final List<String> words;
  private final List<String> fields;

  public NameSearch(String text, EntityType type) {
    words = words(text);
    fields = Names.fieldsOf(type);
    if (words.size() > MAX_WORDS) {
      throw new InvalidInputException("A search may have at most %d words.".formatted(MAX_WORDS));
    }
  }

  /** Folded. None if the text has no letter or digit. */
  public List<String> words() {
    return words;
  }

  /**
   * How well the best of a mention's names fits: 0 if it has just these words, and more if worse.
   */
  public int rank(Values values) {
    int best = NOT_FOUND;
    for (int i = 0; i < Math.max(1, values.raw(fields.get(0)).size()); i++) {
      int position = i;
      String name =
          fields.stream().map(field -> values.at(field, position)).collect(Collectors.joining(" "));
      best = Math.min(best, rank(words(name)));
    }
    return best;
  }

  private int rank(List<String> name) {
    int rank = Math.max(0, name.size() - words.size());
    for (String word : words) {
      if (!name.contains(word)) {
        if (name.stream().noneMatch(whole -> whole.startsWith(word))) {
          return NOT_FOUND;
        }
        rank += STARTED;
      }
    }
    return rank;
  }

  private static List<String> words(String text) {
    Tokens tokens = Tokens.of(text);
    return IntStream.range(0, tokens.size()).mapToObj(tokens::word).toList();
  }
}
