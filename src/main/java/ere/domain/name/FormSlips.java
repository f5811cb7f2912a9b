package ere.domain.name;

import static java.nio.charset.StandardCharsets.UTF_8;

import ere.domain.text.Spelling;
import ere.domain.text.Tokens;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Corrects a slip in the long words of legal forms, which would otherwise pass for rare words. */
final class FormSlips {
  private static final int MIN_LETTERS = 9;

  /** By their initials. None is one slip from another word, but for its ending. */
  private static final Map<Character, List<String>> WORDS =
      Stream.of(
              """
      odpowiedzialnoscia ograniczona komandytowa stowarzyszenie spoldzielnia responsabilita \
      responsabilidad responsabilite associazione association cooperativa dilettantistica \
      gesellschaft beschrankter aktiengesellschaft kommanditgesellschaft vennootschap corporation \
      incorporated unipessoal foundation limitata fondazione fundacion stichting vereniging"""
                  .split(" "))
          .collect(Collectors.groupingBy(word -> word.charAt(0)));

  private FormSlips() {}

  static void correct(Tokens tokens) {
    for (int i = 0; i < tokens.size(); i++) {
      String word = tokens.word(i);
      if (word.length() >= MIN_LETTERS) {
        for (String known : WORDS.getOrDefault(word.charAt(0), List.of())) {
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
