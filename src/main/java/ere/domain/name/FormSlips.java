package ere.domain.name;

import static java.nio.charset.StandardCharsets.UTF_8;

import ere.domain.text.Spelling;
import ere.domain.text.Tokens;
import java.util.Arrays;

/** Corrects a slip in the long words of legal forms, which would otherwise pass for rare words. */
final class FormSlips {
  private static final int MIN_LETTERS = 9;

  /** None is one slip from another word, but for its ending. */
  private static final String[] WORDS =
      """
      odpowiedzialnoscia ograniczona komandytowa stowarzyszenie spoldzielnia responsabilita \
      responsabilidad responsabilite associazione association cooperativa dilettantistica \
      gesellschaft beschrankter aktiengesellschaft kommanditgesellschaft vennootschap corporation \
      incorporated unipessoal foundation limitata"""
          .split(" ");

  private static final String[][] BY_INITIAL = new String['z' + 1][];

  static {
    Arrays.fill(BY_INITIAL, new String[0]);
    for (String word : WORDS) {
      String[] earlier = BY_INITIAL[word.charAt(0)];
      BY_INITIAL[word.charAt(0)] = Arrays.copyOf(earlier, earlier.length + 1);
      BY_INITIAL[word.charAt(0)][earlier.length] = word;
    }
  }

  private FormSlips() {}

  static void correct(Tokens tokens) {
    for (int i = 0; i < tokens.size(); i++) {
      String word = tokens.word(i);
      if (word.length() >= MIN_LETTERS && word.charAt(0) <= 'z') {
        for (String known : BY_INITIAL[word.charAt(0)]) {
          if (isSlip(word, known)) {
            tokens.replace(i, known);
          }
        }
      }
    }
  }

  /** Another ending is another language or case: "cooperative", "Gesellschafts". */
  private static boolean isSlip(String word, String known) {
    if (Math.abs(word.length() - known.length()) > 1
        || word.regionMatches(0, known, 0, known.length() - 1)) {
      return false;
    }
    byte[] a = word.getBytes(UTF_8);
    byte[] b = known.getBytes(UTF_8);
    return Spelling.withinSlips(1, a, 0, a.length, b, 0, b.length);
  }
}
