package ere.adapter.file.columns;

import static java.util.Collections.disjoint;

import ere.adapter.file.columns.Vocabulary.Word;
import ere.domain.text.PlainText;
import ere.domain.text.Tokens;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;

/**
 * A column's header as words. One in two languages, or with a gloss in brackets, has a reading for
 * each part.
 */
record Header(String text, List<Reading> readings) {
  /** Longer texts are sentences. */
  private static final int MAX_LENGTH = 300;

  private static final Pattern PARTS = Pattern.compile("[/|()\\[\\]]");
  private static final Pattern WORD_STARTS =
      Pattern.compile(
          "(?<=\\p{Ll})(?=\\p{Lu})|(?<=\\p{Lu})(?=\\p{Lu}\\p{Ll}{2})|(?<=\\p{L})(?=\\d)|(?<=\\d)(?=\\p{L})");

  /** The words of one part, without fillers, numbering and single letters. */
  record Reading(List<Word> words) {
    boolean has(String meaning) {
      for (Word word : words) {
        if (word.meanings().contains(meaning)) {
          return true;
        }
      }
      return false;
    }

    boolean isJust(String meaning) {
      return words.size() == 1 && has(meaning);
    }

    long unknown() {
      return words.stream().filter(word -> word.meanings().isEmpty()).count();
    }

    /** Whether each known word has one of these meanings, or says whose the column is. */
    boolean saysOnly(Set<String> meanings) {
      return words.stream()
          .map(Word::meanings)
          .allMatch(
              own -> own.isEmpty() || !disjoint(own, meanings) || !disjoint(own, Meaning.OWNERS));
    }
  }

  static Header of(String text) {
    List<Reading> readings = new ArrayList<>();
    if (text.length() <= MAX_LENGTH) {
      for (String part : PARTS.split(text, -1)) {
        List<Word> words = new ArrayList<>(Vocabulary.HEADERS.words(tokens(part)));
        words.removeIf(Header::addsNothing);
        if (!words.isEmpty()) {
          readings.add(new Reading(words));
        }
      }
    }
    return new Header(text, readings);
  }

  private static List<String> tokens(String part) {
    Tokens tokens = Tokens.of(WORD_STARTS.matcher(part).replaceAll(" "));
    return IntStream.range(0, tokens.size()).mapToObj(tokens::word).toList();
  }

  private static boolean addsNothing(Word word) {
    return word.meanings().contains(Meaning.FILLER)
        || word.text().length() == 1
        || Character.isDigit(word.text().charAt(0));
  }

  /** A header in any case, spacing or width. One of signs only, such as {@code #}, is itself. */
  static String key(String header) {
    String key = PlainText.normalise(Normalizer.normalize(header, Normalizer.Form.NFKC));
    return key.isEmpty() ? header.strip() : key;
  }

  boolean has(String meaning) {
    return readings.stream().anyMatch(reading -> reading.has(meaning));
  }

  /** The first number in it, as in "Supplier 2 name"; empty if it has none. */
  String number() {
    return numberAfter(word -> true);
  }

  /**
   * The number after the word that says whose it is: the 2 of "Supplier 2 town", not of "Town 2".
   */
  String ownerNumber() {
    return numberAfter(word -> !disjoint(word.meanings(), Meaning.OWNERS));
  }

  private String numberAfter(Predicate<Word> before) {
    List<Word> words = Vocabulary.HEADERS.words(tokens(text));
    for (int i = 1; i < words.size(); i++) {
      if (words.get(i).text().matches("\\d+")
          && words.get(i - 1).text().length() > 1
          && before.test(words.get(i - 1))) {
        return StringUtils.stripStart(words.get(i).text(), "0");
      }
    }
    return "";
  }

  /** Whether only a number tells it from the other. */
  boolean isNumberedLike(Header other) {
    return !readings.isEmpty()
        && readings.equals(other.readings)
        && !number().equals(other.number());
  }

  /** The words that say whose the column is, unknown ones among them. */
  Set<String> owners() {
    return readings.stream()
        .flatMap(reading -> reading.words().stream())
        .filter(word -> word.meanings().isEmpty() || !disjoint(word.meanings(), Meaning.OWNERS))
        .map(Word::text)
        .collect(Collectors.toSet());
  }
}
