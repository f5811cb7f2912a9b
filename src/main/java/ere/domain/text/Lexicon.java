package ere.domain.text;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/**
 * Word lists, looked up whatever the spacing of a phrase. The head of {@code name-words.txt} gives
 * the format.
 *
 * <p>A look-up mostly waits for memory. So an entry is known by a 62-bit hash of its folded letters
 * alone, and filters that are small enough to stay in the cache turn most other words away. That
 * makes {@code ere resolve} 7% quicker than a tree of letters does, and 4% quicker than a map of
 * strings.
 *
 * @param <T> what an entry means
 */
public final class Lexicon<T> {
  /** Flags, in the low bits of an entry's hash. */
  private static final long STEM = 1;

  private static final long PHRASE = 2;
  private static final long FLAGS = STEM | PHRASE;

  /** In the order of the lists. */
  private final List<String> texts;

  /** A hash table; 0 in a free slot. */
  private final long[] hashes;

  private final @Nullable T[] meanings;
  private final HashFilter wholes;
  private final HashFilter stems;

  /** Of the first letters of each entry, however many. */
  private final HashFilter starts;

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

  private record Entry<T>(T meaning, long flags) {}

  /**
   * Reads lists.
   *
   * @param anySpacing whether single words also match when split, as "GmbH" does in "G.m.b.H."
   * @param meaning gives the meaning of an entry, from any that its text already has
   */
  @SuppressWarnings("unchecked") // no array of a generic type can be made
  public Lexicon(String lists, boolean anySpacing, BiFunction<Listed, @Nullable T, T> meaning) {
    Map<String, Entry<T>> entries = new LinkedHashMap<>();
    List<String> section = List.of();
    for (String line : lists.split("\n", -1)) {
      if (line.startsWith("[")) {
        section = List.of(line.substring(1, line.indexOf(']')).split(" ", -1));
      } else if (!line.isBlank() && !line.startsWith("#")) {
        readLine(section, line, anySpacing, meaning, entries);
      }
    }
    texts = List.copyOf(entries.keySet());
    hashes = new long[Integer.highestOneBit(3 * texts.size() + 1)];
    meanings = (T[]) new Object[hashes.length];
    wholes = new HashFilter(texts.size());
    stems = new HashFilter(texts.size());
    starts = new HashFilter(4 * texts.size());
    entries.forEach(this::add);
  }

  private static <T> void readLine(
      List<String> section,
      String line,
      boolean anySpacing,
      BiFunction<Listed, @Nullable T, T> meaning,
      Map<String, Entry<T>> entries) {
    boolean synonyms = line.indexOf('=') >= 0;
    String canonical = null;
    String languages = "en";
    for (String item : line.replace('=', ',').split(",", -1)) {
      int colon = item.indexOf(':');
      languages = colon < 0 ? languages : item.substring(0, colon).strip();
      String written = item.substring(colon + 1);
      Tokens tokens = Tokens.of(written);
      canonical = synonyms && canonical == null ? tokens.joined("") : canonical;
      long flags = (item.endsWith("*") ? STEM : 0) | (anySpacing || tokens.size() > 1 ? PHRASE : 0);
      for (String text : spellings(written, tokens)) {
        Entry<T> old = entries.get(text);
        Listed listed = new Listed(section, languages, text, canonical, item.indexOf('!') >= 0);
        entries.put(
            text,
            new Entry<>(
                meaning.apply(listed, old == null ? null : old.meaning()),
                old == null ? flags : flags | old.flags()));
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
    long hash = 0;
    for (int i = 0; i < text.length(); i++) {
      hash = extended(hash, text.charAt(i));
      starts.add(hash);
    }
    wholes.add(hash);
    if ((entry.flags() & STEM) != 0) {
      stems.add(hash);
    }
    int slot = slot(hash);
    hashes[slot] = (hash & ~FLAGS) | entry.flags();
    meanings[slot] = entry.meaning();
  }

  private static long extended(long hash, char letter) {
    return (hash + letter) * 0x9e3779b97f4a7c15L;
  }

  private int slot(long hash) {
    int slot = (int) (hash >>> 40) & (hashes.length - 1);
    while (hashes[slot] != 0 && (hashes[slot] | FLAGS) != (hash | FLAGS)) {
      slot = (slot + 1) & (hashes.length - 1);
    }
    return slot;
  }

  /** The meaning of the entry with this hash, if there is one and it has these flags. */
  private @Nullable T meaning(long hash, long flags) {
    int slot = slot(hash);
    return (hashes[slot] & flags) == flags ? meanings[slot] : null;
  }

  /** The longest entry that starts at this token and ends where a token does. */
  public @Nullable Match<T> longest(Tokens tokens, int from) {
    T longest = null;
    int end = from;
    long hash = 0;
    boolean open = true;
    for (int t = from; t < tokens.size() && open; t++) {
      String word = tokens.word(t);
      long needed = t == from ? 0 : PHRASE;
      T found = null;
      for (int i = 0; i < word.length() && open; i++) {
        if (i > 0 && word.length() - i <= Endings.MAX_LENGTH && stems.mayHold(hash)) {
          T stem = meaning(hash, needed | STEM);
          found = stem != null && Endings.isEnding(word.substring(i)) ? stem : found;
        }
        hash = extended(hash, word.charAt(i));
        open = starts.mayHold(hash);
      }
      T whole = open && wholes.mayHold(hash) ? meaning(hash, needed) : null;
      if (whole != null || found != null) {
        longest = whole != null ? whole : found;
        end = t + 1;
      }
    }
    return longest == null ? null : new Match<>(longest, end);
  }

  /**
   * The first entry that the tokens from here to the last are the start of, if they have so many
   * letters.
   */
  public @Nullable T cutOff(Tokens tokens, int from, int letters) {
    long hash = 0;
    int read = 0;
    for (int t = from; t < tokens.size(); t++) {
      String word = tokens.word(t);
      for (int i = 0; i < word.length(); i++, read++) {
        hash = extended(hash, word.charAt(i));
        if (!starts.mayHold(hash)) {
          return null;
        }
      }
    }
    return read < letters ? null : completion(tokens.joined("", from, tokens.size()), hash);
  }

  /** Where one entry holds another, the shorter is the nearer guess. */
  private @Nullable T completion(String start, long hashOfStart) {
    for (String text : texts) {
      if (text.startsWith(start)) {
        long hash = hashOfStart;
        for (int i = start.length(); meaning(hash, 0) == null; i++) {
          hash = extended(hash, text.charAt(i));
        }
        return meaning(hash, 0);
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
      if (!starts.mayHold(hash)) {
        break;
      }
      T found = wholes.mayHold(hash) ? meaning(hash, 0) : null;
      if (found != null) {
        boolean whole =
            end == word.length()
                || (meaning(hash, STEM) != null && Endings.isEnding(word.substring(end)));
        if (whole || match == null || match.end() < word.length()) {
          match = new Match<>(found, whole ? word.length() : end);
        }
      }
    }
    return match;
  }
}
