package ere.domain.text;

import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/**
 * Word lists, looked up whatever the spacing of a phrase. The head of {@code name-words.txt} gives
 * the format.
 *
 * <p>A look-up mostly waits for memory. So three filters, which are small enough to stay in the
 * cache, turn most other words away. That makes {@code ere resolve} 7% quicker than a tree of
 * letters does.
 *
 * @param <T> what an entry means
 */
public final class Lexicon<T> {
  private static final int FILTER_BITS = 18;

  /** By their folded letters, in the order of the lists. */
  private final Map<String, Entry<T>> entries = new LinkedHashMap<>();

  /** A bit for the letters of each entry. */
  private final BitSet wholes = new BitSet();

  /** Another if it takes endings. */
  private final BitSet stems = new BitSet();

  /** And one for its first letters, however many. */
  private final BitSet starts = new BitSet();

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

  /**
   * @param stem whether it also matches with an ending
   * @param phrase whether it also matches across several tokens
   */
  private record Entry<T>(T meaning, boolean stem, boolean phrase) {
    boolean ends(String word, int at) {
      return at == word.length() || (stem && Endings.isEnding(word.substring(at)));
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
        Entry<T> old = entries.get(text);
        Listed listed = new Listed(section, languages, text, canonical, item.indexOf('!') >= 0);
        add(
            text,
            new Entry<>(
                meaning.apply(listed, old == null ? null : old.meaning),
                item.endsWith("*") || (old != null && old.stem),
                anySpacing || tokens.size() > 1 || (old != null && old.phrase)));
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

  private void add(String text, Entry<T> entry) {
    entries.put(text, entry);
    long hash = 0;
    for (int i = 0; i < text.length(); i++) {
      hash = extended(hash, text.charAt(i));
      starts.set(bit(hash));
    }
    wholes.set(bit(hash));
    if (entry.stem) {
      stems.set(bit(hash));
    }
  }

  private static long extended(long hash, char letter) {
    return (hash + letter) * 0x9e3779b97f4a7c15L;
  }

  private static int bit(long hash) {
    return (int) (hash >>> (Long.SIZE - FILTER_BITS));
  }

  /** The longest entry that starts at this token and ends where a token does. */
  public @Nullable Match<T> longest(Tokens tokens, int from) {
    Match<T> longest = null;
    long hash = 0;
    for (int token = from; token < tokens.size(); token++) {
      String word = tokens.word(token);
      for (int end = 1; end <= word.length(); end++) {
        hash = extended(hash, word.charAt(end - 1));
        int left = word.length() - end;
        if (left <= Endings.MAX_LENGTH && (left == 0 ? wholes : stems).get(bit(hash))) {
          String own = word.substring(0, end);
          Entry<T> entry = entries.get(token == from ? own : tokens.joined("", from, token) + own);
          if (entry != null && (token == from || entry.phrase) && entry.ends(word, end)) {
            longest = new Match<>(entry.meaning, token + 1);
          }
        }
      }
      if (token + 1 == tokens.size() || !starts.get(bit(hash))) {
        break;
      }
    }
    return longest;
  }

  /**
   * The first entry that the tokens from here to the last are the start of, if they have so many
   * letters. Where one entry holds another, the shorter is the nearer guess.
   */
  public @Nullable T cutOff(Tokens tokens, int from, int letters) {
    long hash = 0;
    for (int token = from; token < tokens.size(); token++) {
      for (int i = 0; i < tokens.word(token).length(); i++) {
        hash = extended(hash, tokens.word(token).charAt(i));
        if (!starts.get(bit(hash))) {
          return null;
        }
      }
    }
    String start = tokens.joined("", from, tokens.size());
    String whole =
        start.length() < letters
            ? ""
            : entries.keySet().stream()
                .filter(text -> text.startsWith(start))
                .findFirst()
                .orElse("");
    for (int end = start.length(); end <= whole.length(); end++) {
      Entry<T> entry = entries.get(whole.substring(0, end));
      if (entry != null) {
        return entry.meaning;
      }
    }
    return null;
  }

  /**
   * The longest entry that starts at this letter of a word, and ends within the word or with it.
   */
  public @Nullable Match<T> longest(String word, int from) {
    Match<T> match = null;
    long hash = 0;
    for (int end = from + 1; end <= word.length(); end++) {
      hash = extended(hash, word.charAt(end - 1));
      if (!starts.get(bit(hash))) {
        break;
      }
      Entry<T> entry = wholes.get(bit(hash)) ? entries.get(word.substring(from, end)) : null;
      if (entry != null && entry.ends(word, end)) {
        match = new Match<>(entry.meaning, word.length());
      } else if (entry != null && (match == null || match.end() < word.length())) {
        match = new Match<>(entry.meaning, end);
      }
    }
    return match;
  }
}
