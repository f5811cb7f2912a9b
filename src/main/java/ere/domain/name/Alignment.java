package ere.domain.name;

import static java.lang.Integer.numberOfTrailingZeros;

import ere.domain.text.Spelling;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToIntFunction;

/** Pairs off the words of two names: equal ones first, then those that are written differently. */
final class Alignment {
  /** The most words that are written as one: "Day Care" and "Daycare". */
  private static final int MAX_JOINED = 4;

  private static final int JOINED_SLIP_LETTERS = 8;

  final Name a;
  final Name b;

  /** The words of each that found no partner. */
  int restA;

  int restB;

  /** In the order of {@code a}'s words. */
  final List<Pair> pairs = new ArrayList<>(4);

  /** Words of {@code a} that stand for words of {@code b}: mostly one for one. */
  record Pair(int inA, int inB, Pairing how) {
    int firstInA() {
      return numberOfTrailingZeros(inA);
    }

    int firstInB() {
      return numberOfTrailingZeros(inB);
    }
  }

  /** The first name must {@link Name#precedes precede} the second. */
  Alignment(Name a, Name b) {
    this.a = a;
    this.b = b;
    restA = a.all();
    restB = b.all();
    pairEqualWords();
    if ((restA | restB) == 0) {
      return;
    }
    Pairing acronym = a.literal == b.literal ? null : Acronyms.fit(this);
    if (acronym != null) {
      pairAcronym(acronym);
    } else {
      pairTheRest();
    }
  }

  private void pairEqualWords() {
    for (int i = 0; i < a.size(); i++) {
      int id = a.id(i);
      for (int rest = restB; rest != 0; rest &= rest - 1) {
        int j = numberOfTrailingZeros(rest);
        Pairing pairing = id == b.id(j) ? Resemblance.ofEqualIds(a, i, b, j) : null;
        if (pairing != null) {
          pair(1 << i, 1 << j, pairing);
          break;
        }
      }
    }
  }

  /** The acronym stands for all words of the other name but its fillers. */
  private void pairAcronym(Pairing how) {
    int stated = how == Pairing.STATED_ACRONYM ? pairs.remove(0).inB() : 0;

    pair(1, stated | (restB & ~b.fillers()), how);
  }

  /** Pairs the words that are spaced, spelled or shortened differently. */
  private void pairTheRest() {
    pairRuns();
    if (a.literal == b.literal) {
      pairAsOne();
    } else if (restA != 0
        && restB != 0
        && a.initial(numberOfTrailingZeros(restA)) == b.initial(numberOfTrailingZeros(restB))
        && a.lettersKey(restA) == b.lettersKey(restB)) {
      pair(restA, restB, Pairing.SPACED);
    }
    if (Integer.bitCount(restA) + Integer.bitCount(restB) == 3 && isJoinedSlip()) {
      pair(restA, restB, Pairing.SLIP_IN_LONG);
    }
    pairWords();
    // Initials that are all that two names share are no more than an acronym.
    if (pairs.size() == 1 && pairs.get(0).how() == Pairing.INITIALS) {
      Pair only = pairs.get(0);
      int letters = Math.min(a.letters(only.inA()), b.letters(only.inB()));
      pairs.set(0, new Pair(only.inA(), only.inB(), Acronyms.ofLength(letters)));
    }
  }

  /** The words of {@code b} that are left, and that start with this letter. */
  private int startingWith(byte initial) {
    int found = 0;
    for (int rest = restB; rest != 0; rest &= rest - 1) {
      found |= b.initial(numberOfTrailingZeros(rest)) == initial ? rest & -rest : 0;
    }
    return found;
  }

  /** No reading of their words may part two names of the same letters. */
  private void pairAsOne() {
    if (restA != 0 && restB != 0) {
      pair(restA, restB, Pairing.SPACED);
    } else if ((restA | restB) != 0) {
      pairs.clear();

      pair(a.all(), b.all(), Pairing.SPACED);
    }
  }

  /** Whether the rest is two words in one name, and one word with a slip in the other. */
  private boolean isJoinedSlip() {
    if (restA == 0 || restB == 0 || ((restA & a.markers()) | (restB & b.markers())) != 0) {
      return false;
    }
    int fromA = a.from(numberOfTrailingZeros(restA));
    int fromB = b.from(numberOfTrailingZeros(restB));
    int toA = a.to(numberOfTrailingZeros(Integer.highestOneBit(restA)));
    int toB = b.to(numberOfTrailingZeros(Integer.highestOneBit(restB)));
    return toA - fromA >= JOINED_SLIP_LETTERS
        && Spelling.withinSlips(1, a.text, fromA, toA, b.text, fromB, toB);
  }

  private void pairWords() {
    // Only a word of another script or language can differ at both ends.
    boolean foreign = a.has(Name.TRANSLITERATED) != b.has(Name.TRANSLITERATED) || isTranslated();
    for (int left = restA; left != 0; left &= left - 1) {
      int i = numberOfTrailingZeros(left);
      byte initial = a.initial(i);
      byte last = a.last(i);
      for (int right = restB; right != 0; right &= right - 1) {
        int j = numberOfTrailingZeros(right);
        boolean possible = foreign || initial == b.initial(j) || last == b.last(j);
        Pairing pairing = possible ? Resemblance.of(a, i, b, j) : null;
        if (pairing != null && isBorneOut(pairing, i, j)) {
          pair(1 << i, 1 << j, pairing);
          break;
        }
      }
    }
  }

