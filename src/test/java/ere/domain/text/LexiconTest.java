package ere.domain.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class LexiconTest {
  private static Lexicon<String> of(String lists) {
    return new Lexicon<>(
        lists, false, (listed, earlier) -> listed.languages() + " " + listed.text());
  }

  @Test
  void itGrowsToHoldAnyNumberOfWords() {
    Random random = new Random(1);
    List<String> words =
        Stream.generate(
                () ->
                    random
                        .ints(12, 'a', 'z' + 1)
                        .mapToObj(Character::toString)
                        .collect(Collectors.joining()))
            .limit(30_000)
            .toList();
    Lexicon<String> lexicon = of(String.join("\n", words));
    for (String word : words) {
      assertThat(lexicon.longest(Tokens.of(word), 0).meaning()).isEqualTo("en " + word);
      assertThat(lexicon.longest(Tokens.of(word.substring(1)), 0)).isNull();
    }
  }

  @Test
  void anEntryHasTheLanguageBeforeItAndItsTypedSpelling() {
    Lexicon<String> lexicon = of("sons, de: sohn, söhne\nbrothers");
    assertThat(Stream.of("sons", "Söhne", "Soehne", "brothers"))
        .map(word -> lexicon.longest(Tokens.of(word), 0).meaning())
        .containsExactly("en sons", "de sohne", "de soehne", "en brothers");
  }

  @Test
  void lettersOfOtherScriptsAreToldApart() {
    Lexicon<String> lexicon = of("株式会社");
    assertThat(lexicon.longest("株式会社青空", 0).end()).isEqualTo(4);
    assertThat(lexicon.longest("青空精機工業", 0)).isNull();
  }
}
