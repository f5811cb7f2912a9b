package ere.adapter.rdf;

import ere.domain.text.Unicode;
import java.util.HexFormat;
import java.util.function.IntFunction;

/** What a backslash may stand before in each kind of Turtle token, and what the two then mean. */
enum TurtleEscapes {
  IN_IRI("", ""),
  IN_STRING("tbnrf\"'\\", "\t\b\n\r\f\"'\\"),
  IN_NAME("_~.-!$&'()*+,;=/?#@%", "_~.-!$&'()*+,;=/?#@%");

  private final String written;
  private final String meant;

  TurtleEscapes(String written, String meant) {
    this.written = written;
    this.meant = meant;
  }

  /**
   * @param errorAt by its offset, for another escape or half of a surrogate pair
   */
  String undo(String text, IntFunction<RuntimeException> errorAt) {
    String plain = text.indexOf('\\') < 0 ? text : replaced(text, errorAt);
    if (!Unicode.wellFormed(plain).equals(plain)) {
      throw errorAt.apply(0);
    }
    return plain;
  }

  private String replaced(String text, IntFunction<RuntimeException> errorAt) {
    StringBuilder plain = new StringBuilder(text.length());
    int from = 0;
    for (int slash; (slash = text.indexOf('\\', from)) >= 0; ) {
      char sign = slash + 1 < text.length() ? text.charAt(slash + 1) : ' ';
      int digits = this == IN_NAME ? 0 : sign == 'u' ? 4 : sign == 'U' ? 8 : 0;
      int end = slash + 2 + digits;
      int point =
          digits > 0
              ? codePoint(text, slash + 2, end)
              : written.indexOf(sign) < 0 ? -1 : meant.charAt(written.indexOf(sign));
      if (!Character.isValidCodePoint(point)) {
        throw errorAt.apply(slash);
      }
      plain.append(text, from, slash).appendCodePoint(point);
      from = end;
    }
    return plain.append(text, from, text.length()).toString();
  }

  private static int codePoint(String text, int from, int to) {
    for (int at = from; at < to; at++) {
      if (at == text.length() || !HexFormat.isHexDigit(text.charAt(at))) {
        return -1;
      }
    }
    return HexFormat.fromHexDigits(text, from, to);
  }
}