  /** Some likenesses are so easily found that the other words must support them. */
  private boolean isBorneOut(Pairing pairing, int i, int j) {
    return switch (pairing) {
      // Within a company's name a letter numbers it, as in "Fund C".
      case INITIAL ->
          !(i > 0 && areCompanies())
              && Integer.bitCount(~restA & ((1 << i) - 1))
                  == Integer.bitCount(~restB & ((1 << j) - 1));
      case RELATIVE -> isTranslated();
      default -> true;
    };
  }

  /** Pairs runs of words that have the same letters, or a word with the run that it abbreviates. */
  private void pairRuns() {
    for (int left = restA; left != 0; left &= left - 1) {
      int i = numberOfTrailingZeros(left);
      for (int right = startingWith(a.initial(i));
          right != 0 && (restA >>> i & 1) != 0;
          right &= right - 1) {
        int j = numberOfTrailingZeros(right);
        if (!pairJoined(i, j)) {
          pairInitials(i, j);
        }
      }
    }
  }

  private void pairInitials(int i, int j) {
    int wordsB = spelledBy(a, i, b, j, restB);
    int wordsA = wordsB != 0 ? 1 << i : spelledBy(b, j, a, i, restA);
    if (wordsA != 0) {

      pair(wordsA, wordsB != 0 ? wordsB : 1 << j, Pairing.INITIALS);
    }
  }

  private boolean pairJoined(int i, int j) {
    int same =
        Spelling.commonPrefix(
            a.text, a.from(i), a.from(a.size()), b.text, b.from(j), b.from(b.size()));
    for (int lastA = i, lastB = j; lastA - i + lastB - j < MAX_JOINED; ) {
      int lettersA = a.to(lastA) - a.from(i);
      int lettersB = b.to(lastB) - b.from(j);
      if (Math.max(lettersA, lettersB) > same) {
        return false;
      }
      if (lettersA == lettersB) {
        int wordsA = (2 << lastA) - (1 << i);
        int wordsB = (2 << lastB) - (1 << j);
        boolean joined = a.lettersKey(wordsA) == b.lettersKey(wordsB);
        if (joined) {
          pair(wordsA, wordsB, Pairing.SPACED);
        }
        return joined;
      }
      if ((lettersA < lettersB ? restA >>> ++lastA & 1 : restB >>> ++lastB & 1) == 0) {
        return false;
      }
    }
    return false;
  }

  /** The free words, from {@code first} on, whose initials are the word; or none. */
  private static int spelledBy(Name name, int word, Name full, int first, int free) {
    int length = name.length(word);
    if (length < 2
        || first + length - 1 > full.size()
        || ((name.markers() | name.words(WordKind.TITLE)) >>> word & 1) != 0) {
      return 0;
    }
    int next = first;
    for (int k = 0; k < length; k++) {
      byte letter = name.letter(word, k);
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

  private void pair(int wordsA, int wordsB, Pairing pairing) {
    restA &= ~wordsA;
    restB &= ~wordsB;
    int at = pairs.size();
    while (at > 0 && pairs.get(at - 1).firstInA() > numberOfTrailingZeros(wordsA)) {
      at--;
    }
    pairs.add(at, new Pair(wordsA, wordsB, pairing));
  }

  /** How rare a pair's words are. A slip is no rarer than the word that was meant. */
  int bits(Pair pair) {
    return Math.min(a.rarest(pair.inA()), b.rarest(pair.inB()));
  }

  int[] bitsOfPairs() {
    int[] bits = new int[pairs.size()];
    for (int i = 0; i < bits.length; i++) {
      bits[i] = bits(pairs.get(i));
    }
    return bits;
  }

  boolean areCompanies() {
    return a.isBusiness() && b.isBusiness();
  }

  boolean isTranslated() {
    return has(Pairing.TRANSLATION);
  }

  boolean has(Pairing how) {
    for (int i = 0; i < pairs.size(); i++) {
      if (pairs.get(i).how() == how) {
        return true;
      }
    }
    return false;
  }

  boolean differInPrepositions() {
    return a.particles != b.particles && a.particles != 0 && b.particles != 0;
  }

  /** Whether one of the two names ends in the middle of a word of the other. */
  boolean isCutOff(boolean ofA) {
    for (int i = 0; i < pairs.size(); i++) {
      Pair pair = pairs.get(i);
      if (pair.how() == Pairing.CUT_OFF
          && (ofA ? pair.firstInA() == a.size() - 1 : pair.firstInB() == b.size() - 1)) {
        return true;
      }
    }
    return false;
  }

  /** Whether the pairs are in another order in each name, leaving out those with these words. */
  boolean isReordered(ToIntFunction<Name> leftOut) {
    int outA = leftOut.applyAsInt(a);
    int outB = leftOut.applyAsInt(b);
    int previous = -1;
    for (int i = 0; i < pairs.size(); i++) {
      Pair pair = pairs.get(i);
      if ((pair.inA() & outA) == 0 && (pair.inB() & outB) == 0) {
        if (pair.firstInB() < previous) {
          return true;
        }
        previous = pair.firstInB();
      }
    }
    return false;
  }

  /** The rarity of the rarest pair. */
  int rarest() {
    int bits = 0;
    for (int i = 0; i < pairs.size(); i++) {
      bits = Math.max(bits, bits(pairs.get(i)));
    }
    return bits;
  }

  boolean isOfATown(Pair pair) {
    return ((pair.inA() & a.words(WordKind.PLACE)) | (pair.inB() & b.words(WordKind.PLACE))) != 0;
  }
}
