package ere.adapter.file.columns;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import ere.domain.text.Tokens;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The entries of a list such as {@code header-words.txt}, by their folded letters. */
final class Vocabulary {
  private static final int LONGEST_PHRASE = 4;
  private static final int LONGEST_ENDING = 4;
  private static final int SHORTEST_PART = 3;

  /** Longer words are not taken apart, which bounds the search. */
  private static final int LONGEST_COMPOUND = 40;

  /** What may stand between the parts of a compound, as in "Unternehmen-s-name". */
  private static final List<String> LINKS = List.of("", "s", "n", "en", "e");

  static final Vocabulary HEADERS = new Vocabulary("header-words.txt");

  /**
   * A word or phrase of a header.
   *
   * @param text the entry that it was read as
   * @param meanings the sections that hold the entry; none for an unknown word
   */
  record Word(String text, Set<String> meanings) {}

  private final Map<String, Word> entries = new HashMap<>();
  private final Map<String, Word> stems = new HashMap<>();

  Vocabulary(String file) {
    List<String> sections = List.of();
    for (String line : read(file).split("\n", -1)) {
      if (line.startsWith("[")) {
        sections = List.of(line.substring(1, line.indexOf(']')).split(", ", -1));
      } else if (!line.isBlank() && !line.startsWith("#")) {
        for (String entry : line.split(",", -1)) {
          String text = Tokens.of(entry).joined("");
          Word word = entries.computeIfAbsent(text, first -> new Word(text, new HashSet<>(2)));
          word.meanings().addAll(sections);
          if (entry.endsWith("*")) {
            stems.put(text, word);
          }
        }
      }
    }
  }

  private static String read(String file) {
    try (InputStream in = Vocabulary.class.getResourceAsStream(file)) {
      return new String(requireNonNull(in).readAllBytes(), UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** The folded entries of a section. */
  Stream<String> entries(String meaning) {
    return entries.values().stream()
        .filter(word -> word.meanings().contains(meaning))
        .map(Word::text);
  }

  /** Whether a folded word stands in this section. */
  boolean means(String token, String meaning) {
    Word word = inflected(token);
    return word != null && word.meanings().contains(meaning);
  }

  /** Reads folded tokens from the left, the longest phrase first. */
  List<Word> words(List<String> tokens) {
    List<Word> words = new ArrayList<>();
    for (int from = 0; from < tokens.size(); ) {
      int end = Math.min(tokens.size(), from + LONGEST_PHRASE);
      Word phrase = null;
      while (end > from + 1 && (phrase = phrase(tokens.subList(from, end))) == null) {
        end--;
      }
      if (phrase != null) {
        words.add(phrase);
      } else {
        List<Word> parts = parts(tokens.get(from));
        words.addAll(parts.isEmpty() ? List.of(new Word(tokens.get(from), Set.of())) : parts);
      }
      from = end;
    }
    return words;
  }

  /** An ending lies within the last token: "Supplier ID" is no form of "supplier". */
  private @Nullable Word phrase(List<String> tokens) {
    int last = tokens.get(tokens.size() - 1).length();
    return inflected(String.join("", tokens), Math.min(LONGEST_ENDING, last - SHORTEST_PART - 2));
  }

  private @Nullable Word inflected(String text) {
    return inflected(text, LONGEST_ENDING);
  }

  private @Nullable Word inflected(String text, int longestEnding) {
    Word word = entries.get(text);
    for (int cut = 1; word == null && cut <= longestEnding && cut < text.length(); cut++) {
      word = stems.get(text.substring(0, text.length() - cut));
    }
    return word;
  }

  /** A compound comes before an ending, as "suppliername" is more than a supplier. */
  private List<Word> parts(String token) {
    Word whole = entries.get(token);
    if (whole != null) {
      return List.of(whole);
    }
    for (int cut = token.length() - 2;
        cut >= SHORTEST_PART && token.length() <= LONGEST_COMPOUND;
        cut--) {
      Word first = entries.get(token.substring(0, cut));
      for (int i = 0; first != null && i < LINKS.size(); i++) {
        if (token.startsWith(LINKS.get(i), cut)) {
          List<Word> rest = lastParts(token.substring(cut + LINKS.get(i).length()));
          if (!rest.isEmpty()) {
            return Stream.concat(Stream.of(first), rest.stream()).toList();
          }
        }
      }
    }
    return Stream.ofNullable(inflected(token)).toList();
  }

  /** Of the shortest words only "id", "nr" and their like end a compound: the rest are endings. */
  private List<Word> lastParts(String rest) {
    boolean word =
        rest.length() >= SHORTEST_PART
            ? !means(rest, Meaning.FILLER)
            : rest.length() == 2 && means(rest, Meaning.NUMBER);
    return word ? parts(rest) : List.of();
  }
}
