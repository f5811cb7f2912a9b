package ere.domain.name;

import ere.domain.text.Endings;
import ere.domain.text.Spelling;
import org.jspecify.annotations.Nullable;

/** Says how one word of a name stands for one of another, if it does. */
final class Resemblance {
  /** Two words that start with so many sounds in common are taken for relatives. */
  private static final int STEM_SOUNDS = 6;

  /** A shorter name is in no danger of being cut off by the width of a column. */
  private static final int CUT_OFF_LETTERS = 18;

  private static final int SHORT_LETTERS = 5;
  private static final int LONG_LETTERS = 9;

  private Resemblance() {}

  /** Ids are short, so the words themselves must bear out that they are equal. */
  static @Nullable Pairing ofEqualIds(Name a, int i, Name b, int j) {
    if (a.length(i) == b.length(j) && commonPrefix(a, i, b, j) == a.length(i)) {
      return Pairing.EQUAL;
    }
    boolean explained = a.is(i, Name.RESPELLED) || b.is(j, Name.RESPELLED);
    boolean soundAlike =
        Math.min(a.length(i), b.length(j)) >= (explained ? 2 : SHORT_LETTERS)
            && Spelling.soundKey(a.text, a.from(i), a.to(i))
                == Spelling.soundKey(b.text, b.from(j), b.to(j));
    if (a.is(i, Name.TRANSLATABLE) && b.is(j, Name.TRANSLATABLE)) {
      return soundAlike && explained ? Pairing.EQUAL : Pairing.TRANSLATION;
    }
    if (!soundAlike || isNumber(a, i) || isNumber(b, j)) {
      return null;
    }
    if (explained) {
      return Pairing.EQUAL;
    }
    return a.isCommon(i) ? Pairing.SLIP_IN_COMMON : Pairing.SOUND;
  }

  /** For words that are not equal. */
  static @Nullable Pairing of(Name a, int i, Name b, int j) {
    if (a.length(i) > b.length(j) || (a.length(i) == b.length(j) && a.id(i) > b.id(j))) {
      return of(b, j, a, i);
    }
    // Words that are listed apart are two words, however alike: "município" and "municipal".
    boolean distinct =
        (a.is(i, Name.TRANSLATABLE) && b.is(j, Name.TRANSLATABLE))
            || (a.kind(i) != b.kind(j) && (a.generic() >>> i & b.generic() >>> j & 1) != 0);
    if (a.initial(i) < 0 || distinct || isNumber(a, i) || isNumber(b, j)) {
      return null;
    }
    int prefix = commonPrefix(a, i, b, j);
    if (isSwap(a, i, b, j, prefix)) {
      return Pairing.SWAP;
    }
    if (a.kind(i) == WordKind.MARKER || b.kind(j) == WordKind.MARKER) {
      return null;
    }
    if (a.has(Name.TRANSLITERATED) != b.has(Name.TRANSLITERATED) && isTransliteration(a, i, b, j)) {
      return Pairing.TRANSLITERATION;
    }
    boolean common = a.isCommon(i) || b.isCommon(j);
    Pairing slip = slip(a, i, b, j, prefix);
    // An ending that makes no known word of a common one is a slip: "Medien" and "Mediem".
    if (isInflection(a, i, b, j, prefix, common)
        && (slip != Pairing.SLIP_IN_COMMON || a.length(i) < b.length(j))) {
      return common ? Pairing.ENDING_OF_COMMON : Pairing.ENDING;
    }
    Pairing shortened = prefix == 0 ? null : shortening(a, i, b, j, prefix);
    if (shortened == Pairing.DOTTED || shortened == Pairing.CUT_OFF) {
      return shortened;
    }
    if (slip != null || shortened != null) {
      return slip != null ? slip : shortened;
    }
    return isRelative(a, i, b, j) ? Pairing.RELATIVE : null;
  }

  private static boolean isNumber(Name name, int word) {
    return name.kind(word) == WordKind.NUMBER || name.kind(word) == WordKind.CODE;
  }

  /** Look-alike names hardly ever differ in this way, and fingers often do. */
  private static boolean isSwap(Name a, int i, Name b, int j, int prefix) {
    int length = a.length(i);
    int at = a.from(i) + prefix;
    int other = b.from(j) + prefix;
    return length == b.length(j)
        && length >= (a.isCommon(i) || b.isCommon(j) ? SHORT_LETTERS : LONG_LETTERS)
        && prefix > 0
        && prefix < length - 1
        && a.text[at] == b.text[other + 1]
        && a.text[at + 1] == b.text[other]
        && Spelling.withinSlips(0, a.text, at + 2, a.to(i), b.text, other + 2, b.to(j));
  }

