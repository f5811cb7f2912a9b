package ere.domain.text;

import static org.assertj.core.api.Assertions.assertThat;

import com.ibm.icu.text.Transliterator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ScriptsTest {
  @Test
  void eachHanCharacterIsSimplifiedAsIcuDoesIt() {
    Transliterator icu = Transliterator.getInstance("Hant-Hans");
    assertThat(IntStream.range(0x3400, 0xa000).mapToObj(Character::toString))
        .filteredOn(letter -> icu.transliterate(letter).length() == 1)
        .allMatch(letter -> Scripts.simplified(letter).equals(icu.transliterate(letter)));
  }
}
