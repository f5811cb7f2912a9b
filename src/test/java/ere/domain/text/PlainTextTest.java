package ere.domain.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import org.junit.jupiter.api.Test;

class PlainTextTest {
  /** No letter, and past the table, so a text that holds it is normalised as a whole. */
  private static final String SNOWMAN = "☃";

  @Test
  void accentsCaseAndPunctuationGoInEveryAlphabet() {
    assertThat(PlainText.normalise("Café – Δήμος «Йошкар» Việt")).isEqualTo("cafeδημοςиошкарviet");
  }

  @Test
  void theTableGivesWhatUnicodeGivesForTheWholeText() {
    Random random = new Random(1);
    for (char letter = 0; letter < 0x2200; letter++) {
      String text = "" + letter + (char) (letter ^ random.nextInt(128)) + letter;
      assertThat(PlainText.normalise(text))
          .as("U+%04X", (int) letter)
          .isEqualTo(PlainText.normalise(text + SNOWMAN));
    }
  }
}
