package ere.domain.name;

import ere.domain.text.Languages;
import ere.domain.text.Lexicon;
import ere.domain.text.Tokens;
import ere.domain.text.WordFiles;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The word lists of names. */
final class NameWords {
  static final String FILE = "name-words.txt";
  static final String TOWNS = "towns.txt";

  /** A shorter word may mean something else in another language, so it holds only in its own. */
  private static final int LETTERS_KNOWN_ABROAD = 5;

  private static final long ENGLISH = Languages.of("en");

  /** The sections of the lists, which say what each stands for. */
  enum Role {
    ARTICLE(WordKind.PLAIN),
    PARTICLE(WordKind.PLAIN),
    NUMBER(WordKind.NUMBER),
    MARKER(WordKind.MARKER),
    AFFILIATE(WordKind.AFFILIATE),
    AGENT(WordKind.FILLER),
    OWNER(WordKind.FILLER),
    STREET(WordKind.GENERIC),
    UNIT(WordKind.UNIT),
    ORGAN(WordKind.FILLER),
    FILLER(WordKind.FILLER),
    TITLE(WordKind.TITLE),
    COUNTRY(WordKind.COUNTRY),
    NATIONAL(WordKind.GENERIC),
    REGIONAL(WordKind.BODY),
    TERRITORY(WordKind.BODY),
    RANK(WordKind.BODY),
    LOCAL(WordKind.BODY),
    NEIGHBOURHOOD(WordKind.BODY),
    INSTITUTION(WordKind.GENERIC),
    GENERIC(WordKind.GENERIC),
    TERM(WordKind.PLAIN),
    PERSONAL(WordKind.PERSONAL),
    TOWN(WordKind.PLAIN);

    final WordKind kind;

    Role(WordKind kind) {
      this.kind = kind;
    }

    BodyReach reach() {
      return switch (this) {
        case NATIONAL, COUNTRY -> BodyReach.NATIONAL;
        case REGIONAL -> BodyReach.REGIONAL;
        case TERRITORY -> BodyReach.TERRITORY;
        case RANK, LOCAL -> BodyReach.LOCAL;
        case NEIGHBOURHOOD -> BodyReach.NEIGHBOURHOOD;
        case INSTITUTION -> BodyReach.ANY;
        default -> BodyReach.NONE;
      };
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

  /** It has a place of its own, as a local body does, and yet is a unit of a university. */
  static boolean isFaculty(String concept) {
    return concept.equals("faculty");
  }

  /** Whether a name that has such a word after its place is complete. */
  static boolean endsName(String concept) {
    return concept.equals("council") || concept.equals("nhstrust");
  }

  /** Whether a council starts at this token, perhaps with its rank. */
  static boolean isCouncil(Tokens tokens, int token) {
    Lexicon.Match<Meaning> match = LEXICON.longest(tokens, token);
    return match != null
        && ("council".equals(match.meaning().concept())
            || (match.meaning().role() == Role.RANK && isCouncil(tokens, match.end())));
  }

  static boolean isParticle(Role role) {
    return role == Role.ARTICLE || role == Role.PARTICLE;
  }

  private static Meaning meaning(Lexicon.Listed listed, @Nullable Meaning earlier) {
    Role role = Role.valueOf(listed.section().get(0).toUpperCase(Locale.ROOT));
    boolean abroad =
        role == Role.TOWN
            || role == Role.PERSONAL
            || (role != Role.NUMBER
                && role != Role.ORGAN
                && listed.text().length() >= LETTERS_KNOWN_ABROAD);
    Meaning meaning =
        new Meaning(role, Languages.of(listed.languages()), abroad, listed.canonical(), null);
    return earlier == null ? meaning : earlier.before(meaning);
  }
}
