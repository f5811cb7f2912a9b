package ere.domain.text;

import java.util.Arrays;
import java.util.Locale;
import org.apache.commons.text.StringEscapeUtils;

/** A text as folded words, each with what the punctuation around it said. */
public final class Tokens {
  /** Characters past this many are not read. */
  public static final int MAX_CHARS = 1_000;

  private static final int GLUED = 1;
  private static final int BREAK = 2;
  private static final int DOTTED = 4;
  private static final int RESPELLED = 8;
  private static final int BRACKETED = 16;
  private static final int SPLIT = 32;

  private String[] words = new String[8];
  private byte[] flags = new byte[8];
  private int size;
  private boolean transliterated;

  private Tokens() {}

  public static Tokens of(String raw) {
    String text = unescaped(raw.length() > MAX_CHARS ? raw.substring(0, MAX_CHARS) : raw);
    Tokens tokens = new Tokens();
    char[] chars = text.toCharArray();
    StringBuilder word = new StringBuilder(24);
    int pending = 0;
    for (int i = 0; i < text.length(); ) {
      int end = word.isEmpty() ? plainWordEnd(chars, i) : i;
      if (end > i) {
        tokens.add(new String(chars, i, end - i), pending);
        pending = 0;
        i = end + 1;
        continue;
      }
      int point = text.codePointAt(i);
      i += Character.charCount(point);
      if ((point >= 'a' && point <= 'z') || (point >= '0' && point <= '9')) {
        word.append((char) point);
      } else if (point >= 'A' && point <= 'Z') {
        word.append((char) (point + ('a' - 'A')));
      } else if (point >= 0x80 && !isApostrophe(point) && !Letters.fold(point).equals(" ")) {
        pending |= Letters.hasSeveralSpellings(point) ? RESPELLED : 0;
        tokens.transliterated |= Letters.isGreekOrCyrillic(point);
        appendFolded(word, point);
      } else if (isSign(point, word, text, i)) {
        word.append((char) point);
      } else if (!isApostrophe(point) || word.isEmpty() || !isPossessive(text, i)) {
        if (!word.isEmpty()) {
          tokens.add(word.toString(), pending | (point == '.' ? DOTTED : 0));
          word.setLength(0);
          pending = GLUED;
        }
        if (point == '&' || point == '+') {
          tokens.add("and", 0);
          pending = 0;
        } else {
          pending = afterPunctuation(pending, point, i < text.length() ? text.charAt(i) : ' ');
        }
      }
    }
    if (!word.isEmpty()) {
      tokens.add(word.toString(), pending);
    }
    return tokens;
  }

  /**
   * Most words are ASCII letters and digits up to a space or the end. Such a one is put in lower
   * case where it stands; any other is given as empty.
   */
  private static int plainWordEnd(char[] chars, int from) {
    for (int at = from; at < chars.length; at++) {
      char next = chars[at];
      if ((char) ((next | 0x20) - 'a') <= 'z' - 'a' || (next >= '0' && next <= '9')) {
        chars[at] = (char) (next | 0x20);
      } else {
        return next == ' ' ? at : from;
      }
    }
    return chars.length;
  }

  /** How many a folded word has. */
  public static int digits(String word) {
    int digits = 0;
    for (int i = 0; i < word.length(); i++) {
      digits += word.charAt(i) <= '9' ? 1 : 0;
    }
    return digits;
  }

  public static int leadingDigits(String word) {
    int digits = 0;
    while (digits < word.length() && word.charAt(digits) <= '9') {
      digits++;
    }
    return digits;
  }

  private static void appendFolded(StringBuilder word, int point) {
    String folded = Letters.fold(point);
    int last = word.length() - 1;
    boolean ordinalSign = (point == 'º' || point == 'ª') && last >= 0 && word.charAt(last) <= '9';
    if (point >= 0x370 && point < 0x400) {
      GreekDigraphs.append(word, folded);
    } else if (!ordinalSign) {
      word.append(folded);
    }
  }

  private static int afterPunctuation(int pending, int point, char next) {
    boolean spaced = (pending & GLUED) == 0 || next == ' ';
    return switch (point) {
      case '(', '[' -> BREAK | BRACKETED;
      case '/' -> spaced ? BREAK | (next == ' ' ? 0 : BRACKETED) : pending;
      case ',', ';', ':', ')', ']', '|', '–', '—' -> BREAK;
      case '-' -> spaced ? BREAK : pending;
      case '.', '\'', '’' -> pending;
      default -> pending & ~GLUED;
    };
  }

