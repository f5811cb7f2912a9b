package ere.domain.name;

import ere.domain.text.Endings;
import ere.domain.text.Spelling;
import org.jspecify.annotations.Nullable;

/** The ways in which a word of one name can stand for a word of another. */
enum Pairing {
  /** Also "Müller" and "Mueller", or "Day Care" and "Daycare". */
  EQUAL,
  /** Listed as meaning the same: "Krankenhaus" and "hospital", "Mairie" and "Ville". */
  TRANSLATION,
  /** A letter added, dropped, replaced or moved; two in a long word. */
  SLIP,
  /** One stem: "Generalna" and "Generalnej", "Biomechanik" and "Biomechanics". */
  ENDING,
  /** "Univ." and "University", "Hse" and "House". */
  ABBREVIATION,
  /** "FT" and "Foundation Trust". */
  INITIALS;

  static final int COUNT = values().length;

  /** Two words that start with so many sounds in common are taken for relatives. */
  private static final int STEM_SOUNDS = 6;

  /** A shorter name is in no danger of being cut off by the width of a column. */
  private static final int CUT_OFF_LETTERS = 18;

  /** Ids are short, so the words themselves must bear out that they are equal. */
  static @Nullable Pairing ofEqualIds(Name a, int i, Name b, int j) {
    if (a.length(i) == b.length(j) && commonPrefix(a, i, b, j) == a.length(i)) {
      return EQUAL;
    }
    boolean explained = a.is(i, Name.RESPELLED) || b.is(j, Name.RESPELLED);
    boolean soundAlike =
        Math.min(a.length(i), b.length(j)) >= (explained ? 2 : 5)
            && Spelling.soundKey(a.text, a.from(i), a.to(i))
                == Spelling.soundKey(b.text, b.from(j), b.to(j));
    if (a.is(i, Name.TRANSLATABLE) && b.is(j, Name.TRANSLATABLE)) {
      return soundAlike && explained ? EQUAL : TRANSLATION;
    }
    if (!soundAlike || isFixed(a, i)) {
      return null;
    }
    return explained ? EQUAL : SLIP;
  }

  /** How two words that are not equal stand for each other, if they do. */
  static @Nullable Pairing of(Name a, int i, Name b, int j) {
    if (a.length(i) > b.length(j)) {
      return of(b, j, a, i);
    }
    // Words that are listed apart are two words, however alike: "município" and "municipal".
    boolean distinct =
        (a.is(i, Name.TRANSLATABLE) && b.is(j, Name.TRANSLATABLE))
            || (a.kind(i) != b.kind(j) && (a.generic() >>> i & b.generic() >>> j & 1) != 0);
    if (a.initial(i) < 0 || distinct || isFixed(a, i) || isFixed(b, j)) {
      return null;
    }
    if (a.has(Name.TRANSLITERATED) != b.has(Name.TRANSLITERATED) && isTransliteration(a, i, b, j)) {
      return TRANSLATION;
    }
    int prefix = commonPrefix(a, i, b, j);
    if (isInflection(a, i, b, j, prefix)) {
      return ENDING;
    }
    if (isSlip(a, i, b, j, prefix)) {
      return SLIP;
    }
    if (prefix == a.length(i)
        ? isCutShort(a, i, b, j)
        : prefix > 0 && isContraction(a, i, b, j, prefix)) {
      return a.length(i) == 1 ? INITIALS : ABBREVIATION;
    }
    boolean ordinary = (a.languages & b.languages) == 0 || isCommon(a, i) || isCommon(b, j);
    return ordinary && isRelative(a, i, b, j) ? ENDING : null;
  }

  private static boolean isFixed(Name name, int word) {
    int fixed = name.words(WordKind.NUMBER) | name.words(WordKind.CODE);
    return ((fixed | name.words(WordKind.MARKER)) >>> word & 1) != 0;
  }

  private static boolean isSlip(Name a, int i, Name b, int j, int prefix) {
    return b.length(j) > (prefix > 0 ? 4 : 5)
        && withinSlips(a.length(i) > 8 && prefix > 0 ? 2 : 1, a, i, b, j);
  }

