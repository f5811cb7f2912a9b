package ere.domain.address;

import static java.nio.charset.StandardCharsets.UTF_8;

import ere.domain.text.ByteReader;
import ere.domain.text.ByteWriter;
import ere.domain.text.Lexicon;
import ere.domain.text.Tokens;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One normalised address. A part that is unknown is empty. */
public final class Address {
  private static final int MAX_CODE = 12;
  private static final int MAX_TOWN_WORDS = 6;

  final byte[] nuts;
  final byte[] postCode;
  final byte[] town;
  final byte[] street;
  final byte[] numbers;
  final byte[] box;
  private long townKey;

  Address(ByteReader in) {
    nuts = in.bytes();
    postCode = in.bytes();
    town = in.bytes();
    street = in.bytes();
    numbers = in.bytes();
    box = in.bytes();
  }

  /** The {@link WordLists#key} of its town, worked out when first asked for. */
  long townKey() {
    if (townKey == 0) {
      townKey = WordLists.key(town);
    }
    return townKey;
  }

  /** The encoded address, or null when it says nothing. */
  static byte @Nullable [] read(String nuts, String postCode, String town, String line) {
    String region = nuts.isEmpty() ? "" : region(nuts);
    String code = postCode(postCode);
    String place = town(town);
    StreetReader.Street street = StreetReader.read(line, code);
    // A village's name often fills the street's field too.
    String words = street.words().equals(place) && street.numbers().isEmpty() ? "" : street.words();
    if (region.isEmpty()
        && code.isEmpty()
        && place.isEmpty()
        && words.isEmpty()
        && street.box().isEmpty()) {
      return null;
    }
    return new ByteWriter(64)
        .text(region)
        .text(code)
        .text(place)
        .text(words)
        .text(street.numbers())
        .text(street.box())
        .toBytes();
  }

  /** Without the padding of "FR000" or "DEZZZ". The country alone says nothing. */
  private static String region(String nuts) {
    int end = 0;
    while (end < Math.min(nuts.length(), 5) && Character.isLetterOrDigit(nuts.charAt(end))) {
      end++;
    }
    String code = nuts.substring(0, end).toUpperCase(Locale.ROOT);
    return code.length() <= 2 || code.charAt(2) == 'Z' || code.endsWith("000") ? "" : code;
  }

  /** Without a country's prefix, as in "FI-00100", or a town or "Cedex" after it. */
  private static String postCode(String raw) {
    if (raw.isEmpty()) {
      return "";
    }
    Tokens tokens = Tokens.of(raw);
    StringBuilder code = new StringBuilder();
    for (int i = 0; i < tokens.size() && code.length() < MAX_CODE; i++) {
      String word = tokens.word(i);
      boolean hasDigit = Tokens.digits(word) > 0;
      if (!hasDigit && !code.isEmpty() && word.length() > 2) {
        break;
      }
      if (hasDigit || !code.isEmpty()) {
        code.append(word);
      }
    }
    int letters = 0;
    while (letters < code.length() && code.charAt(letters) > '9') {
      letters++;
    }
    String digits = code.substring(letters);
    boolean prefixed = digits.length() > 3 && Tokens.digits(digits) == digits.length();
    String plain = prefixed ? digits : code.toString();
    return plain.replace("0", "").isEmpty()
        ? ""
        : plain.substring(0, Math.min(plain.length(), MAX_CODE));
  }

  /** In the town's own language, without a district's number, "Cedex" or a province in brackets. */
  static String town(String raw) {
    if (raw.isEmpty()) {
      return "";
    }
    Tokens tokens = Tokens.of(raw);
    List<String> words = new ArrayList<>(2);
    for (int i = 0; i < tokens.size() && words.size() < MAX_TOWN_WORDS; i++) {
      String word = tokens.word(i);
      if (tokens.opensBracket(i) && !words.isEmpty()) {
        break;
      }
      Lexicon.Match<AddressWords.Meaning> listed = AddressWords.LEXICON.longest(tokens, i);
      if (listed != null && listed.meaning().town() != null) {
        words.add(listed.meaning().town());
        i = listed.end() - 1;
      } else if ((listed == null || listed.meaning().role() == AddressWords.Role.DIRECTION)
          && word.charAt(0) > '9'
          && (word.length() > 1 || word.charAt(0) > 'z')) {
        words.add(word);
      }
    }
    return String.join(" ", words);
  }

  @Override
  public String toString() {
    String postBox = box.length == 0 ? "" : "box " + text(box);
    return Stream.of(
            (text(street) + " " + text(numbers)).strip(),
            postBox,
            (text(postCode) + " " + text(town)).strip(),
            text(nuts))
        .filter(part -> !part.isEmpty())
        .collect(Collectors.joining(", "));
  }

  private static String text(byte[] part) {
    return new String(part, UTF_8);
  }
}
