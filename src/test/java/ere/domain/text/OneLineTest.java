package ere.domain.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class OneLineTest {
  @Test
  void aTidyTextStaysAsItIs() {
    assertThat(OneLine.tidy("Bäckerei Łódź & Co.")).isEqualTo("Bäckerei Łódź & Co.");
  }

  @Test
  void gapsBecomeSingleSpacesAndAccentsJoinTheirLetters() {
    for (String text :
        List.of(
            " Café Sol",
            "Café Sol ",
            "Café  Sol",
            "Café\u00a0Sol",
            "Café\nSol",
            "Café\u0085Sol",
            "Cafe\u0301 Sol")) {
      assertThat(OneLine.tidy(text)).isEqualTo("Café Sol");
    }
  }
}
