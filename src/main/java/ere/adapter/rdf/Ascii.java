package ere.adapter.rdf;

/** A set of ASCII characters, for the quick readers. */
final class Ascii {
  private static final String ALPHABET = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
  private static final String DECIMAL = "0123456789";

  static final Ascii LETTERS = new Ascii(ALPHABET);
  static final Ascii DIGITS = new Ascii(DECIMAL);
  static final Ascii LETTERS_AND_DIGITS = lettersAndDigitsAnd("");

  private final boolean[] members = new boolean[128];

  private Ascii(String characters) {
    for (int i = 0; i < characters.length(); i++) {
      members[characters.charAt(i)] = true;
    }
  }

  static Ascii lettersAndDigitsAnd(String others) {
    return new Ascii(ALPHABET + DECIMAL + others);
  }

  static boolean isSpace(char c) {
    return c == ' ' || c == '\n' || c == '\r' || c == '\t';
  }

  boolean has(char c) {
    return c < members.length && members[c];
  }

  /** The first index from this one on whose character is not in the set. There must be one. */
  int skip(char[] text, int from) {
    int at = from;
    while (has(text[at])) {
      at++;
    }
    return at;
  }
}
