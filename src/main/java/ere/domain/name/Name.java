package ere.domain.name;

import static java.nio.charset.StandardCharsets.UTF_8;

import ere.domain.encoding.ByteReader;
import ere.domain.encoding.Hashes;
import ere.domain.text.Spelling;
import java.util.Arrays;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * An organisation's name as words, with its legal forms and articles set aside. Sets of its words
 * are bit masks. All that needs a word list was worked out by {@link NameReader}, so that comparing
 * two names looks nothing up but a store's own counts.
 */
@SuppressWarnings("EnumOrdinal") // a kind is stored as its position
final class Name {
  static final int MAX_WORDS = 31;

  /** The trait of holding an "and". */
  static final int JOINT = 1;

  /** The trait of a head that is a complete name, with an office or the like after it. */
  static final int CLOSED_HEAD = 2;

  /** The trait of being in a country whose register gives a company's name out only once. */
  static final int PROTECTED = 4;

  /** The trait of an article or a possessive, which ordinary words have and coined ones lack. */
  static final int ORDINARY = 8;

  /** The trait of being written in Greek or Cyrillic. */
  static final int TRANSLITERATED = 16;

  /** The trait of being three or more proper names with commas or the like between them. */
  static final int LIST = 32;

  /** The trait of starting with a word for a municipality, a county or the like. */
  static final int GOVERNS_AREA = 64;

  /** The trait of an association whose name may be that of a chapter in each town. */
  static final int CHAPTER = 128;

  /** The trait of looking like words of the language, however rare the counts find them. */
  static final int UNCOINED = 256;

  /** Flags of a word, beside its kind: it held a letter that has several Latin spellings. */
  static final int RESPELLED = 16;

  /** Its id is that of its meaning, which its translations share. */
  static final int TRANSLATABLE = 32;

  /** A comma, dash, bracket, legal form or office comes before it. */
  static final int STARTS_PART = 64;

  /** It was written as one with the word before. */
  static final int IN_COMPOUND = 128;

  /** A word's bytes in {@link #words}: kind and flags, rarity, and id. */
  static final int WORD_BYTES = 6;

  private static final int KIND_MASK = 15;
  private static final int TRIPLE_WORDS = 8;

  final int forms;
  final BodyReach reach;

  /** The words before a dash, comma, legal form or office; all of them if there is none. */
  final int head;

  /** A hash of all its letters and digits. */
  final long literal;

  /** The languages that it may be in, going by its listed words. */
  final long languages;

  /** A small hash of its prepositions; 0 without any. */
  final int particles;

  /** A hash of the mention's town; 0 without one. */
  final int town;

  /** The first letter of each word as written, in upper case where an acronym may leave it out. */
  final byte[] initials;

  /** The letters of all words, with nothing between them. */
  final byte[] text;

  /** Equal for two spellings or translations of a word, and by chance for one pair in 2^32. */
  final int[] ids;

  private final int traits;
  private final byte[] words;
  private final int[] starts;
  private final int[] byKind = new int[WordKind.COUNT];
  private long @Nullable [] triples;
  private int distinctTriples;

  Name(ByteReader in) {
    forms = in.count();
    traits = in.count();
    reach = BodyReach.of(in.count());
    int headWords = in.count();
    literal = in.word();
    languages = in.word();
    particles = in.count();
    town = in.count();
    initials = in.bytes();
    text = in.bytes();
    words = in.bytes();
    ids = new int[words.length / WORD_BYTES];
    starts = new int[ids.length + 1];
    for (int word = 0, at = 0; word < ids.length; word++, at += WORD_BYTES) {
      byKind[words[at] & KIND_MASK] |= 1 << word;
      for (int part = 2; part < WORD_BYTES; part++) {
        ids[word] = ids[word] << Byte.SIZE | (words[at + part] & 0xff);
      }
      starts[word + 1] = starts[word] + in.count();
    }
    head = headWords == 0 ? all() : (1 << headWords) - 1;
  }

  static int id(byte[] text, int from, int to) {
    return (int) Hashes.mix(Spelling.soundKey(text, from, to));
  }

  int size() {
    return ids.length;
  }

  int all() {
    return (int) ((1L << ids.length) - 1);
  }

