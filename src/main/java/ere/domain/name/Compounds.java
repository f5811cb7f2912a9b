package ere.domain.name;

import ere.domain.name.NameWords.Meaning;
import ere.domain.name.NameWords.Role;
import ere.domain.text.Lexicon;
import ere.domain.text.Tokens;

/** Finds where words really end, so that each can be read and paired by itself. */
final class Compounds {
  private static final int MIN_PART = 4;
  private static final int MAX_LETTERS = 40;

  /** Thai, Korean, Japanese and Chinese letters all come after this one. */
  private static final char UNSPACED_SCRIPTS = 0xe00;

  private Compounds() {}

  static void split(Tokens tokens, Country country) {
    for (int token = 0; token < tokens.size(); token++) {
      joinSyllables(tokens, token);
      String word = tokens.word(token);
      int at = 0;
      if (word.charAt(word.length() - 1) >= UNSPACED_SCRIPTS) {
        at = besideLegalForm(word);
      } else if (word.length() >= 2 * MIN_PART - 1 && word.length() <= MAX_LETTERS) {
        at = Numerals.hasDigit(word) ? besideCode(word) : betweenWords(word, country);
      }
      if (at > 0) {
        tokens.split(token, at);
      }
    }
  }

  /** "CO.GE.CO." is one word, unlike "Soc.Coop." or "Dr.Ing.". Lone letters are joined later. */
  private static void joinSyllables(Tokens tokens, int from) {
    int to = from + 1;
    int letters = tokens.word(from).length();
    while (to < tokens.size()
        && tokens.dotted(to - 1)
        && tokens.glued(to)
        && tokens.word(to - 1).length() < MIN_PART
        && tokens.word(to).length() <= MIN_PART
        && !Numerals.hasDigit(tokens.word(to - 1).concat(tokens.word(to)))
        && !startsLongForm(tokens, to - 1)
        && !startsLongForm(tokens, to)) {
      letters += tokens.word(to++).length();
    }
    if (to > from + 1 && letters > to - from) {
      Lexicon.Match<Meaning> first = NameWords.LEXICON.longest(tokens, from);
      if (first == null
          || first.meaning().role() == Role.AGENT
          || NameWords.isParticle(first.meaning().role())) {
        tokens.join(from, to);
      }
    }
  }

  private static boolean startsLongForm(Tokens tokens, int token) {
    Lexicon.Match<LegalForm> form = LegalForm.LEXICON.longest(tokens, token);
    return form != null
        && (form.meaning().certain()
            || (form.end() > token + 1 && token > 0 && !tokens.glued(token)));
  }

  /** Scripts without spaces write the legal form onto either end of the name. */
  private static int besideLegalForm(String word) {
    for (int at = 0; at < word.length() - 1; at++) {
      Lexicon.Match<LegalForm> form = LegalForm.LEXICON.longest(word, at);
      if (form != null && form.meaning().certain() && (at == 0 || form.end() == word.length())) {
        return at > 0 ? at : form.end() % word.length();
      }
    }
    return 0;
  }

  /** "004695|Heron" and "Heron|51362". */
  private static int besideCode(String word) {
    int digits = Tokens.digits(word);
    int letters = word.length() - digits;
    if (Math.min(digits, letters) < MIN_PART) {
      return 0;
    }
    if (!Numerals.hasDigit(word.substring(digits))) {
      return digits;
    }
    return Numerals.hasDigit(word.substring(0, letters)) ? 0 : letters;
  }

  /** "Krebs|forschung" and "Nord|bau" by their starts, "Schiller|schule" by its kind of body. */
  private static int betweenWords(String word, Country country) {
    if (!country.writesCompounds()) {
      return 0;
    }
    Lexicon.Match<Meaning> start = NameWords.LEXICON.longest(word, 0);
    if (start != null && start.end() == word.length()) {
      return 0;
    }
    Meaning first = start == null ? null : start.meaning().in(country);
    int end = start == null || first == null || first.role() == Role.NUMBER ? 0 : start.end();
    if (first != null && end > 2 && first.role() == Role.MARKER && word.length() - end > 2) {
      boolean beforeWord = end >= MIN_PART || word.length() - end > MIN_PART;
      return beforeWord ? end : 0;
    }
    for (int at = MIN_PART; at < word.length() - 2; at++) {
      Lexicon.Match<Meaning> rest = NameWords.LEXICON.longest(word, at);
      Meaning second = rest == null ? null : rest.meaning().in(country);
      if (rest != null && second != null && second.role() != Role.PERSONAL) {
        boolean afterWord = end >= MIN_PART && at >= end && at <= end + 1;
        boolean last = rest.end() == word.length();
        boolean body = second.role().kind == WordKind.BODY && rest.end() - at >= MIN_PART;
        boolean whole = last && (rest.end() - at >= MIN_PART || second.role() == Role.UNIT);
        if ((last && body) || (afterWord && (whole || rest.end() - at > MIN_PART))) {
          return at;
        }
      }
    }
    return 0;
  }
}
