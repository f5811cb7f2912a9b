package ere.domain.name;

import ere.domain.text.Lexicon;
import ere.domain.text.Tokens;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The word lists of names. */
final class NameWords {
  /** The sections of the list. */
  enum Role {
    PLACEHOLDER,
    ARTICLE,
    STOP,
    NUMBER,
    MARKER,
    UNIT,
    ORGAN,
    NATIONAL,
    REGIONAL,
    UNIVERSITY,
    TERRITORY,
    BODY,
    NEIGHBOURHOOD,
    GENERIC
  }

  record Meaning(Role role, @Nullable String canonical) {}

  static final Lexicon<Meaning> LEXICON =
      new Lexicon<>("name-words.txt", false, NameWords::meaning);

  private NameWords() {}

  static boolean plays(Role role, Tokens tokens, int token) {
    Lexicon.Match<Meaning> match = LEXICON.longest(tokens, token);
    return match != null && match.meaning().role() == role;
  }

  private static Meaning meaning(Lexicon.Listed listed, @Nullable Meaning earlier) {
    Role role = Role.valueOf(listed.section().get(0).toUpperCase(Locale.ROOT));
    if (earlier == null) {
      return new Meaning(role, listed.canonical());
    }
    return earlier;
  }
}
