package ere.domain.address;

import ere.domain.text.Lexicon;
import ere.domain.text.WordFiles;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The word lists of addresses. */
final class AddressWords {
  static final String FILE = "address-words.txt";
  static final String TOWNS = "towns.txt";

  /** The sections of the lists. */
  enum Role {
    STREET,
    BOX,
    INSIDE,
    FILLER,
    DIRECTION,
    TOWN
  }

  /** The role, and for a town its own name. */
  record Meaning(Role role, @Nullable String town) {}

  static final Lexicon<Meaning> LEXICON =
      new Lexicon<>(WordFiles.text(FILE) + WordFiles.text(TOWNS), false, AddressWords::meaning);

  /** Words for "street" that languages write onto the street's name, the longest first. */
  private static final List<String> ENDINGS =
      List.of(
          "steenweg",
          "strasse",
          "straat",
          "platz",
          "gasse",
          "allee",
          "gatan",
          "vagen",
          "veien",
          "plein",
          "laan",
          "katu",
          "gade",
          "gata",
          "damm",
          "ring",
          "str",
          "weg",
          "vej",
          "vei",
          "tie");

  private AddressWords() {}

  private static Meaning meaning(Lexicon.Listed listed, @Nullable Meaning earlier) {
    Role role = Role.valueOf(listed.section().get(0).toUpperCase(Locale.ROOT));
    return earlier != null ? earlier : new Meaning(role, listed.canonical());
  }

  /** "Haupt" for "Hauptstraße" and "Hauptstr."; any other word as it is. */
  static String withoutStreetEnding(String word) {
    for (String ending : ENDINGS) {
      if (word.length() > ending.length() + 2 && word.endsWith(ending)) {
        return word.substring(0, word.length() - ending.length());
      }
    }
    return word;
  }
}
