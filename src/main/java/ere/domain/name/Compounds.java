package ere.domain.name;

import static java.nio.charset.StandardCharsets.UTF_8;

import ere.domain.compare.GeographicScope;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Germanic languages and Finnish write the kind of body onto its name: "Schillerschule". */
final class Compounds {
  private static final byte[][] NEIGHBOURHOOD =
      endings(
          """
          schule school skola skolan skole skolen skoli koulu kool gymnasium gymnasiet lyceum \
          college lukio kindergarten barnehage kirche kerk kirke kyrka kyrkan verein apotheke \
          apotheek feuerwehr""");

  private static final byte[][] LOCAL =
      endings(
          """
          haus huis hospital spital klinik klinikum sjukhus sjukhuset sykehus sygehus sairaala \
          bibliothek bibliotheek bibliotek kirjasto museum theater archiv gericht amt gemeinde \
          verwaltung werke betrieb betriebe verband kammer kasse zentrum centrum keskus heim \
          stadt dorf burg berg bach hausen kirchen""");

  private Compounds() {}

  private static byte[][] endings(String words) {
    return Arrays.stream(words.split(" ")).map(word -> word.getBytes(UTF_8)).toArray(byte[][]::new);
  }

  /**
   * The reach that the last word's ending gives, or null when it names no kind of body or place.
   */
  static @Nullable GeographicScope reach(Name name) {
    if (endsInOneOf(name, NEIGHBOURHOOD)) {
      return GeographicScope.NEIGHBOURHOOD;
    }
    return endsInOneOf(name, LOCAL) ? GeographicScope.LOCAL : null;
  }

  private static boolean endsInOneOf(Name name, byte[][] endings) {
    int end = name.text.length;
    for (byte[] ending : endings) {
      if (ending.length < end
          && ending[ending.length - 1] == name.text[end - 1]
          && Arrays.equals(name.text, end - ending.length, end, ending, 0, ending.length)) {
        return true;
      }
    }
    return false;
  }
}
