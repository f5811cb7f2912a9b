package ere.domain.text;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/**
 * Word lists, looked up whatever the spacing of a phrase. It is a trie over the folded letters, so
 * a word that is not listed fails in a few steps. The nodes that an entry adds lie in a row, and
 * only the forks between entries need a hash table. The head of {@code name-words.txt} gives the
 * format.
 *
 * @param <T> what an entry means
 */
public final class Lexicon<T> {
  private static final int ROOT = 0;
  private static final int NODE_BITS = 24;
  private static final long NODE_MASK = (1L << NODE_BITS) - 1;

  private static final int STEP_BITS = NODE_BITS + Character.SIZE;
  private static final long STEP_MASK = (1L << STEP_BITS) - 1;
  private static final long HAS_ENTRY = 1L << STEP_BITS;
  private static final int FORK_BITS = Long.SIZE - STEP_BITS - 1;

  /**
   * For each node, its parent and its letter, whether an entry ends there, and a bit for the
   * letters of its children other than the next node. So most steps read nothing else.
   */
  private long[] steps = new long[1 << 10];

  /** The steps to those children, each with the child's number; 0 in a free slot. */
  private long[] edges = new long[1 << 10];

  private int edgeCount;

  private final List<@Nullable Entry<T>> entries = new ArrayList<>();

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

  private record Entry<T>(T meaning, boolean stem, boolean phrase) {}

  /**
   * Reads lists.
   *
   * @param anySpacing whether single words also match when split, as "GmbH" does in "G.m.b.H."
   * @param meaning gives the meaning of an entry, from any that its text already has
   */
  public Lexicon(String lists, boolean anySpacing, BiFunction<Listed, @Nullable T, T> meaning) {
    entries.add(null);
    List<String> section = List.of();
    for (String line : lists.split("\n", -1)) {
      if (line.startsWith("[")) {
        section = List.of(line.substring(1, line.indexOf(']')).split(" ", -1));
      } else if (!line.isBlank() && !line.startsWith("#")) {
        addLine(section, line, anySpacing, meaning);
      }
    }
  }

  private void addLine(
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
        int node = insert(text);
        steps[node] |= HAS_ENTRY;
        Entry<T> old = entries.get(node);
        Listed listed = new Listed(section, languages, text, canonical, item.indexOf('!') >= 0);
        entries.set(
            node,
            new Entry<>(
                meaning.apply(listed, old == null ? null : old.meaning()),
                item.endsWith("*") || (old != null && old.stem()),
                anySpacing || tokens.size() > 1 || (old != null && old.phrase())));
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

  private int insert(String text) {
    int node = ROOT;
    for (int i = 0; i < text.length(); i++) {
      int child = next(node, text.charAt(i));
      node = child == ROOT ? addChild(node, text.charAt(i)) : child;
    }
    return node;
  }

  private int addChild(int parent, char letter) {
    int child = entries.size();
    entries.add(null);
    steps = child + 1 < steps.length ? steps : Arrays.copyOf(steps, 2 * steps.length);
    steps[child] = step(parent, letter);
    if (child != parent + 1) {
      if (2 * ++edgeCount > edges.length) {
        grow();
      }
      steps[parent] |= fork(letter);
      edges[slot(steps[child])] = steps[child] << NODE_BITS | child;
    }
    return child;
  }

  private static long fork(char letter) {
    return HAS_ENTRY << (1 + letter % FORK_BITS);
  }

  private @Nullable Entry<T> entry(int node) {
    return (steps[node] & HAS_ENTRY) == 0 ? null : entries.get(node);
  }

  private static long step(int parent, char letter) {
    return (long) parent << Character.SIZE | letter;
  }

  private void grow() {
    long[] old = edges;
    edges = new long[2 * old.length];
    for (long edge : old) {
      if (edge != 0) {
        edges[slot(edge >>> NODE_BITS)] = edge;
      }
    }
  }

  private int slot(long from) {
    int slot = (int) ((from * 0x9e3779b97f4a7c15L) >>> 40) & (edges.length - 1);
    while (edges[slot] != 0 && edges[slot] >>> NODE_BITS != from) {
      slot = (slot + 1) & (edges.length - 1);
    }
    return slot;
  }

  /** The node that a letter leads to, or the root if there is none. */
  private int next(int node, char letter) {
    long step = step(node, letter);
    if ((steps[node + 1] & STEP_MASK) == step) {
      return node + 1;
    }
    return (steps[node] & fork(letter)) != 0 ? (int) (edges[slot(step)] & NODE_MASK) : ROOT;
  }

  /** The longest entry that starts at this token and ends where a token does. */
  public @Nullable Match<T> longest(Tokens tokens, int from) {
    Match<T> match = null;
    int node = ROOT;
    for (int t = from; t < tokens.size(); t++) {
      String word = tokens.word(t);
      for (int i = 0; i < word.length(); i++) {
        node = next(node, word.charAt(i));
        if (node == ROOT) {
          return match;
        }
        Entry<T> entry = word.length() - 1 - i <= Endings.MAX_LENGTH ? entry(node) : null;
        if (entry != null && (t == from || entry.phrase()) && endsWord(entry, word, i + 1)) {
          match = new Match<>(entry.meaning(), t + 1);
        }
      }
    }
    return match;
  }

  /**
   * An entry that the tokens from here to the last are the start of, if they have so many letters.
   */
  public @Nullable T cutOff(Tokens tokens, int from, int letters) {
    int node = ROOT;
    int read = 0;
    for (int t = from; t < tokens.size(); t++) {
      String word = tokens.word(t);
      for (int i = 0; i < word.length(); i++, read++) {
        node = next(node, word.charAt(i));
        if (node == ROOT) {
          return null;
        }
      }
    }
    // The nodes that an entry adds are numbered in a row, and the last is its own.
    Entry<T> entry = null;
    while (read >= letters && entry == null) {
      entry = entries.get(node++);
    }
    return entry == null ? null : entry.meaning();
  }

  /**
   * The longest entry that starts at this letter of a word, and ends within the word or with it.
   */
  public @Nullable Match<T> longest(String word, int from) {
    Match<T> match = null;
    int node = ROOT;
    for (int i = from; i < word.length(); i++) {
      node = next(node, word.charAt(i));
      if (node == ROOT) {
        break;
      }
      Entry<T> entry = entry(node);
      if (entry != null) {
        boolean whole = endsWord(entry, word, i + 1);
        if (whole || match == null || match.end() < word.length()) {
          match = new Match<>(entry.meaning(), whole ? word.length() : i + 1);
        }
      }
    }
    return match;
  }

  private static boolean endsWord(Entry<?> entry, String word, int end) {
    return end == word.length() || (entry.stem() && Endings.isEnding(word.substring(end)));
  }
}
