package ere.domain.name;

import ere.domain.text.Endings;
import ere.domain.text.Spelling;

/** Pairs off the words of two names: equal ones first, then those that are written differently. */
final class Alignment {
  /** Shorter words that are one letter apart are more often two words than a slip. */
  private static final int SLIP_LETTERS = 6;

  final Name a;
  final Name b;

  /** The words of each that found no partner. */
  int restA;

  int restB;

  /** The words of each whose partner is spelled differently, in a way that needs no support. */
  int variedA;

  /** The words of {@code a} whose partner may well be another word: "Pinhel" and "Pinhal". */
  int doubtfulA;

  /** The varied or doubtful words of {@code a} that are unlisted, and long enough for a slip. */
  int slippedA;

  /** Whether a word is the feminine of its partner. */
  boolean feminine;

  /** The words of {@code a} that are paired through an acronym. */
  int initialsA;

  /** Whether words that are in no list changed places. */
  boolean reordered;

  /** Whether any words did. */
  boolean moved;

  Alignment(Name a, Name b) {
    this.a = a;
    this.b = b;
    restA = a.all();
    restB = b.all();
    pairEqualWords();
    if (restA != 0 && restB != 0 && a.lettersKey(restA) == b.lettersKey(restB)) {
      restA = 0;
      restB = 0;
    }
    boolean twoScripts = a.has(Name.TRANSLITERATED) != b.has(Name.TRANSLITERATED);
    for (int i = 0; i < a.size() && restB != 0; i++) {
      for (int rest = restB; rest != 0 && (restA >>> i & 1) != 0; rest &= rest - 1) {
        int j = Integer.numberOfTrailingZeros(rest);
        if (twoScripts && isTransliteration(i, j)) {
          pair(1 << i, 1 << j);
          variedA |= 1 << i;
        } else if (a.initial(i) == b.initial(j)) {
          pairAlike(i, j);
        } else if (a.length(i) > 5 && isSlip(i, j)) {
          pair(1 << i, 1 << j);
          doubtfulA |= 1 << i;
          slippedA |= a.length(i) == b.length(j) ? 0 : 1 << i;
        }
      }
    }
  }

  private void pairEqualWords() {
    int previous = -1;
    int last = -1;
    for (int i = 0; i < a.size(); i++) {
      for (int rest = restB; rest != 0; rest &= rest - 1) {
        int j = Integer.numberOfTrailingZeros(rest);
        if (a.keys[i] == b.keys[j] && pairIfSame(i, j)) {
          if ((a.plain() >>> i & 1) != 0 || a.kind(i) == WordKind.NUMBER) {
            reordered |= j < previous;
            previous = j;
          }
          moved |= j < last;
          last = j;
          break;
        }
      }
    }
  }

  private boolean pairIfSame(int i, int j) {
    boolean same = a.length(i) == b.length(j) && commonPrefix(i, j) == a.length(i);
    if (!same) {
      boolean explained = a.respelled(i) || b.respelled(j);
      int shorter = Math.min(a.length(i), b.length(j));
      if (a.kind(i) == WordKind.NUMBER || shorter < (explained ? 2 : 5)) {
        return false;
      }
      if (!explained) {
        noteVariant(i, shorter > 6 || isListed(i, j));
        noteSlip(i, j);
      }
    }
    pair(1 << i, 1 << j);
    return true;
  }

  /** Tries the ways in which two words with one initial can stand for each other. */
  private void pairAlike(int i, int j) {
    int prefix = commonPrefix(i, j);
    int shorter = Math.min(a.length(i), b.length(j));
    if (prefix == shorter && pairCompound(i, j)) {
      return;
    }
    if (isExact(a, i) || isExact(b, j) || a.initial(i) < 0) {
      return;
    }
    boolean aShorter = a.length(i) == shorter;
    boolean listed = isListed(i, j);
    // "Municipal" is no spelling of "município": the one names a body, the other its works.
    boolean otherPart = a.kind(i) != b.kind(j) && (a.generic() >>> i & b.generic() >>> j & 1) != 0;
    if (!otherPart && (isSlip(i, j) || isInflection(i, j, prefix))) {
      boolean bothListed = (a.generic() >>> i & b.generic() >>> j & 1) != 0;
      boolean gendered = !listed && isFeminine(i, j, prefix);
      noteVariant(
          i, (listed && shorter > 4) || bothListed || (shorter > 6 && hasSupport(i) && !gendered));
      feminine |= gendered;
      if (!gendered) {
        noteSlip(i, j);
      }
      pair(1 << i, 1 << j);
    } else if (!pairInitials(i, j)
        && (prefix == shorter
            ? (aShorter ? isCutShort(a, i, b, j) : isCutShort(b, j, a, i))
            : (aShorter ? isContraction(a, i, b, j) : isContraction(b, j, a, i)))) {
      noteVariant(
          i,
          shorter > 2
              && prefix == shorter
              && (aShorter ? b.generic() >>> j & 1 : a.generic() >>> i & 1) != 0);
      if (shorter > 3 && (aShorter ? a.kind(i) : b.kind(j)) == WordKind.SHORTENED) {
        noteSlip(i, j);
      }
      pair(1 << i, 1 << j);
    }
  }

  private static boolean isExact(Name name, int word) {
    return name.kind(word) == WordKind.NUMBER || name.kind(word) == WordKind.MARKER;
  }

  private boolean isListed(int i, int j) {
    return ((a.generic() >>> i | b.generic() >>> j) & 1) != 0;
  }

