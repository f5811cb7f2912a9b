package ere.domain.text;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/**
 * Word lists, looked up whatever the spacing of a phrase. It is a trie over the folded letters,
 * kept in one hash table from (node, letter) to node, so a word that is not listed fails in a few
 * steps.
 *
 * @param <T> what an entry means
 */
public final class Lexicon<T> {
  private static final int SLOTS = 1 << 16;

  /** The edge that leads to the node with each slot's number, or 0. */
  private final int[] edges = new int[SLOTS];

  private final List<@Nullable Entry<T>> entries =
      new ArrayList<>(Collections.nCopies(SLOTS, null));

  /**
   * One entry of a list.
   *
   * @param section the words of its section's heading
   * @param text its folded letters
   * @param canonical the word that it is read as, if another
   * @param marked whether it starts with "!"
   */
  public record Listed(
      List<String> section, String text, @Nullable String canonical, boolean marked) {}

  /** The entry that starts at a token, and the token after its last. */
  public record Match<T>(T meaning, int end) {}

  private record Entry<T>(T meaning, boolean stem, boolean phrase) {}

  /**
   * Reads a list from the resources.
   *
   * @param anySpacing whether single words also match when split, as "GmbH" does in "G.m.b.H."
   * @param meaning gives the meaning of an entry, from any that its text already has
   */
  public Lexicon(String file, boolean anySpacing, BiFunction<Listed, @Nullable T, T> meaning) {
    List<String> section = List.of();
    for (String line : read(file).split("\n", -1)) {
      if (line.startsWith("[")) {
        section = List.of(line.substring(1, line.indexOf(']')).split(" ", -1));
      } else if (!line.isBlank() && !line.startsWith("#")) {
        int equals = line.indexOf('=');
        String canonical = equals < 0 ? null : line.substring(0, equals).strip();
        for (String item : line.replace('=', ',').split(",", -1)) {
          Tokens tokens = Tokens.of(item);
          Listed listed = new Listed(section, tokens.joined(""), canonical, item.contains("!"));
          int node = insert(listed.text());
          Entry<T> old = entries.get(node);
          entries.set(
              node,
              new Entry<>(
                  meaning.apply(listed, old == null ? null : old.meaning()),
                  old == null ? item.contains("*") : old.stem(),
                  anySpacing || tokens.size() > 1));
        }
      }
    }
  }

  private static String read(String file) {
    try (InputStream in = Lexicon.class.getResourceAsStream("/ere/words/" + file)) {
      return new String(requireNonNull(in, file).readAllBytes(), UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private int insert(String text) {
    int node = SLOTS;
    for (int i = 0; i < text.length(); i++) {
      int edge = edge(node, text.charAt(i));
      node = slot(edge);
      edges[node] = edge;
    }
    return node;
  }

  private static int edge(int node, char letter) {
    return node << 8 | Math.min(letter, 0xff);
  }

  private int slot(int edge) {
    int slot = (edge * 0x9e3779b1) >>> 16;
    while (edges[slot] != 0 && edges[slot] != edge) {
      slot = (slot + 1) % SLOTS;
    }
    return slot;
  }

  /** The longest entry that starts at this token and ends where a token does. */
  public @Nullable Match<T> longest(Tokens tokens, int from) {
    Match<T> match = null;
    int node = SLOTS;
    for (int t = from; t < tokens.size(); t++) {
      String word = tokens.word(t);
      for (int i = 0; i < word.length(); i++) {
        node = slot(edge(node, word.charAt(i)));
        if (edges[node] == 0) {
          return match;
        }
        int ending = word.length() - 1 - i;
        Entry<T> entry = ending <= Endings.MAX_LENGTH ? entries.get(node) : null;
        if (entry != null
            && (t == from
                ? ending == 0 || (entry.stem() && Endings.isEnding(word.substring(i + 1)))
                : ending == 0 && entry.phrase())) {
          match = new Match<>(entry.meaning(), t + 1);
        }
      }
    }
    return match;
  }
}
