package ere.domain.name;

import static java.nio.charset.StandardCharsets.UTF_8;

import ere.domain.text.ByteReader;
import ere.domain.text.Hashes;
import ere.domain.text.Spelling;
import java.util.Arrays;
import java.util.StringJoiner;

/**
 * An organisation's name as words, with its legal forms and articles set aside. Sets of its words
 * are bit masks. All that needs a word list was worked out by {@link NameReader}, so that comparing
 * two names looks nothing up.
 */
@SuppressWarnings("EnumOrdinal") // a kind is stored as its position
public final class Name {
  static final int MAX_WORDS = 31;

  /** In a set of words, its legal forms. */
  static final long FORM = 1L << Integer.SIZE;

  /** A word of so many bits is held by one name in 2,000 at most. */
  static final int RARE_BITS = 11;

  /** A word of so many bits is taken for a coined one, and not for a word of the language. */
  static final int COINED_BITS = 12;

  /** The trait of holding an "and". */
  static final int JOINT = 1;

  /** The trait of being in a country whose ordinary words the counts know. */
  static final int WELL_COUNTED = 2;

  /** The trait of being in a country whose register gives a company's name out only once. */
  static final int PROTECTED = 4;

  /** The trait of being written in Greek or Cyrillic. */
  static final int TRANSLITERATED = 8;

  /** The trait of being a former, trading or other name, beside one that the mention has now. */
  static final int OTHER = 16;

  /** Flags of a word, beside its kind: it held a letter that has several Latin spellings. */
  static final int RESPELLED = 16;

  /** Its id is that of its meaning, which its translations share. */
  static final int TRANSLATABLE = 32;

  /** A comma, dash, bracket, legal form or office comes before it. */
  static final int STARTS_PART = 64;

  /** A word's bytes in a profile: kind and flags, rarity, part and reach, and id. */
  static final int WORD_BYTES = 7;

  static final int PART_BITS = 3;

  private static final int KIND_MASK = 15;
  private static final int PART_MASK = (1 << PART_BITS) - 1;

  /** Where the sections of the {@link #table} start. */
  private static final int BY_PART = WordKind.COUNT;

  private static final int BY_WORD = BY_PART + Part.COUNT;

  final int forms;

  /** The words of {@link Part#HEAD}. */
  final int head;

  /** A hash of all its letters and digits. */
  final long literal;

  /** A small hash of its prepositions; 0 without any. */
  final int particles;

  /** A hash of the mention's town; 0 without one. */
  final int town;

  /** The whole profile, in which the letters of all words stand with nothing between them. */
  final byte[] text;

  private final int traits;
  private final int size;

  /** Where in the profile its legal forms, its initials and its words' bytes start. */
  private final int formsAt;

  private final int initialsAt;
  private final int wordsAt;

  /** The words of each kind, and of each part; then each word's start and id; then the end. */
  private final int[] table;

  Name(ByteReader in) {
    text = in.source();
    forms = in.count();
    traits = in.count();
    literal = in.word();
    particles = in.count();
    town = in.count();
    formsAt = in.position();
    initialsAt = in.skipBytes().skipBytes().position();
    int letters = in.skipBytes().count();
    int start = in.position();
    size = in.skip(letters).count() / WORD_BYTES;
    wordsAt = in.position();
    in.skip(size * WORD_BYTES);
    table = new int[BY_WORD + 2 * size + 1];
    for (int word = 0, at = wordsAt; word < size; word++, at += WORD_BYTES) {
      table[text[at] & KIND_MASK] |= 1 << word;
      table[BY_PART + (text[at + 2] & PART_MASK)] |= 1 << word;
      table[BY_WORD + 2 * word] = start;
      table[BY_WORD + 2 * word + 1] =
          text[at + 3] << 24
              | (text[at + 4] & 0xff) << 16
              | (text[at + 5] & 0xff) << 8
              | (text[at + 6] & 0xff);
      start += in.count();
    }
    table[BY_WORD + 2 * size] = start;
    head = words(Part.HEAD);
  }

  static int id(byte[] text, int from, int to) {
    return (int) Hashes.mix(Spelling.soundKey(text, from, to));
  }

  static long withLetter(long hash, int letter) {
    return hash * 0x100000001b3L + letter;
  }

  int size() {
    return size;
  }

  /** Equal for two spellings or translations of a word, and by chance for one pair in 2^32. */
  int id(int word) {
    return table[BY_WORD + 2 * word + 1];
  }

  /** The first letter of each word as written, in upper case where an acronym may leave it out. */
  byte[] initials() {
    return new ByteReader(text).skip(initialsAt).bytes();
  }

  int all() {
    return (int) ((1L << size) - 1);
  }

  int from(int word) {
    return table[BY_WORD + 2 * word];
  }

  int to(int word) {
    return from(word + 1);
  }

  int length(int word) {
    return to(word) - from(word);
  }

  /** In some words together. */
  int letters(int some) {
    int letters = 0;
    for (int rest = some; rest != 0; rest &= rest - 1) {
      letters += length(Integer.numberOfTrailingZeros(rest));
    }
    return letters;
  }

  byte initial(int word) {
    return text[from(word)];
  }

  byte letter(int word, int at) {
    return text[from(word) + at];
  }