  /** Whether another word that could identify the organisation is the same in both. */
  private boolean hasSupport(int i) {
    return a.kind(i) != WordKind.PLACE && (a.plain() & ~restA & ~doubtfulA & ~(1 << i)) != 0;
  }

  /** Francisco and Francisca García are two sole traders. */
  private boolean isFeminine(int i, int j, int prefix) {
    return prefix + 1 == Math.max(a.length(i), b.length(j))
        && (a.text[a.to(i) - 1] == 'a' || b.text[b.to(j) - 1] == 'a');
  }

  private boolean isSlip(int i, int j) {
    int shorter = Math.min(a.length(i), b.length(j));
    int longer = Math.max(a.length(i), b.length(j));
    return longer > 4
        && !isExact(a, i)
        && !isExact(b, j)
        && a.initial(i) > 0
        && Spelling.withinSlips(
            shorter > 9 && a.initial(i) == b.initial(j) ? 2 : 1,
            a.text,
            a.from(i),
            a.to(i),
            b.text,
            b.from(j),
            b.to(j));
  }

  /** People turn one Greek or Cyrillic word into Latin letters in many ways. */
  private boolean isTransliteration(int i, int j) {
    int shorter = Math.min(a.length(i), b.length(j));
    return shorter > 4
        && (a.respelled(i) || b.respelled(j))
        && !isExact(a, i)
        && !isExact(b, j)
        && Spelling.withinSlips(
            shorter > 7 ? 2 : 1, a.text, a.from(i), a.to(i), b.text, b.from(j), b.to(j))
        && a.skeletonKey(i) == b.skeletonKey(j);
  }

  /** One stem with two short endings, as "Generalna" and "Generalnej". */
  private boolean isInflection(int i, int j, int prefix) {
    // A shared last letter may belong to the endings, as the "i" of "-ia" and "-ions".
    for (int stem = prefix; stem >= Math.max(prefix - 1, 4); stem--) {
      if (Endings.isEnding(a.text, a.from(i) + stem, a.to(i))
          && Endings.isEnding(b.text, b.from(j) + stem, b.to(j))) {
        return true;
      }
    }
    return false;
  }

  /** Whether a word is there as the start of the other: "Univ", "Mat.", "J", or a cut-off end. */
  private static boolean isCutShort(Name name, int word, Name full, int fullWord) {
    return switch (name.kind(word)) {
      case SHORTENED, LETTER -> true;
      case PLAIN, GENERIC ->
          name.length(word) > 2
              && ((full.generic() >>> fullWord & 1) != 0 || (word == name.size() - 1 && word > 2));
      default -> false;
    };
  }

  /** Whether a word is a listed one's first and last letters with some between: "Hse", "Cté". */
  private static boolean isContraction(Name name, int word, Name full, int fullWord) {
    if ((name.plain() >>> word & full.generic() >>> fullWord & 1) == 0
        || name.length(word) > 4
        || name.text[name.to(word) - 1] != full.text[full.to(fullWord) - 1]) {
      return false;
    }
    int found = name.from(word);
    for (int at = full.from(fullWord); at < full.to(fullWord) && found < name.to(word); at++) {
      found += full.text[at] == name.text[found] ? 1 : 0;
    }
    return found == name.to(word);
  }

  /** "Daycare" and "Day Care". */
  private boolean pairCompound(int i, int j) {
    boolean aShorter = a.length(i) < b.length(j);
    int wordsA = (aShorter ? 3 : 1) << i;
    int wordsB = (aShorter ? 1 : 3) << j;
    if ((restA & wordsA) != wordsA
        || (restB & wordsB) != wordsB
        || a.lettersKey(wordsA) != b.lettersKey(wordsB)) {
      return false;
    }
    pair(wordsA, wordsB);
    return true;
  }

  private boolean pairInitials(int i, int j) {
    int wordsB = spelledBy(a, i, b, j, restB);
    int wordsA = wordsB != 0 ? 1 << i : spelledBy(b, j, a, i, restA);
    if (wordsA == 0) {
      return false;
    }
    pair(wordsA, wordsB != 0 ? wordsB : 1 << j);
    initialsA |= wordsA;
    return true;
  }

  /** The free words, from {@code first} on, whose initials are the word; or none. */
  private static int spelledBy(Name name, int word, Name full, int first, int free) {
    int length = name.length(word);
    if (length < 2 || first + length - 1 > full.size()) {
      return 0;
    }
    int next = first;
    for (int k = 0; k < length; k++) {
      byte letter = name.text[name.from(word) + k];
      if ((free >>> next & 1) != 0 && full.initial(next) == letter) {
        next++;
      } else if (length < 4
          || k == length - 1
          || next - first < k
          || !Acronyms.isParticle(letter)) {
        return 0;
      }
    }
    return ((1 << (next - first)) - 1) << first;
  }

  private int commonPrefix(int i, int j) {
    return Spelling.commonPrefix(a.text, a.from(i), a.to(i), b.text, b.from(j), b.to(j));
  }

  private void noteVariant(int i, boolean safe) {
    if (safe) {
      variedA |= 1 << i;
    } else {
      doubtfulA |= 1 << i;
    }
  }

  private void noteSlip(int i, int j) {
    if (!isListed(i, j) && Math.max(a.length(i), b.length(j)) >= SLIP_LETTERS) {
      slippedA |= 1 << i;
    }
  }

  private void pair(int wordsA, int wordsB) {
    restA &= ~wordsA;
    restB &= ~wordsB;
  }
}
