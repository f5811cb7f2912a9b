package ere.domain.name;

import ere.domain.text.Languages;
import ere.domain.text.Lexicon;
import ere.domain.text.Tokens;
import ere.domain.text.WordFiles;
import java.util.Locale;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The word lists of names. */
final class NameWords {
  static final String FILE = "name-words.txt";
  static final String TOWNS = "towns.txt";

  /** A shorter word may mean something else in another language, so it holds only in its own. */
  private static final int LETTERS_KNOWN_ABROAD = 5;

  private static final long ENGLISH = Languages.of("en");

  private static final Set<String> LARGER_AREAS =
      Set.of("departement", "province", "landkreis", "powiat", "freguesia");

  /** The sections of the lists, which say what each stands for. */
  enum Role {
    ARTICLE(WordKind.PLAIN),
    PARTICLE(WordKind.PLAIN),
    NUMBER(WordKind.NUMBER),
    MARKER(WordKind.MARKER),
    AFFILIATE(WordKind.AFFILIATE),
    AGENT(WordKind.FILLER),
    STREET(WordKind.GENERIC),
    UNIT(WordKind.UNIT),
    ORGAN(WordKind.FILLER),
    FILLER(WordKind.FILLER),
    COUNTRY(WordKind.COUNTRY),
    NATIONAL(WordKind.GENERIC),
    REGIONAL(WordKind.BODY),
    TERRITORY(WordKind.BODY),
    LOCAL(WordKind.BODY),
    NEIGHBOURHOOD(WordKind.BODY),
    GENERIC(WordKind.GENERIC),
    TERM(WordKind.PLAIN),
    PERSONAL(WordKind.PERSONAL),
    TOWN(WordKind.PLAIN);

    final WordKind kind;

    Role(WordKind kind) {
      this.kind = kind;
    }
  }

  /**
   * What a listed word means in some languages.
   *
   * @param concept the word that stands for it and its translations, if it has any
   * @param other what the same letters mean in a later entry
   */
  record Meaning(
      Role role,
      long languages,
      boolean abroad,
      @Nullable String concept,
      @Nullable Meaning other) {
    /**
     * The meaning in a country's own languages, or else in English, or else wherever it is from.
     */
    @Nullable Meaning in(Country country) {
      Meaning english = null;
      for (Meaning meaning = this; meaning != null; meaning = meaning.other) {
        if ((meaning.languages & country.languages) != 0) {
          return meaning;
        }
        english = english == null && (meaning.languages & ENGLISH) != 0 ? meaning : english;
      }
      return english == null && abroad ? this : english;
    }

    /** All languages that have a word of these letters. */
    long allLanguages() {
      return languages | (other == null ? 0 : other.allLanguages());
    }

    private Meaning before(Meaning later) {
      return new Meaning(
          role, languages, abroad, concept, other == null ? later : other.before(later));
    }
  }

  static final Lexicon<Meaning> LEXICON =
      new Lexicon<>(WordFiles.text(FILE) + WordFiles.text(TOWNS), false, NameWords::meaning);

  private NameWords() {}

  /** Whether a token is an article or a preposition in any language. */
  static boolean isParticle(Tokens tokens, int token) {
    Lexicon.Match<Meaning> match = LEXICON.longest(tokens, token);
    return match != null && isParticle(match.meaning().role());
  }

  static boolean isMunicipality(String concept) {
    return concept.equals("municipality") || concept.equals("miasto");
  }

  /** Whether such a body is named after its area, and after nothing else. */
  static boolean governsArea(String concept) {
    return isMunicipality(concept) || LARGER_AREAS.contains(concept);
  }

  static boolean isParticle(Role role) {
    return role == Role.ARTICLE || role == Role.PARTICLE;
  }

  private static Meaning meaning(Lexicon.Listed listed, @Nullable Meaning earlier) {
    Role role = Role.valueOf(listed.section().get(0).toUpperCase(Locale.ROOT));
    boolean abroad =
        role == Role.TOWN
            || role == Role.PERSONAL
            || (role != Role.NUMBER && listed.text().length() >= LETTERS_KNOWN_ABROAD);
    Meaning meaning =
        new Meaning(role, Languages.of(listed.languages()), abroad, listed.canonical(), null);
    return earlier == null ? meaning : earlier.before(meaning);
  }
}
