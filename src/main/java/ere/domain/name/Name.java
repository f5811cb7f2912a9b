package ere.domain.name;

import static java.nio.charset.StandardCharsets.UTF_8;

import ere.domain.encoding.ByteReader;
import ere.domain.encoding.Hashes;
import ere.domain.text.Spelling;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * An organisation's name as words, with its legal forms and articles set aside. Sets of its words
 * are bit masks. In the stored text, each word follows a control character that gives its kind.
 */
@SuppressWarnings("EnumOrdinal") // a kind is stored as its position
public final class Name {
  static final int MAX_WORDS = 31;

  /** The trait of naming a body that works across the country. */
  static final int NATIONAL = 1;

  /** The trait of holding an "and". */
  static final int JOINT = 2;

  /** The trait of a head that is a complete name, with an office or the like after it. */
  static final int CLOSED_HEAD = 4;

  /** The trait of being in a country whose register gives a company's name out only once. */
  static final int PROTECTED = 8;

  /** The trait of naming a school, church, club or the like. */
  static final int NEIGHBOURHOOD = 16;

  /** The trait of naming a region or province. */
  static final int REGION = 32;

  /** The trait of naming a university. */
  static final int UNIVERSITY = 64;

  /** The trait of naming a municipality or county of a kind whose names hardly ever repeat. */
  static final int TERRITORY = 128;

  /** The trait of being three or more proper names with commas or the like between them. */
  static final int LIST = 256;

  /** The trait of an article or a possessive, which ordinary words have and coined ones lack. */
  static final int ORDINARY = 512;

  /** The trait of being written in Greek or Cyrillic. */
  static final int TRANSLITERATED = 1024;

  static final int TRAIT_BITS = 11;

  private static final int RESPELLED = 16;

  final int forms;
  final int literal;
  final byte[] text;
  final long[] keys;

  /** The words before a dash, comma, legal form or office; all of them if there is none. */
  final int head;

  private final int traits;
  private final short[] starts;
  private final int[] byKind = new int[WordKind.LETTER.ordinal() + 1];

  Name(ByteReader in) {
    forms = in.count();
    traits = in.count();
    literal = in.count();
    text = in.bytes();
    int size = 0;
    for (byte letter : text) {
      size += isTag(letter) ? 1 : 0;
    }
    starts = new short[size + 1];
    for (int at = 0, word = 0; word < size; at++) {
      if (isTag(text[at])) {
        byKind[text[at] % RESPELLED] |= 1 << word;
        starts[word++] = (short) (at + 1);
      }
    }
    starts[size] = (short) (text.length + 1);
    keys = new long[size];
    for (int word = 0; word < size; word++) {
      keys[word] = Spelling.soundKey(text, from(word), to(word));
    }
    int headWords = traits >>> TRAIT_BITS;
    head = headWords == 0 ? all() : (1 << headWords) - 1;
  }

  static char tag(WordKind kind, boolean respelled) {
    return (char) (kind.ordinal() + (respelled ? RESPELLED : 0));
  }

  private static boolean isTag(byte letter) {
    return letter >= 0 && letter < 2 * RESPELLED;
  }

  int size() {
    return keys.length;
  }

  int all() {
    return (int) ((1L << keys.length) - 1);
  }

  int from(int word) {
    return starts[word];
  }

  int to(int word) {
    return starts[word + 1] - 1;
  }

  int length(int word) {
    return to(word) - from(word);
  }

  byte initial(int word) {
    return text[from(word)];
  }

  WordKind kind(int word) {
    return WordKind.of(text[from(word) - 1] % RESPELLED);
  }

  boolean respelled(int word) {
    return text[from(word) - 1] >= RESPELLED;
  }

  boolean has(int trait) {
    return (traits & trait) != 0;
  }

  int words(WordKind kind) {
    return byKind[kind.ordinal()];
  }

  /** The words that no list holds. */
  int plain() {
    return words(WordKind.PLAIN) | words(WordKind.SHORTENED);
  }

  /** The words that many unrelated names hold. */
  int generic() {
    return words(WordKind.GENERIC) | words(WordKind.BODY);
  }

  /** The words by which another mention of it is worth looking for. */
  int telling() {
    return plain() | words(WordKind.PLACE) | words(WordKind.ALIAS) | words(WordKind.NUMBER);
  }

  /** An order of names, the shorter first, that does not depend on which came first. */
  boolean precedes(Name other) {
    return size() != other.size() ? size() < other.size() : literal < other.literal;
  }

  int letters(int words) {
    int letters = 0;
    for (int rest = words; rest != 0; rest &= rest - 1) {
      letters += length(Integer.numberOfTrailingZeros(rest));
    }
    return letters;
  }

  boolean isBusiness() {
    return (forms & LegalForm.BUSINESS) != 0;
  }

  /** A hash of the letters of these words, whatever the spaces between them. */
  long lettersKey(int words) {
    long hash = 0;
    int numbers = words(WordKind.NUMBER);
    for (int rest = words; rest != 0; rest &= rest - 1) {
      int word = Integer.numberOfTrailingZeros(rest);
      // The tag stays in between two numbers.
      int start = from(word) - (word > 0 && (numbers >>> (word - 1) & 3) == 3 ? 1 : 0);
      for (int at = start; at < to(word); at++) {
        hash = hash * 0x100000001b3L + text[at];
      }
    }
    return hash;
  }

  /** A hash of the consonants that every Latin spelling of a Greek or Cyrillic word keeps. */
  long skeletonKey(int word) {
    long hash = 2;
    int previous = 0;
    for (int at = from(word); at < to(word); at++) {
      byte letter = text[at];
      int sound = letter == 'p' ? 'b' : letter == 'c' ? 'k' : letter;
      if (sound != previous && "aefhijmnouvwy".indexOf(sound) < 0) {
        hash = hash * 0x100000001b3L + sound;
        previous = sound;
      }
    }
    return hash;
  }

  /** A hash of all words but its own acronym, whatever their order and spelling. */
  long wholeKey() {
    long hash = 1;
    for (int rest = all() & ~words(WordKind.ALIAS); rest != 0; rest &= rest - 1) {
      hash += Hashes.mix(keys[Integer.numberOfTrailingZeros(rest)]);
    }
    return hash;
  }

  @Override
  public String toString() {
    String words =
        IntStream.range(0, size())
            .mapToObj(word -> new String(text, from(word), length(word), UTF_8))
            .collect(Collectors.joining(" "));
    return forms == 0 ? words : words + " (" + LegalForm.describe(forms) + ")";
  }
}
