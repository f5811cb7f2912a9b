package ere.domain.name;

import ere.domain.name.NameReader.Word;
import ere.domain.name.NameWords.Meaning;
import ere.domain.name.NameWords.Role;
import ere.domain.text.Lexicon;
import java.util.List;

/**
 * What some words of a longer text are, read as a name.
 *
 * @param company whether they have a legal form, or join partners with an "and"
 */
public record PartOfText(
    String text, Kind kind, boolean hasForm, boolean company, boolean namesAnAgent) {
  /** By what they tell of their bearer. */
  public enum Kind {
    /** They start with "c/o" or the like. */
    AGENT,
    /** One word, which may be a partner's surname. */
    WORD,
    /** Words that tell no kind of body. */
    WORDS,
    /** An institute, a department or the like. */
    UNIT,
    /** Any other kind of body, or a company. */
    BODY
  }

  /**
   * @param country alpha-3, or empty
   */
  public static PartOfText of(String text, String country) {
    NameReader name = new NameReader(text, Surroundings.of(country, List.of(), List.of()));
    boolean hasForm = name.forms.families() != 0;
    int agent = agentAt(name);
    return new PartOfText(
        text,
        agent == 0 ? Kind.AGENT : kind(name.words, hasForm),
        hasForm,
        hasForm || (name.traits & Name.JOINT) != 0,
        agent >= 0);
  }

  private static Kind kind(List<Word> words, boolean hasForm) {
    BodyReach reach = words.stream().map(Word::reach).reduce(BodyReach.NONE, BodyReach::and);
    if (!hasForm
        && (reach == BodyReach.ANY
            || words.stream()
                .anyMatch(
                    word -> word.kind() == WordKind.UNIT || NameWords.isFaculty(word.meaning())))) {
      return Kind.UNIT;
    } else if (hasForm || reach != BodyReach.NONE) {
      return Kind.BODY;
    }
    return words.size() == 1 ? Kind.WORD : Kind.WORDS;
  }

  /** The token, or -1. */
  private static int agentAt(NameReader name) {
    for (Word word : name.words) {
      Lexicon.Match<Meaning> listed = NameWords.LEXICON.longest(name.tokens, word.token());
      if (word.kind() == WordKind.FILLER
          && listed != null
          && listed.meaning().role() == Role.AGENT) {
        return word.token();
      }
    }
    return -1;
  }
}