  /** People turn one Greek or Cyrillic word into Latin letters in many ways. */
  private static boolean isTransliteration(Name a, int i, Name b, int j) {
    return a.length(i) > 4
        && (a.is(i, Name.RESPELLED) || b.is(j, Name.RESPELLED))
        && withinSlips(a.length(i) > 6 ? 2 : 1, a, i, b, j)
        && a.skeletonKey(i) == b.skeletonKey(j);
  }

  private static boolean isInflection(Name a, int i, Name b, int j, int prefix) {
    int shortest = a.length(i) == b.length(j) && (isCommon(a, i) || isCommon(b, j)) ? 3 : 4;
    // A shared last letter may belong to the endings, as the "i" of "-ia" and "-ions".
    for (int stem = prefix; stem >= Math.max(prefix - 1, shortest); stem--) {
      if (Endings.isEnding(a.text, a.from(i) + stem, a.to(i))
          && Endings.isEnding(b.text, b.from(j) + stem, b.to(j))) {
        return true;
      }
    }
    return false;
  }

  /**
   * The same sounds up to a last few letters: "Fyzika" and "physics", "Informatik" and
   * "informatique".
   */
  private static boolean isRelative(Name a, int i, Name b, int j) {
    int stem = Math.max(STEM_SOUNDS, b.length(j) - Endings.MAX_LENGTH);
    return a.length(i) >= STEM_SOUNDS
        && Spelling.commonSounds(a.text, a.from(i), a.to(i), b.text, b.from(j), b.to(j)) >= stem;
  }

  /** Whether a word is there as the start of the other: "Univ", "Mat.", "J", or a cut-off end. */
  private static boolean isCutShort(Name name, int word, Name full, int fullWord) {
    return switch (name.kind(word)) {
      case SHORTENED, LETTER -> true;
      case BODY, PLACE, PERSONAL -> false;
      default ->
          (word == name.size() - 1 && word > 1 && name.text.length >= CUT_OFF_LETTERS)
              || (!isWordOfItsOwn(name, word, full, fullWord)
                  && isLongEnough(name, word, full, fullWord));
    };
  }

  private static boolean isLongEnough(Name name, int word, Name full, int fullWord) {
    int length = name.length(word);
    return (length > 2 && (isCommon(full, fullWord) || (word > 0 && name.size() > 2)))
        || (length > 3 && (name.size() > 2 || full.length(fullWord) - length < 3));
  }

  /** Many names hold "Kings" and "Villa", so they do not stand for Kingfisher or Villafranca. */
  private static boolean isWordOfItsOwn(Name name, int word, Name full, int fullWord) {
    return name.kind(word) != WordKind.SHORTENED
        && name.rarity(word) < 4 * NamePair.COINED_BITS
        && (full.generic() >>> fullWord & 1) == 0
        && full.rarity(fullWord) > name.rarity(word);
  }

  /**
   * Whether a word is a common one's first and last letters with some between, as "Hse" is, or a
   * start with an "s", as "Lancs" is.
   */
  private static boolean isContraction(Name name, int word, Name full, int fullWord, int prefix) {
    if (isWordOfItsOwn(name, word, full, fullWord)) {
      return false;
    }
    if (prefix > 3 && prefix == name.length(word) - 1 && name.text[name.to(word) - 1] == 's') {
      return name.size() > 2;
    }
    if ((name.kind(word) != WordKind.PLAIN && name.kind(word) != WordKind.SHORTENED)
        || !isCommon(full, fullWord)
        || name.text[name.to(word) - 1] != full.text[full.to(fullWord) - 1]) {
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

  private static boolean isCommon(Name name, int word) {
    return name.rarity(word) < 4 * NamePair.RARE_BITS && name.kind(word) != WordKind.PERSONAL;
  }

  private static boolean withinSlips(int slips, Name a, int i, Name b, int j) {
    return Spelling.withinSlips(slips, a.text, a.from(i), a.to(i), b.text, b.from(j), b.to(j));
  }

  private static int commonPrefix(Name a, int i, Name b, int j) {
    return Spelling.commonPrefix(a.text, a.from(i), a.to(i), b.text, b.from(j), b.to(j));
  }
}
