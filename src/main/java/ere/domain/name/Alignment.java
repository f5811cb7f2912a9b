package ere.domain.name;

import static java.lang.Integer.numberOfTrailingZeros;

import ere.domain.text.Spelling;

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

  /** For each paired word of {@code a}, its partner in {@code b}, or the first of its partners. */
  final byte[] partners;

  /** For each {@link Pairing}, the words of {@code a} that are paired in that way. */
  private final int[] byPairing = new int[Pairing.COUNT];

  /** How many words of either name are given as initials in the other. */
  int asInitials;

  /** Pairs the equal words, which is cheap. */
  Alignment(Name a, Name b) {
    this.a = a;
    this.b = b;
    restA = a.all();
    restB = b.all();
    partners = new byte[a.size()];
    for (int i = 0; i < a.size(); i++) {
      for (int rest = restB; rest != 0; rest &= rest - 1) {
        int j = numberOfTrailingZeros(rest);
        Pairing pairing = a.ids[i] == b.ids[j] ? Pairing.ofEqualIds(a, i, b, j) : null;
        if (pairing != null) {
          pair(1 << i, 1 << j, pairing);
          break;
        }
      }
    }
  }

  /** Pairs the words that are spaced, spelled or shortened differently. */
  void pairTheRest() {
    if (restA != 0 && restB != 0 && a.lettersKey(restA) == b.lettersKey(restB)) {
      pair(restA, restB, Pairing.EQUAL);
    } else if (Integer.bitCount(restA) + Integer.bitCount(restB) == 3 && isJoinedSlip()) {
      pair(restA, restB, Pairing.SLIP);
    }
    for (int pass = 0; pass < 2; pass++) {
      for (int left = restA; left != 0 && restB != 0; left &= left - 1) {
        int i = numberOfTrailingZeros(left);
        for (int right = restB; right != 0 && (restA >>> i & 1) != 0; right &= right - 1) {
          int j = numberOfTrailingZeros(right);
          if (pass == 0) {
            pairRuns(i, j);
          } else {
            pairWords(i, j);
          }
        }
      }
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

  private void pairWords(int i, int j) {
    Pairing pairing = Pairing.of(a, i, b, j);
    if (pairing != null) {
      asInitials += pairing == Pairing.INITIALS ? 1 : 0;
      pair(1 << i, 1 << j, pairing);
    }
  }

  /** Pairs runs of words that have the same letters, or a word with the run that it abbreviates. */
  private void pairRuns(int i, int j) {
    if (a.initial(i) != b.initial(j) || pairJoined(i, j)) {
      return;
    }
    int wordsB = spelledBy(a, i, b, j, restB);
    int wordsA = wordsB != 0 ? 1 << i : spelledBy(b, j, a, i, restA);
    if (wordsA != 0) {
      asInitials += Integer.bitCount(wordsB != 0 ? wordsB : wordsA);
      pair(wordsA, wordsB != 0 ? wordsB : 1 << j, Pairing.INITIALS);
    }
  }

  private boolean pairJoined(int i, int j) {
    int same =
        Spelling.commonPrefix(a.text, a.from(i), a.text.length, b.text, b.from(j), b.text.length);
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
          pair(wordsA, wordsB, Pairing.EQUAL);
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
    if (length < 2 || first + length - 1 > full.size() || (name.markers() >>> word & 1) != 0) {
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

  @SuppressWarnings("EnumOrdinal") // a pairing's position is its slot
  private void pair(int wordsA, int wordsB, Pairing pairing) {
    restA &= ~wordsA;
    restB &= ~wordsB;
    byPairing[pairing.ordinal()] |= wordsA;
    for (int rest = wordsA; rest != 0; rest &= rest - 1) {
      partners[numberOfTrailingZeros(rest)] = (byte) numberOfTrailingZeros(wordsB);
    }
  }

  /** The words of {@code a} that are paired in this way. */
  @SuppressWarnings("EnumOrdinal") // a pairing's position is its slot
  int paired(Pairing pairing) {
    return byPairing[pairing.ordinal()];
  }

  int pairedA() {
    return a.all() & ~restA;
  }

  /** Whether these paired words of {@code a} are in another order in {@code b}. */
  boolean isReordered(int words) {
    int previous = -1;
    for (int rest = words & pairedA(); rest != 0; rest &= rest - 1) {
      int partner = partners[numberOfTrailingZeros(rest)];
      if (partner < previous) {
        return true;
      }
      previous = partner;
    }
    return false;
  }
}
