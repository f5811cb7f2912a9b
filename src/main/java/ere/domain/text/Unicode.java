package ere.domain.text;

/** Repairs to text that UTF-8 cannot carry. */
public final class Unicode {
  private Unicode() {}

  /** The text with each broken surrogate replaced by U+FFFD, so that it reads back as stored. */
  public static String wellFormed(String text) {
    for (int i = 0; i < text.length(); i++) {
      if (Character.isSurrogate(text.charAt(i))) {
        int[] points =
            text.codePoints()
                .map(c -> Character.getType(c) == Character.SURROGATE ? 0xFFFD : c)
                .toArray();
        return new String(points, 0, points.length);
      }
    }
    return text;
  }
}