  private static @Nullable Pairing slip(Name a, int i, Name b, int j, int prefix) {
    if (b.length(j) < SHORT_LETTERS + (prefix > 0 ? 0 : 1)) {
      return null;
    }
    if (!withinSlips(1, a, i, b, j)) {
      boolean two = a.length(i) >= LONG_LETTERS && prefix > 0 && withinSlips(2, a, i, b, j);
      return two ? Pairing.TWO_SLIPS : null;
    }
    if (prefix == 0) {
      return Pairing.OTHER_INITIAL;
    } else if (a.isKnown(i) && b.isKnown(j)) {
      return Pairing.OTHER_WORD;
    } else if (a.isCommon(i) || b.isCommon(j)) {
      return Pairing.SLIP_IN_COMMON;
    } else if (a.length(i) >= LONG_LETTERS) {
      return Pairing.SLIP_IN_LONG;
    }
    return a.length(i) > SHORT_LETTERS ? Pairing.SLIP : Pairing.SLIP_IN_SHORT;
  }

  /** People turn one Greek or Cyrillic word into Latin letters in many ways. */
  private static boolean isTransliteration(Name a, int i, Name b, int j) {
    return a.length(i) >= SHORT_LETTERS
        && (a.is(i, Name.RESPELLED) || b.is(j, Name.RESPELLED))
        && withinSlips(a.length(i) > 6 ? 2 : 1, a, i, b, j)
        && a.skeletonKey(i) == b.skeletonKey(j);
  }

  private static boolean isInflection(Name a, int i, Name b, int j, int prefix, boolean common) {
    int shortest = a.length(i) == b.length(j) && common ? 3 : 4;
    // A shared last letter may belong to the endings, as the "i" of "-ia" and "-ions".
    for (int stem = prefix; stem >= Math.max(prefix - 1, shortest); stem--) {
      if (Endings.isEnding(a.text, a.from(i) + stem, a.to(i))
          && Endings.isEnding(b.text, b.from(j) + stem, b.to(j))) {
        return true;
      }
    }
    return false;
  }

  /** The same sounds up to a last few letters: "Informatik" and "informatique". */
  private static boolean isRelative(Name a, int i, Name b, int j) {
    int stem = Math.max(STEM_SOUNDS, b.length(j) - Endings.MAX_LENGTH);
    return a.length(i) >= STEM_SOUNDS
        && Spelling.commonSounds(a.text, a.from(i), a.to(i), b.text, b.from(j), b.to(j)) >= stem;
  }

  private static @Nullable Pairing shortening(
      Name name, int word, Name full, int fullWord, int prefix) {
    WordKind kind = name.kind(word);
    if (prefix < name.length(word)) {
      return isContraction(name, word, full, fullWord, prefix) ? Pairing.CONTRACTION : null;
    } else if (kind == WordKind.SHORTENED) {
      return Pairing.DOTTED;
    } else if (kind == WordKind.BODY || kind == WordKind.PLACE || kind == WordKind.PERSONAL) {
      return null;
    } else if (word == name.size() - 1
        && full.from(fullWord) - full.from(0) + prefix >= CUT_OFF_LETTERS) {
      return Pairing.CUT_OFF;
    } else if (kind == WordKind.LETTER) {
      return Pairing.INITIAL;
    } else if (prefix < 3 || isWordOfItsOwn(name, word, full, fullWord)) {
      return null;
    }
    return full.isCommon(fullWord) ? Pairing.START_OF_COMMON : Pairing.START;
  }

  /** Many names hold "Kings" and "Villa", so they do not stand for Kingfisher or Villafranca. */
  private static boolean isWordOfItsOwn(Name name, int word, Name full, int fullWord) {
    return name.kind(word) != WordKind.SHORTENED
        && name.bits(word) < Name.COINED_BITS
        && (full.generic() >>> fullWord & 1) == 0
        && full.bits(fullWord) > name.bits(word);
  }

  /**
   * Whether a word is a common one's first and last letters with some between, as "Hse" is, or a
   * start with an "s", as "Lancs" is.
   */
  private static boolean isContraction(Name name, int word, Name full, int fullWord, int prefix) {
    if (isWordOfItsOwn(name, word, full, fullWord)) {
      return false;
    }
    if (prefix > 3 && prefix == name.length(word) - 1 && name.last(word) == 's') {
      return true;
    }
    if ((name.kind(word) != WordKind.PLAIN && name.kind(word) != WordKind.SHORTENED)
        || !full.isCommon(fullWord)
        || name.last(word) != full.last(fullWord)) {
      return false;
    }
    for (int at = name.from(word) + prefix; at < name.to(word) - 1; at++) {
      if (name.kind(word) == WordKind.PLAIN && "aeiou".indexOf(name.text[at]) >= 0) {
        return false; // it can be spoken, as "Chester" beside "Chichester"
      }
    }
    int found = name.from(word);
    for (int at = full.from(fullWord); at < full.to(fullWord) && found < name.to(word); at++) {
      found += full.text[at] == name.text[found] ? 1 : 0;
    }
    return found == name.to(word);
  }

  private static boolean withinSlips(int slips, Name a, int i, Name b, int j) {
    return Spelling.withinSlips(slips, a.text, a.from(i), a.to(i), b.text, b.from(j), b.to(j));
  }

  private static int commonPrefix(Name a, int i, Name b, int j) {
    return Spelling.commonPrefix(a.text, a.from(i), a.to(i), b.text, b.from(j), b.to(j));
  }
}
