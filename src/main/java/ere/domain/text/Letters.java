package ere.domain.text;

import java.text.Normalizer;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Folds one character to plain lower-case Latin letters, where its script has such a spelling. */
final class Letters {
  /** The last lines give the Arabic, Persian and Urdu forms of heh, yeh, kaf and alef one each. */
  private static final String SPELLINGS =
      """
      ß ss,ẞ ss,æ ae,œ oe,ø o,đ d,ð d,þ th,ł l,ħ h,ı i,ŋ n,ŧ t,ə e,\
      α a,β v,γ g,δ d,ε e,ζ z,η i,θ th,ι i,κ k,λ l,μ m,ν n,ξ x,ο o,π p,ρ r,σ s,ς s,τ t,υ y,φ f,\
      χ ch,ψ ps,ω o,\
      а a,б b,в v,г g,д d,е e,ж zh,з z,и i,к k,л l,м m,н n,о o,п p,р r,с s,т t,у u,ф f,х h,ц ts,\
      ч ch,ш sh,щ sht,ъ a,ы y,ь ,э e,ю yu,я ya,є ye,і i,ґ g,ђ dj,ј j,љ lj,њ nj,ћ c,џ dz,ѕ dz,\
      \u0629 \u0647,\u06c1 \u0647,\u06be \u0647,\u06d5 \u0647,\u06c3 \u0647,\u0649 \u064a,\u06cc \u064a,\
      \u06d2 \u064a,\u06a9 \u0643,\u06aa \u0643,\u0671 \u0627,\u0640 ,\u0621\s""";

  private static final Map<Integer, String> SPELLED = spelled();

  /** Filled as characters are met. Threads that race write equal strings. */
  private static final @Nullable String[] FOLDED = new String[Character.MAX_VALUE + 1];

  private Letters() {}

  /** The folded letters; a space for what is neither letter nor digit; nothing for an accent. */
  static String fold(int point) {
    if (point >= FOLDED.length) {
      return compute(point);
    }
    String folded = FOLDED[point];
    if (folded == null) {
      folded = compute(point);
      FOLDED[point] = folded;
    }
    return folded;
  }

  /** Whether people write the character in Latin letters in more than one way, as ü, ø or х. */
  static boolean hasSeveralSpellings(int point) {
    return isGreekOrCyrillic(point) || "äöüåøæœđÄÖÜÅØÆŒĐ\u0308\u030a".indexOf(point) >= 0;
  }

  static boolean isGreekOrCyrillic(int point) {
    return point >= 0x370 && point < 0x530;
  }

  private static String compute(int point) {
    StringBuilder folded = new StringBuilder();
    String parts = Normalizer.normalize(Character.toString(point), Normalizer.Form.NFKD);
    boolean symbol = Character.getType(point) == Character.OTHER_SYMBOL;
    for (int part : parts.codePoints().map(Character::toLowerCase).toArray()) {
      int type = Character.getType(part);
      if (SPELLED.containsKey(part)) {
        folded.append(SPELLED.get(part));
      } else if (Character.isDigit(part)) {
        folded.append(Character.digit(part, 10));
      } else if (Character.isLetter(part) || isVowelOrTone(part, type)) {
        folded.appendCodePoint(part);
      } else if (type != Character.NON_SPACING_MARK && type != Character.FORMAT) {
        return " ";
      }
    }
    return symbol ? " " : folded.toString();
  }

  /** Marks tell words apart in most other scripts. Hebrew and Arabic mostly go without them. */
  private static boolean isVowelOrTone(int point, int type) {
    return point >= 0x370
        && (point < 0x590 || point >= 0x700)
        && (type == Character.NON_SPACING_MARK || type == Character.COMBINING_SPACING_MARK);
  }

  private static Map<Integer, String> spelled() {
    Map<Integer, String> spelled = new HashMap<>();
    for (String entry : SPELLINGS.split(",", -1)) {
      spelled.put(entry.codePointAt(0), entry.substring(2));
    }
    return spelled;
  }
}
