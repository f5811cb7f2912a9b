package ere.domain.mention;

import ere.domain.text.Tokens;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

/**
 * Values that stand for no value: "N/A", "REDACTED", "Personne physique", "#REF!". All of a value
 * must be made of listed phrases, so "Various Artists Ltd" is a name.
 */
public final class Placeholders {
  private static final int MAX_CHARS = 120;
  private static final int MAX_PHRASE_WORDS = 6;
  private static final int START_LETTERS = 4;
  private static final int BITS_A_LETTER = 5;

  /** A legal form after "Redacted" makes a name of it, and is shorter than a remark. */
  private static final int MIN_REMARK_LETTERS = 5;

  /** As {@code placeholders.txt} explains them. Of a phrase's several roles, the last one holds. */
  private enum Role {
    WITH,
    CORE,
    OPENS
  }

  private static final Set<String> EXACT = new HashSet<>();
  private static final Set<String> EXACT_KEYS = new HashSet<>();
  private static final Set<String> ALONE = new HashSet<>();
  private static final Map<String, Role> PHRASES = new HashMap<>();

  /** The first letters of every entry, by which nearly all real values are passed at a glance. */
  private static final BitSet STARTS = new BitSet();

  static {
    for (ValueList.Entry entry : ValueList.read("placeholders.txt")) {
      String key = Tokens.of(entry.text()).joined("");
      switch (entry.label()) {
        case "exact" -> {
          EXACT.add(entry.text());
          EXACT_KEYS.add(key);
        }
        case "alone" -> ALONE.add(key);
        default -> {
          Role role = Role.valueOf(entry.label().toUpperCase(Locale.ROOT));
          Role other = PHRASES.get(key);
          PHRASES.put(key, other == null || other.compareTo(role) < 0 ? role : other);
        }
      }
      int lacking = Math.max(0, START_LETTERS - key.length());
      int start = start(key + "a".repeat(lacking));
      if (start >= 0 && lacking <= 1) {
        STARTS.set(start, start + (1 << (BITS_A_LETTER * lacking)));
      }
    }
    STARTS.set(start("xxxx"));
  }

  private Placeholders() {}

  /** Whether a text that is not blank says only that there is no value. */
  public static boolean is(String text) {
    int start = text.length() > MAX_CHARS ? -1 : start(text);
    if ((start >= 0 && !STARTS.get(start))
        || text.length() > MAX_CHARS
        || text.isBlank()
        || startsAsCode(text)) {
      return false;
    }
    Tokens tokens = Tokens.of(text);
    String key = tokens.joined("");
    return key.isEmpty()
        || (key.startsWith("xx") && key.replace("x", "").isEmpty())
        || ALONE.contains(key)
        || (EXACT_KEYS.contains(key)
            && EXACT.contains(text.strip().replace(" ", "").toLowerCase(Locale.ROOT)))
        || isMadeOfPhrases(tokens);
  }

  /** As post codes, NUTS codes and numbers do. */
  private static boolean startsAsCode(String text) {
    int at = 0;
    while (at < text.length() && at < START_LETTERS && Character.isLetter(text.charAt(at))) {
      at++;
    }
    return at < text.length() && Character.isDigit(text.charAt(at));
  }

  /** The first letters, packed; -1 if they are too few or need folding. */
  private static int start(String text) {
    int packed = 0;
    for (int i = 0, letters = 0; i < text.length(); i++) {
      char next = text.charAt(i);
      if (next >= 0x80 || next == '&' || (next >= '0' && next <= '9')) {
        break;
      }
      int letter = (next | 0x20) - 'a';
      if (letter >= 0 && letter <= 'z' - 'a') {
        packed = packed << BITS_A_LETTER | letter;
        if (++letters == START_LETTERS) {
          return packed;
        }
      }
    }
    return -1;
  }

  private static boolean isMadeOfPhrases(Tokens tokens) {
    boolean hasCore = false;
    int at = 0;
    while (at < tokens.size()) {
      Role role = null;
      int end = at + 1;
      String phrase = "";
      for (int last = at; last < Math.min(tokens.size(), at + MAX_PHRASE_WORDS); last++) {
        phrase = phrase.concat(tokens.word(last));
        Role listed = PHRASES.get(phrase);
        if (listed != null) {
          role = listed;
          end = last + 1;
        }
      }
      if (role == null && (at == 0 || !isSerial(tokens, at))) {
        return false;
      }
      if (role == Role.OPENS && isRemark(tokens, end)) {
        return true;
      }
      hasCore |= role == Role.CORE || role == Role.OPENS;
      at = end;
    }
    return hasCore;
  }

  /** As in "Natural person 17", "See annex B" or "Ver anexo II", and unlike "Diverse A/S". */
  private static boolean isSerial(Tokens tokens, int at) {
    String word = tokens.word(at);
    boolean initials = tokens.glued(at) && tokens.word(at - 1).matches("[a-z]");
    return (word.length() == 1 && !initials)
        || Character.isDigit(word.charAt(word.length() - 1))
        || word.chars().allMatch(letter -> "ivx".indexOf(letter) >= 0);
  }

  private static boolean isRemark(Tokens tokens, int from) {
    int letters = 0;
    for (int i = from; i < tokens.size(); i++) {
      letters += tokens.word(i).length();
    }
    return letters >= MIN_REMARK_LETTERS && tokens.afterBreak(from);
  }
}
