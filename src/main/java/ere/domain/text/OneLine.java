package ere.domain.text;

import java.text.Normalizer;
import java.util.HexFormat;
import java.util.regex.Pattern;

/** Text from outside, made safe for one line of a log or a terminal. */
public final class OneLine {
  private static final Pattern CONTROL =
      Pattern.compile("[\\p{Cc}\\p{Zl}\\p{Zp}\\u202A-\\u202E\\u2066-\\u2069]");

  private OneLine() {}

  /**
   * With single spaces in place of any line breaks and other gaps, and accents joined to letters.
   */
  public static String tidy(String text) {
    if (isTidy(text)) {
      return text;
    }
    StringBuilder line = new StringBuilder(text.length());
    for (int i = 0; i < text.length(); i++) {
      char next = text.charAt(i);
      if (!Character.isISOControl(next) && !Character.isSpaceChar(next)) {
        line.append(next);
      } else if (!line.isEmpty() && line.charAt(line.length() - 1) != ' ') {
        line.append(' ');
      }
    }
    return Normalizer.normalize(line.toString().stripTrailing(), Normalizer.Form.NFC);
  }

  /** As most Latin texts are. Accents that could be joined come after these letters. */
  private static boolean isTidy(String text) {
    char before = ' ';
    for (int i = 0; i < text.length(); before = text.charAt(i++)) {
      char next = text.charAt(i);
      if (next == ' ' ? before == ' ' : next < ' ' || (next > '~' && (next < 'À' || next > 'ɏ'))) {
        return false;
      }
    }
    return before != ' ';
  }

  /** Spells out line breaks, escape sequences and changes of direction as their code points. */
  public static String of(String text) {
    return CONTROL
        .matcher(text)
        .replaceAll(found -> "\\\\u" + HexFormat.of().toHexDigits(found.group().charAt(0)));
  }
}
