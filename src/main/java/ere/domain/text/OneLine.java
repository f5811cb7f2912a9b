package ere.domain.text;

import java.util.HexFormat;
import java.util.regex.Pattern;

/** Text from outside, made safe for one line of a log or a terminal. */
public final class OneLine {
  private static final Pattern CONTROL =
      Pattern.compile("[\\p{Cc}\\p{Zl}\\p{Zp}\\u202A-\\u202E\\u2066-\\u2069]");

  private OneLine() {}

  /** Spells out line breaks, escape sequences and changes of direction as their code points. */
  public static String of(String text) {
    return CONTROL
        .matcher(text)
        .replaceAll(found -> "\\\\u" + HexFormat.of().toHexDigits(found.group().charAt(0)));
  }
}
