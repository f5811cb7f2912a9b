package ere.domain.text;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/**
 * Word lists, looked up whatever the spacing of a phrase. The head of {@code name-words.txt} gives
 * the format.
 *
 * @param <T> what an entry means
 */
public final class Lexicon<T> {
  /** A tree of the entries' folded letters. */
  private final Node<T> root = new Node<>();

  /**
   * One entry of a list.
   *
   * @param section the words of its section's heading
   * @param languages their codes, with spaces between them
   * @param text its folded letters
   * @param canonical the folded first entry of its line, if the line's entries mean the same
   * @param marked whether it starts with "!"
   */
  public record Listed(
      List<String> section,
      String languages,
      String text,
      @Nullable String canonical,
      boolean marked) {}

  /** An entry, and where it ends: the token or the letter after its last. */
  public record Match<T>(T meaning, int end) {}

  /** The letters on the way here start some entry, and with a meaning they are one. */
  private static final class Node<T> {
    String letters = "";
    final List<Node<T>> children = new ArrayList<>(0);
    @Nullable T meaning;

    /** Whether the entry also matches with an ending. */
    boolean stem;

    /** Whether it also matches across several tokens. */
    boolean phrase;

    @Nullable Node<T> next(char letter) {
      int child = letters.indexOf(letter);
      return child < 0 ? null : children.get(child);
    }

    Node<T> grownBy(String text) {
      Node<T> node = this;
      for (int i = 0; i < text.length(); i++) {
        if (node.next(text.charAt(i)) == null) {
          node.letters += text.charAt(i);
          node.children.add(new Node<>());
        }
        node = requireNonNull(node.next(text.charAt(i)));
      }
      return node;
    }
  }

  /**
   * Reads lists.
   *
   * @param anySpacing whether single words also match when split, as "GmbH" does in "G.m.b.H."
   * @param meaning gives the meaning of an entry, from any that its text already has
   */
  public Lexicon(String lists, boolean anySpacing, BiFunction<Listed, @Nullable T, T> meaning) {

    List<String> section = List.of();
    for (String line : lists.split("\n", -1)) {
      if (line.startsWith("[")) {
        section = List.of(line.substring(1, line.indexOf(']')).split(" ", -1));
      } else if (!line.isBlank() && !line.startsWith("#")) {
        readLine(section, line, anySpacing, meaning);
      }
    }
  }

  private void readLine(
      List<String> section,
      String line,
      boolean anySpacing,
      BiFunction<Listed, @Nullable T, T> meaning) {
    boolean synonyms = line.indexOf('=') >= 0;
    String canonical = null;
    String languages = "en";
    for (String item : line.replace('=', ',').split(",", -1)) {
      int colon = item.indexOf(':');
      languages = colon < 0 ? languages : item.substring(0, colon).strip();
      String written = item.substring(colon + 1);
      Tokens tokens = Tokens.of(written);
      canonical = synonyms && canonical == null ? tokens.joined("") : canonical;
      for (String text : spellings(written, tokens)) {
        Node<T> entry = root.grownBy(text);
        Listed listed = new Listed(section, languages, text, canonical, item.indexOf('!') >= 0);
        entry.meaning = meaning.apply(listed, entry.meaning);
        entry.stem |= item.endsWith("*");
        entry.phrase |= anySpacing || tokens.size() > 1;
      }
    }
  }

  /** "Söhne" is also typed as "Soehne". */
  private static List<String> spellings(String written, Tokens tokens) {
    String plain = tokens.joined("");
    String typed =
        written
            .replace("ä", "ae")
            .replace("ö", "oe")
            .replace("ü", "ue")
            .replace("ø", "oe")
            .replace("å", "aa");
    return typed.length() == written.length() || plain.length() < 3
        ? List.of(plain)
        : List.of(plain, Tokens.of(typed).joined(""));
  }

  /** The longest entry that starts at this token and ends where a token does. */
  public @Nullable Match<T> longest(Tokens tokens, int from) {
    Match<T> longest = null;
    Node<T> node = root;
    for (int token = from; token < tokens.size() && node != null; token++) {
      String word = tokens.word(token);
      for (int end = 1; end <= word.length() && node != null; end++) {
        node = node.next(word.charAt(end - 1));
        if (node != null
            && node.meaning != null
            && (token == from || node.phrase)
            && endsWord(node, word, end)) {
          longest = new Match<>(node.meaning, token + 1);
        }
      }
    }
    return longest;
  }

  private static boolean endsWord(Node<?> entry, String word, int end) {
    return end == word.length() || (entry.stem && Endings.isEnding(word.substring(end)));
  }

  /**
   * The first entry that the tokens from here to the last are the start of, if they have so many
   * letters. Where one entry holds another, the shorter is the nearer guess.
   */
  public @Nullable T cutOff(Tokens tokens, int from, int letters) {
    Node<T> node = root;
    int read = 0;
    for (int token = from; token < tokens.size() && node != null; token++) {
      String word = tokens.word(token);
      for (int i = 0; i < word.length() && node != null; i++, read++) {
        node = node.next(word.charAt(i));
      }
    }
    if (node == null || read < letters) {
      return null;
    }
    while (node.meaning == null) {
      node = node.children.get(0);
    }
    return node.meaning;
  }

  /**
   * The longest entry that starts at this letter of a word, and ends within the word or with it.
   */
  public @Nullable Match<T> longest(String word, int from) {
    Match<T> match = null;
    Node<T> node = root;
    for (int end = from + 1; end <= word.length() && node != null; end++) {
      node = node.next(word.charAt(end - 1));
      if (node != null && node.meaning != null) {
        if (endsWord(node, word, end)) {
          match = new Match<>(node.meaning, word.length());
        } else if (match == null || match.end() < word.length()) {
          match = new Match<>(node.meaning, end);
        }
      }
    }
    return match;
  }
}