  byte last(int word) {
    return text[to(word) - 1];
  }

  WordKind kind(int word) {
    return WordKind.of(text[wordsAt + word * WORD_BYTES] & KIND_MASK);
  }

  boolean is(int word, int flag) {
    return (text[wordsAt + word * WORD_BYTES] & flag) != 0;
  }

  /** By the shipped counts, in quarters of a bit. */
  int rarity(int word) {
    return text[wordsAt + word * WORD_BYTES + 1];
  }

  /** Log2 of the names in the country for each one that holds the word. */
  int bits(int word) {
    return rarity(word) / 4;
  }

  /** The bits of the rarest of some words. */
  int rarest(int some) {
    int bits = 0;
    for (int rest = some; rest != 0; rest &= rest - 1) {
      bits = Math.max(bits, bits(Integer.numberOfTrailingZeros(rest)));
    }
    return bits;
  }

  boolean isCommon(int word) {
    return bits(word) < RARE_BITS && kind(word) != WordKind.PERSONAL;
  }

  /** Whether the lists or the counts have it, so that it is no slip. */
  boolean isKnown(int word) {
    return rarity(word) < WordCounts.UNSEEN && kind(word) != WordKind.PLACE;
  }

  Part part(int word) {
    return Part.of(text[wordsAt + word * WORD_BYTES + 2] & PART_MASK);
  }

  int words(Part part) {
    return table[BY_PART + part.ordinal()];
  }

  /** How far the kind of body that some words name usually works. */
  BodyReach reach(int some) {
    BodyReach reach = BodyReach.NONE;
    for (int rest = some; rest != 0; rest &= rest - 1) {
      int word = Integer.numberOfTrailingZeros(rest);
      reach = reach.and(BodyReach.of(text[wordsAt + word * WORD_BYTES + 2] >> PART_BITS));
    }
    return reach;
  }

  /** The words such as "institute", which are no {@link WordKind#BODY} of a known reach. */
  int institutions() {
    int found = 0;
    for (int rest = words(WordKind.GENERIC); rest != 0; rest &= rest - 1) {
      int word = Integer.lowestOneBit(rest);
      found |= reach(word) == BodyReach.ANY ? word : 0;
    }
    return found;
  }

  boolean sharesTownWith(Name other) {
    return town != 0 && town == other.town;
  }

  boolean has(int trait) {
    return (traits & trait) != 0;
  }

  int words(WordKind kind) {
    return table[kind.ordinal()];
  }

  /** The words that many unrelated names hold. */
  int generic() {
    return words(WordKind.GENERIC) | words(WordKind.BODY) | words(WordKind.UNIT);
  }

  /** The words that tell look-alikes apart, and so pair only with their equals. */
  int markers() {
    return words(WordKind.NUMBER) | words(WordKind.MARKER) | words(WordKind.AFFILIATE);
  }

  /** The words that are often added to a name and say nothing new. */
  int asides() {
    return fillers() | words(WordKind.PLACE);
  }

  int fillers() {
    return words(WordKind.ALIAS)
        | words(WordKind.FILLER)
        | words(WordKind.TITLE)
        | words(WordKind.CODE);
  }

  /** An order of names, the shorter first, that does not depend on which came first. */
  boolean precedes(Name other) {
    if (size() != other.size()) {
      return size() < other.size();
    }
    if (literal != other.literal) {
      return literal < other.literal;
    }
    int bytes = size * WORD_BYTES;
    int byWords =
        Arrays.compare(
            text, wordsAt, wordsAt + bytes, other.text, other.wordsAt, other.wordsAt + bytes);
    return byWords != 0 ? byWords < 0 : traits < other.traits;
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
        hash = withLetter(hash, text[at]);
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
        hash = withLetter(hash, sound);
        previous = sound;
      }
    }
    return hash;
  }

  /** A hash of all words but its own acronym and fillers, whatever their order and language. */
  long wholeKey() {
    long hash = 1;
    int skipped = fillers();
    for (int rest = skipped == all() ? all() : all() & ~skipped; rest != 0; rest &= rest - 1) {
      hash += Hashes.mix(id(Integer.numberOfTrailingZeros(rest)));
    }
    return hash;
  }

  /** Some of its words, perhaps with its {@link #FORM}, for a person to read. */
  String describe(long some) {
    ByteReader in = new ByteReader(text).skip(formsAt);
    String formText = in.text();
    // The places among its letters at which a phrase that is read as one word has a space.
    byte[] gaps = in.bytes();
    StringJoiner shown = new StringJoiner(" ");
    for (int rest = (int) some & all(); rest != 0; rest &= rest - 1) {
      int word = Integer.numberOfTrailingZeros(rest);
      int start = from(word);
      for (byte offset : gaps) {
        int gap = from(0) + offset;
        if (gap > start && gap < to(word)) {
          shown.add(new String(text, start, gap - start, UTF_8));
          start = gap;
        }
      }
      shown.add(new String(text, start, to(word) - start, UTF_8));
    }
    if ((some & FORM) != 0 && !formText.isEmpty()) {
      shown.add(formText);
    }
    return shown.toString();
  }

  @Override
  public String toString() {
    return describe(all() | FORM);
  }
}
