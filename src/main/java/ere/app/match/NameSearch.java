package ere.app.match;

import ere.domain.InvalidInputException;
import ere.domain.text.Tokens;
import java.util.Arrays;
import java.util.List;

/** Finds names in which each word of a text starts a word, in any order, case and accents. */
public final class NameSearch {
  static final int NOT_FOUND = Integer.MAX_VALUE;
  private static final int MAX_WORDS = 32;

  /** A word that is only started counts for more than any number of further words. */
  private static final int STARTED = Tokens.MAX_CHARS;

  /** The rank of a name that has just the words of the search. */
  public static final int SAME_WORDS = 0;

  /** The worst rank of a name that has each of them whole. */
  public static final int WHOLE_WORDS = STARTED - 1;

  /** For each word, its spellings as {@link FoldedName#text} has them. */
  private final String[][] words;

  /** The bits that any name which fits has in its {@link FoldedName#signature}. */
  private final long signature;

  public NameSearch(String text) {
    List<List<String>> spelled = FoldedName.words(text);
    if (spelled.size() > MAX_WORDS) {
      throw new InvalidInputException("A search may have at most %d words.".formatted(MAX_WORDS));
    }
    words = new String[spelled.size()][];
    Arrays.setAll(
        words, i -> spelled.get(i).stream().map(word -> " " + word).toArray(String[]::new));
    signature =
        spelled.stream()
            .mapToLong(
                word -> word.stream().mapToLong(FoldedName::starts).reduce(-1, (a, b) -> a & b))
            .reduce(0, (a, b) -> a | b);
  }

  /** Whether the text has no letter or digit. */
  public boolean isEmpty() {
    return words.length == 0;
  }

  boolean mayFit(long signatureOfName) {
    return (signatureOfName & signature) == signature;
  }

  /** How well a name fits: 0 if it has just these words, and more if worse. */
  int rank(String name, int wordCount) {
    int rank = Math.max(0, wordCount - words.length);
    for (String[] spellings : words) {
      int cost = cost(spellings, name);
      if (cost == NOT_FOUND) {
        return NOT_FOUND;
      }
      rank += cost;
    }
    return rank;
  }

  private static int cost(String[] spellings, String name) {
    int cost = NOT_FOUND;
    for (String word : spellings) {
      for (int at = name.indexOf(word); at >= 0; at = name.indexOf(word, at + 1)) {
        cost = Math.min(cost, name.charAt(at + word.length()) == ' ' ? 0 : STARTED);
      }
    }
    return cost;
  }
}