  /** The sign of "A+", "C++" or "C#" is part of the word, unlike the "and" of "B+B" or "B+ B". */
  private static boolean isSign(int point, StringBuilder word, String text, int next) {
    if ((point != '+' && point != '#') || (word.length() != 1 && word.indexOf("+") != 1)) {
      return false;
    }
    String after = text.substring(next, Math.min(text.length(), next + 3));
    return after.isEmpty()
        || after.charAt(0) == '+'
        || (after.length() == 3 && after.charAt(0) == ' ' && Character.isLetter(after.charAt(2)));
  }

  private static boolean isApostrophe(int point) {
    return point == '\'' || point == '’' || point == '`' || point == '´' || point == 'ʼ';
  }

  private static boolean isPossessive(String text, int at) {
    return at < text.length()
        && (text.charAt(at) | 0x20) == 's'
        && (at + 1 == text.length() || !Character.isLetter(text.charAt(at + 1)));
  }

  private static String unescaped(String text) {
    int ampersand = text.indexOf('&');
    if (ampersand < 0 || text.indexOf(';', ampersand) < 0) {
      return text;
    }
    // Upper-cased and twice-escaped exports are common, and HTML 4 has no name for the apostrophe.
    String plain = text.toLowerCase(Locale.ROOT).replace("&amp;", "&").replace("&amp;", "&");
    try {
      return plain.indexOf(';') < 0
          ? plain
          : StringEscapeUtils.unescapeHtml4(plain.replace("&apos;", "'"));
    } catch (IllegalArgumentException noSuchCharacter) {
      return plain;
    }
  }

  private void add(String word, int flag) {
    if (size == words.length) {
      words = Arrays.copyOf(words, 2 * size);
      flags = Arrays.copyOf(flags, 2 * size);
    }
    words[size] = word;
    flags[size++] = (byte) flag;
  }

  public int size() {
    return size;
  }

  public String word(int i) {
    return words[i];
  }

  public void replace(int i, String word) {
    words[i] = word;
  }

  /** Makes two words of one, the second starting at this letter. */
  public void split(int i, int at) {
    String word = words[i];
    add(word, 0);
    System.arraycopy(words, i, words, i + 1, size - 1 - i);
    System.arraycopy(flags, i, flags, i + 1, size - 1 - i);
    words[i] = word.substring(0, at);
    words[i + 1] = word.substring(at);
    flags[i + 1] = (byte) (GLUED | SPLIT | (flags[i] & (DOTTED | RESPELLED)));
    flags[i] &= ~DOTTED;
  }

  /** Makes one word of those from one token up to another. */
  public void join(int from, int to) {
    words[from] = joined("", from, to);
    flags[from] &= ~DOTTED;
    System.arraycopy(words, to, words, from + 1, size - to);
    System.arraycopy(flags, to, flags, from + 1, size - to);
    size -= to - from - 1;
  }

  public boolean contains(String word) {
    return Arrays.asList(words).subList(0, size).contains(word);
  }

  /** No space parts it from the word before, as in "S.A" or "Nord-Est". */
  public boolean glued(int i) {
    return (flags[i] & GLUED) != 0;
  }

  /** It was {@link #split} from the word before. */
  public boolean wasSplit(int i) {
    return (flags[i] & SPLIT) != 0;
  }

  /** A comma, bracket or dash stands before it. */
  public boolean afterBreak(int i) {
    return (flags[i] & BREAK) != 0;
  }

  public boolean opensBracket(int i) {
    return (flags[i] & BRACKETED) != 0;
  }

  /** A full stop follows it. */
  public boolean dotted(int i) {
    return (flags[i] & DOTTED) != 0;
  }

  /** It held a letter that has several Latin spellings. */
  public boolean respelled(int i) {
    return (flags[i] & RESPELLED) != 0;
  }

  /** The text held Greek or Cyrillic letters. */
  public boolean transliterated() {
    return transliterated;
  }

  /** The words with a separator between them. */
  public String joined(String separator) {
    return size == 1 ? words[0] : joined(separator, 0, size);
  }

  public String joined(String separator, int from, int to) {
    return String.join(separator, Arrays.asList(words).subList(from, to));
  }
}