  int from(int word) {
    return starts[word];
  }

  int to(int word) {
    return starts[word + 1];
  }

  int length(int word) {
    return to(word) - from(word);
  }

  byte initial(int word) {
    return text[from(word)];
  }

  WordKind kind(int word) {
    return WordKind.of(words[word * WORD_BYTES] & KIND_MASK);
  }

  boolean is(int word, int flag) {
    return (words[word * WORD_BYTES] & flag) != 0;
  }

  /** By the shipped counts, in quarters of a bit. */
  int rarity(int word) {
    return words[word * WORD_BYTES + 1];
  }

  boolean has(int trait) {
    return (traits & trait) != 0;
  }

  int words(WordKind kind) {
    return byKind[kind.ordinal()];
  }

  /** The words that many unrelated names hold. */
  int generic() {
    return words(WordKind.GENERIC) | words(WordKind.BODY) | words(WordKind.UNIT);
  }

  /** The words that may say which body it is. */
  int proper() {
    return all() & ~generic() & ~asides();
  }

  /** The words that tell look-alikes apart, and so pair only with their equals. */
  int markers() {
    return words(WordKind.NUMBER) | words(WordKind.MARKER) | words(WordKind.AFFILIATE);
  }

  /** The words that are often added to a name and say nothing new. */
  int asides() {
    return words(WordKind.ALIAS)
        | words(WordKind.FILLER)
        | words(WordKind.CODE)
        | words(WordKind.PLACE)
        | (words(WordKind.COUNTRY) & (~head | Integer.highestOneBit(isBusiness() ? 0 : all())));
  }

  /** An order of names, the shorter first, that does not depend on which came first. */
  boolean precedes(Name other) {
    if (size() != other.size()) {
      return size() < other.size();
    }
    return literal != other.literal
        ? literal < other.literal
        : Arrays.compare(words, other.words) < 0;
  }

  boolean isBusiness() {
    return (forms & LegalForm.BUSINESS) != 0;
  }

  /** A hash of the letters of these words, whatever the spaces between them. */
  long lettersKey(int some) {
    long hash = 0;
    int numbers = words(WordKind.NUMBER) & some;
    for (int rest = some; rest != 0; rest &= rest - 1) {
      int word = Integer.numberOfTrailingZeros(rest);
      // Two numbers keep their bounds: "1-23" is not "12-3".
      hash += word > 0 && (numbers >>> (word - 1) & 3) == 3 ? 0x100 : 0;
      for (int at = from(word); at < to(word); at++) {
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

  /** A hash of all words but its own acronym and fillers, whatever their order and language. */
  long wholeKey() {
    long hash = 1;
    int skipped = words(WordKind.ALIAS) | words(WordKind.FILLER) | words(WordKind.CODE);
    for (int rest = skipped == all() ? all() : all() & ~skipped; rest != 0; rest &= rest - 1) {
      hash += Hashes.mix(ids[Integer.numberOfTrailingZeros(rest)]);
    }
    return hash;
  }

  /** The percentage of letter triples that two names share, from a bit for each triple. */
  int likeness(Name other) {
    long[] mine = triples();
    long[] theirs = other.triples();
    int shared = 0;
    for (int i = 0; i < TRIPLE_WORDS; i++) {
      shared += Long.bitCount(mine[i] & theirs[i]);
    }
    return 200 * shared / (distinctTriples + other.distinctTriples);
  }

  private long[] triples() {
    long[] bits = triples;
    if (bits == null) {
      bits = new long[TRIPLE_WORDS];
      int triple = 0;
      for (byte letter : text) {
        triple = (triple << Byte.SIZE | (letter & 0xff)) & 0xffffff;
        int bit = (triple * 0x9e3779b1) >>> 23;
        distinctTriples += (int) (~bits[bit >>> 6] >>> bit & 1);
        bits[bit >>> 6] |= 1L << bit;
      }
      triples = bits;
    }
    return bits;
  }

  String word(int word) {
    return new String(text, from(word), length(word), UTF_8);
  }

  @Override
  public String toString() {
    String all = IntStream.range(0, size()).mapToObj(this::word).collect(Collectors.joining(" "));
    return forms == 0 ? all : all + " (" + LegalForm.describe(forms) + ")";
  }
}
