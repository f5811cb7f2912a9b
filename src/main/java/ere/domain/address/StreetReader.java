package ere.domain.address;

import ere.domain.address.AddressWords.Role;
import ere.domain.text.Lexicon;
import ere.domain.text.Tokens;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Finds the street and house number in a line that may also hold a department, a building and a
 * post box. The line is cut at commas and dashes, and the part that looks most like a street wins.
 */
final class StreetReader {
  private static final int MAX_WORDS = 8;
  private static final int MAX_NUMBERS = 3;
  private static final Set<String> ORDINAL_ENDINGS = Set.of("st", "nd", "rd", "th");

  /** The words of the street's name, its house numbers, and the number of a post box. */
  record Street(String words, String numbers, String box) {
    static final Street NONE = new Street("", "", "");
  }

  private static final class Part {
    final List<String> words = new ArrayList<>(3);
    final List<String> numbers = new ArrayList<>(1);
    boolean namesStreet;
    String kind = "";

    int likeness() {
      return words.isEmpty() ? 0 : 1 + (namesStreet ? 3 : 0) + (numbers.isEmpty() ? 0 : 2);
    }
  }

  private final Tokens tokens;
  private final String postCode;
  private final List<Part> parts = new ArrayList<>(2);
  private String box = "";

  private StreetReader(String line, String postCode) {
    this.tokens = Tokens.of(line);
    this.postCode = postCode;
  }

  static Street read(String line, String postCode) {
    if (line.isEmpty()) {
      return Street.NONE;
    }
    StreetReader reader = new StreetReader(line, postCode);
    for (int token = 0; token < reader.tokens.size(); ) {
      if (token == 0 || reader.tokens.afterBreak(token)) {
        reader.parts.add(new Part());
      }
      token = reader.readAt(token, reader.parts.get(reader.parts.size() - 1));
    }
    return reader.street();
  }

  private int readAt(int token, Part part) {
    String word = tokens.word(token);
    int digits = Tokens.leadingDigits(word);
    if (digits > 0) {
      // "112 East 51 Street" has no other name.
      boolean numberedStreet =
          part.words.isEmpty()
              && !part.numbers.isEmpty()
              && roleAt(token + 1) == Role.STREET
              && token + 2 == tokens.size();
      if (numberedStreet || ORDINAL_ENDINGS.contains(word.substring(digits))) {
        part.words.add(word.substring(0, digits));
      } else if (word.length() < 4 || !word.equals(postCode)) {
        part.numbers.add(word.substring(0, digits));
      }
      return token + 1;
    }
    Lexicon.Match<AddressWords.Meaning> match = AddressWords.LEXICON.longest(tokens, token);
    Role role = match == null ? null : match.meaning().role();
    int next = match == null ? token + 1 : match.end();
    boolean numbered = next < tokens.size() && Tokens.leadingDigits(tokens.word(next)) > 0;
    if (role == null || role == Role.TOWN) {
      String stem = AddressWords.withoutStreetEnding(word);
      part.namesStreet |= stem.length() < word.length();
      if (word.length() > 1 || word.charAt(0) > 'z') {
        part.words.add(stem);
      }
    } else if (numbered && (role == Role.BOX || isFinnishBox(word, part))) {
      box = tokens.word(next);
      return next + 1;
    } else if (numbered && role == Role.INSIDE) {
      return next + 1;
    } else if (role == Role.DIRECTION && part.words.isEmpty() && roleAt(next) == Role.STREET) {
      part.words.add(word);
    } else if (role == Role.STREET) {
      part.namesStreet = true;
      part.kind = word;
    }
    return next;
  }

  private @Nullable Role roleAt(int token) {
    Lexicon.Match<AddressWords.Meaning> match = AddressWords.LEXICON.longest(tokens, token);
    return match == null ? null : match.meaning().role();
  }

  /** "PL 69" is a post box, where "Pl. Mayor 3" and "Elm Pl 3" are squares. */
  private static boolean isFinnishBox(String word, Part part) {
    return word.equals("pl") && part.words.isEmpty();
  }

  private Street street() {
    // In "Ring 1" or "Rambla 5", the word for a street is its name.
    if (parts.size() == 1
        && parts.get(0).words.isEmpty()
        && !parts.get(0).kind.isEmpty()
        && !parts.get(0).numbers.isEmpty()) {
      parts.get(0).words.add(parts.get(0).kind);
    }
    int best = -1;
    for (int i = 0; i < parts.size(); i++) {
      if (parts.get(i).likeness() > (best < 0 ? 0 : parts.get(best).likeness())) {
        best = i;
      }
    }
    if (best < 0) {
      return new Street("", "", box);
    }
    List<String> numbers = parts.get(best).numbers;
    // "Via Roma, 12" and "12, rue de Rome" keep the number in a part of its own.
    for (int beside : new int[] {best + 1, best - 1}) {
      if (numbers.isEmpty()
          && beside >= 0
          && beside < parts.size()
          && parts.get(beside).words.isEmpty()) {
        numbers = parts.get(beside).numbers;
      }
    }
    List<String> words = parts.get(best).words;
    return new Street(
        String.join(" ", words.subList(Math.max(0, words.size() - MAX_WORDS), words.size())),
        String.join(" ", numbers.subList(0, Math.min(numbers.size(), MAX_NUMBERS))),
        box);
  }
}
