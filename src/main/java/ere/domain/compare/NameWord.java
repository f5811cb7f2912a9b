package ere.domain.compare;

import static java.nio.charset.StandardCharsets.UTF_8;

import ere.domain.mention.ValueList;
import ere.domain.text.JaroWinkler;
import ere.domain.text.Scripts;
import ere.domain.text.Spelling;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * A word of a person's name.
 *
 * @param text folded, in its own script unless that is Greek or Cyrillic
 * @param latin the same in Latin letters
 */
record NameWord(String text, String latin) {
  /** Shorter names that are a letter apart are two names more often than a slip. */
  private static final int SLIP_LETTERS = 5;

  private static final int LONG_LETTERS = 7;
  private static final String VOWELS = "aeiouy";
  private static final Set<String> FEMININE_ENDINGS = Set.of("a", "ne", "le", "ina", "ine", "ette");

  private static final Pattern LAST_A = Pattern.compile("a?h$|a$");
  private static final Pattern UNWRITTEN = Pattern.compile("[aeiouywh]|(.)(?=\\1)");

  /** For each listed given name, the names that it is a form of. */
  private static final Map<String, Set<String>> FORMS = new HashMap<>();

  /** For each woman's name, the man's that it looks like. */
  private static final Map<String, String> COUNTERPARTS = new HashMap<>();

  /** A keyboard's rows, each padded to one length. */
  private static final String KEYS = "qwertyuiop  asdfghjkl   zxcvbnm";

  private static final int KEYS_A_ROW = 12;

  static {
    for (ValueList.Entry name : ValueList.read("given-names.txt")) {
      if (name.section().equals("counterparts")) {
        COUNTERPARTS.put(name.text(), name.label());
      } else {
        FORMS.computeIfAbsent(name.text(), any -> new HashSet<>()).add(name.label());
        FORMS.computeIfAbsent(name.label(), any -> new HashSet<>()).add(name.label());
      }
    }
  }

  static NameWord of(String text) {
    String latin = Scripts.latin(text);
    return new NameWord(text, latin.isEmpty() ? text : latin);
  }

  private boolean isLatin() {
    return text.equals(latin);
  }

  /** Hebrew and Arabic, which leave most vowels out. */
  private boolean lacksVowels() {
    return text.charAt(0) >= 0x590 && text.charAt(0) < 0x700;
  }

  /** A hash that its usual spellings share. */
  long sound() {
    String spelled =
        latin.replace("x", "ks").replace("shch", "sht").replace("ye", "e").replace("sch", "sh");
    byte[] letters = spelled.getBytes(UTF_8);
    return Spelling.soundKey(letters, 0, letters.length - (latin.endsWith("ah") ? 1 : 0));
  }

  /** What is left of it in a script without vowels. A last "a" tells Samira from Samir. */
  String consonants() {
    String letters =
        LAST_A
            .matcher(latin)
            .replaceFirst("A")
            .replace('c', 'k')
            .replace('q', 'k')
            .replace('p', 'f');
    return UNWRITTEN.matcher(letters).replaceAll("");
  }

  /** Within one other script, two words that sound alike are two words. */
  boolean isSameAs(NameWord other) {
    if (text.equals(other.text) || !(isLatin() || other.isLatin())) {
      return text.equals(other.text);
    }
    if (lacksVowels() || other.lacksVowels()) {
      return consonants().equals(other.consonants());
    }
    return sound() == other.sound() && latin.endsWith("ee") == other.latin.endsWith("ee");
  }

  boolean isInitialOf(NameWord other) {
    return isLatin() && latin.length() == 1 && other.latin.startsWith(latin);
  }

  boolean isCounterpartOf(NameWord other) {
    return FORMS.getOrDefault(other.latin, Set.of()).contains(COUNTERPARTS.getOrDefault(latin, ""));
  }

  /**
   * Whether two given names are forms of one, or one is the other with a slip. Those of siblings
   * often differ only in their first or last letters, or in one consonant.
   */
  boolean isFormOf(NameWord other) {
    Set<String> own = FORMS.get(latin);
    Set<String> theirs = FORMS.get(other.latin);
    if (own != null && theirs != null) {
      // Molly and Polly are both Mary, and may be sisters.
      return own.contains(other.latin)
          || theirs.contains(latin)
          || (latin.charAt(0) == other.latin.charAt(0) && !Collections.disjoint(own, theirs));
    }
    byte[] a = latin.getBytes(UTF_8);
    byte[] b = other.latin.getBytes(UTF_8);
    int letters = Math.max(a.length, b.length);
    if (!(isLatin() || other.isLatin())
        || letters < SLIP_LETTERS - 1
        || !Spelling.withinSlips(1, a, 0, a.length, b, 0, b.length)) {
      return false;
    }
    boolean listed = own != null || theirs != null;
    boolean inside = a[0] == b[0] && a[a.length - 1] == b[b.length - 1] && letters >= SLIP_LETTERS;
    int at = Arrays.mismatch(a, b);
    if (a.length != b.length) {
      return inside
          ? (listed || letters > SLIP_LETTERS)
          : (isPluralOf(other) || other.isPluralOf(this));
    }
    if (at < 0 || Math.min(a[at], b[at]) <= '9') {
      return true;
    }
    boolean ofFingers = areNeighbours(a[at], b[at]) || (at + 1 < letters && a[at + 1] != b[at + 1]);
    if (ofFingers) {
      return at > 0 && (listed || inside || letters >= LONG_LETTERS);
    }
    return listed && inside && VOWELS.indexOf(a[at]) >= 0 && VOWELS.indexOf(b[at]) >= 0;
  }

  /**
   * Whether they are two given names of a family that is written first: both listed, or one stem
   * with a man's and a woman's ending.
   */
  boolean isSiblingOf(NameWord other) {
    if (isSameAs(other) || isFormOf(other)) {
      return false;
    }
    return (FORMS.containsKey(latin) && FORMS.containsKey(other.latin))
        || isFeminineOf(other)
        || other.isFeminineOf(this);
  }

  private boolean isFeminineOf(NameWord other) {
    String stem =
        other.latin.endsWith("o")
            ? other.latin.substring(0, other.latin.length() - 1)
            : other.latin;
    return latin.startsWith(stem) && FEMININE_ENDINGS.contains(latin.substring(stem.length()));
  }

  /** "Williams" for William, unlike Lucas beside Luca. */
  private boolean isPluralOf(NameWord other) {
    return latin.equals(other.latin + "s") && VOWELS.indexOf(latin.charAt(latin.length() - 2)) < 0;
  }

  private static boolean areNeighbours(byte key, byte other) {
    int apart = Math.abs(KEYS.indexOf(key) - KEYS.indexOf(other));
    return apart == 1 || Math.abs(apart - KEYS_A_ROW) <= 1;
  }

  double similarity(NameWord other) {
    return isLatin() || other.isLatin()
        ? JaroWinkler.similarity(latin.getBytes(UTF_8), other.latin.getBytes(UTF_8))
        : 0;
  }
}
