package ere.domain.name;

import ere.domain.compare.TermSink;
import ere.domain.text.Hashes;
import ere.domain.text.Longs;
import java.util.function.LongConsumer;

/** The keys by which the mentions that may match a name are found. */
final class NameKeys {
  /** A commoner word finds too many names to be worth looking up, and needs no more counting. */
  private static final int SEARCHED_BITS = 9;

  /** The most words of one name that the index files it under. */
  private static final int MAX_INDEXED_WORDS = 12;

  private static final int EDGE_LETTERS = 4;

  private NameKeys() {}

  /** Whether a store counts the word, and is searched for it. */
  private static boolean isCounted(Name name, int word) {
    return name.rarity(word) > 4 * SEARCHED_BITS && word < MAX_INDEXED_WORDS;
  }

  static void index(Name name, TermSink terms) {
    int searched = 0;
    for (int word = 0; word < name.size(); word++) {
      if (isCounted(name, word)) {
        terms.word(name.id(word));
        searched |= 1 << word;
      } else {
        terms.commonWord(name.id(word));
      }
    }
    terms.wholeName(name.wholeKey(), name.town);
    // These survive a slip or another spacing, after which two names may share no rare word.
    terms.key(starts(name));
    terms.key(name.lettersKey(name.all()));
    if (Integer.bitCount(searched) == 1) {
      int word = Integer.numberOfTrailingZeros(searched);
      if (name.length(word) > EDGE_LETTERS + 1) {
        terms.key(1 + Hashes.of(name.text, name.to(word) - EDGE_LETTERS, name.to(word)));
      }
    }
    if (name.size() > 1) {
      terms.key(opening(name));
    }
    if (name.size() > 2 && Integer.bitCount(searched) < 2) {
      terms.key(closing(name));
    }
    terms.key(name.literal);
    addKeysInTown(name, terms::key);
  }

  private static void addCounted(Name name, Longs keys) {
    for (int word = 0; word < name.size(); word++) {
      if (isCounted(name, word)) {
        keys.add(name.id(word));
      }
    }
  }

  /** What a {@code shares} rule looks for. */
  static void addBlockingKeys(Name name, Longs keys) {
    addCounted(name, keys);
    keys.add(name.wholeKey());
    keys.add(name.literal);
    keys.add(starts(name));
    keys.add(name.lettersKey(name.all()));
    if (name.size() <= 2) {
      keys.add(Hashes.combine(name.skeletonKey(0), name.skeletonKey(name.size() - 1)));
    }
    if (name.size() > 1) {
      keys.add(opening(name));
      keys.add(closing(name));
    }
    addKeysInTown(name, keys::add);
  }

  /** Two of those keys, which most names of one body share. */
  static boolean startAlike(Name one, Name other) {
    return one.literal == other.literal
        || (one.size() > 1 && other.size() > 1 && opening(one) == opening(other));
  }

  /** The first letters of each word but fillers, in any order. */
  private static long starts(Name name) {
    long starts = 0;
    int words = name.all() & ~name.words(WordKind.FILLER) & ~name.words(WordKind.TITLE);
    int most = Integer.bitCount(words) == 1 ? EDGE_LETTERS : EDGE_LETTERS - 1;
    for (int rest = words; rest != 0; rest &= rest - 1) {
      int word = Integer.numberOfTrailingZeros(rest);
      starts +=
          Hashes.of(
              name.text, name.from(word), name.from(word) + Math.min(name.length(word), most));
    }
    return starts;
  }

  /** Its first words, which stay when an office or a ledger's text is put after common ones. */
  private static long opening(Name name) {
    int first =
        name.size() > 2 && (name.kind(0) == WordKind.FILLER || name.kind(0) == WordKind.TITLE)
            ? 1
            : 0;
    return Hashes.combine(name.id(first), name.id(first + 1));
  }

  private static long closing(Name name) {
    return Hashes.combine(name.id(name.size() - 2), name.id(name.size() - 1));
  }

  private static void addKeysInTown(Name name, LongConsumer keys) {
    if (name.town == 0) {
      return;
    }
    // "Debreceni Egyetem" and "University of Debrecen" have no rare word, and no word spelled
    // alike.
    int body = name.all() & ~name.words(WordKind.PLACE);
    if (name.size() == 2 && Integer.bitCount(body) == 1) {
      keys.accept(Hashes.combine(name.id(Integer.numberOfTrailingZeros(body)), name.town));
    }
    addAcronymsInTown(name, keys);
  }

  /** The town, with the first two letters of the acronym that the name is or would have. */
  private static void addAcronymsInTown(Name name, LongConsumer keys) {
    int letters = 0;
    if (Acronyms.mayBeOne(name)) {
      letters = name.letter(0, 0) << Byte.SIZE | name.letter(0, 1);
      if (name.length(0) > 3 && Acronyms.isParticle(name.letter(0, 1))) {
        keys.accept(Hashes.combine(name.town, name.letter(0, 0) << Byte.SIZE | name.letter(0, 2)));
      }
    }
    byte[] initials = name.initials();
    for (int i = 0; i < initials.length && letters <= Byte.MAX_VALUE; i++) {
      letters = initials[i] >= 'a' ? letters << Byte.SIZE | initials[i] : letters;
    }
    keys.accept(Hashes.combine(name.town, letters));
  }
}
