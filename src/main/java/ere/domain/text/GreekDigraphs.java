package ere.domain.text;

/** Spells the Greek letters that change beside another, as passports and road signs do. */
final class GreekDigraphs {
  private static final String VOICELESS = "cfkpstx";

  private GreekDigraphs() {}

  /** Adds the folded form of a Greek letter to the word so far. */
  static void append(StringBuilder word, String letter) {
    int last = word.length() - 1;
    char before = last < 0 || letter.isEmpty() ? ' ' : word.charAt(last);
    if (letter.equals("y") && (before == 'o' || isOpenVowel(before))) {
      word.append(before == 'o' ? 'u' : 'v');
    } else if (letter.equals("p") && before == 'm' && last == 0) {
      word.setCharAt(0, 'b');
    } else {
      if (letter.equals("g") && before == 'g') {
        word.setCharAt(last, 'n');
      } else if (before == 'v'
          && last > 0
          && isOpenVowel(word.charAt(last - 1))
          && VOICELESS.indexOf(letter.charAt(0)) >= 0) {
        word.setCharAt(last, 'f');
      }
      word.append(letter);
    }
  }

  private static boolean isOpenVowel(char letter) {
    return letter == 'a' || letter == 'e';
  }
}
