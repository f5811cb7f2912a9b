package ere.domain.name;

import ere.domain.name.NameWords.Meaning;
import ere.domain.name.NameWords.Role;
import ere.domain.text.Hashes;
import ere.domain.text.Languages;
import ere.domain.text.Lexicon;
import ere.domain.text.PlainText;
import ere.domain.text.Tokens;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads the words of one name, and the part that each plays. Used once. */
final class NameReader {
  /** A word with so many digits is a ledger's reference, unless it is in a registered name. */
  private static final int CODE_DIGITS = 5;

  private static final long ITALIAN = Languages.of("it");

  private static final String CONSORTIUM = "consortium";

  /**
   * A word as it is written, at a token.
   *
   * @param concept the word that stands for it and its translations, if it has any
   */
  record Word(String text, @Nullable String concept, WordKind kind, BodyReach reach, int token) {
    Word(String text, @Nullable String concept, WordKind kind, int token) {
      this(text, concept, kind, BodyReach.NONE, token);
    }

    Word as(WordKind other) {
      return new Word(text, concept, other, reach, token);
    }

    /** What it is counted and paired as. */
    String meaning() {
      return concept == null ? text : concept;
    }
  }

  final Tokens tokens;
  final Surroundings surroundings;
  final FormFinder forms;
  final List<Word> words = new ArrayList<>();
  int traits;
  int particles;

  /** Whether it names several companies side by side. */
  boolean partners;

  /** Whether its last word stands for all that is past the limits. */
  boolean isCut;

  /** The token at which an office or an agent starts, or -1. */
  int officeStart = -1;

  /** The token at which its owner's name starts, or -1. */
  int ownerStart = -1;

  private final Country country;
  private @Nullable Word leadingArticle;

  /** The token of the first Italian preposition after a proper word, or -1. */
  private int afterPreposition = -1;

  NameReader(String raw, Surroundings surroundings) {
    this.country = surroundings.country();
    this.tokens = Tokens.of(raw);
    this.surroundings = surroundings;
    FormSlips.correct(tokens);
    Compounds.split(tokens, country);
    this.forms = new FormFinder(tokens, country.code);
    traits |= country.protectsNames ? Name.PROTECTED : 0;
    traits |= country.isWellCounted() ? Name.WELL_COUNTED : 0;
    traits |= tokens.transliterated() ? Name.TRANSLITERATED : 0;
    for (int token = 0; token < tokens.size(); ) {
      token = forms.inForm(token) ? token + 1 : readAt(token);
    }

    keepLeadingArticle();
    if (!words.isEmpty()) {
      markTownsInHalves();
      markAliases();
      noteOwner();
      if (namesPartners()) {
        partners = true;
        add(CONSORTIUM, CONSORTIUM, WordKind.AFFILIATE, tokens.size() - 1);
      } else if (namesOneMember()) {
        words.set(0, words.get(0).as(WordKind.FILLER));
      }
      cut(raw);
    }
  }

  /**
   * In "Heron AG für Kestrel GmbH" or "Heron Bau AG, in short Heron AG" the second is no partner.
   */
  private boolean namesPartners() {
    int second = forms.secondCompany() < 0 ? afterFormAndAnd() : forms.secondCompany();
    if (second < 0
        || officeStart >= 0
        || words.get(words.size() - 1).token < second
        || hasDigitFrom(second)
        || tokens.opensBracket(second)) {
      return false;
    }
    Lexicon.Match<Meaning> next = NameWords.LEXICON.longest(tokens, second);
    return next == null
        || next.meaning().role() != Role.PARTICLE
        || next.meaning().concept() != null;
  }

  /** The token of the "und" in "Heron GmbH und Olaf Segler", or -1. */
  private int afterFormAndAnd() {
    int next = forms.registeredEnd();
    while (next > 0 && next < tokens.size() && forms.inForm(next)) {
      next++;
    }
    Lexicon.Match<Meaning> match = next > 0 ? NameWords.LEXICON.longest(tokens, next) : null;
    return match != null && "and".equals(match.meaning().concept()) ? next : -1;
  }

  /** "RTI Heron Srl (capogruppo)" names no consortium, but one company and its role. */
  private boolean namesOneMember() {
    int end = forms.registeredEnd();
    return end > 0
        && CONSORTIUM.equals(words.get(0).concept)
        && words.stream()
            .skip(1)
            .allMatch(
                word ->
                    word.token < end
                        ? word.token == 1 || !tokens.afterBreak(word.token)
                        : word.kind == WordKind.UNIT)
        && (traits & Name.JOINT) == 0;
  }

  /** Reads the word or phrase at a token, and gives the token after it. */
  private int readAt(int token) {
    String text = tokens.word(token);
    if (Numerals.hasDigit(text)) {
      add(Numerals.plain(text), null, kindOfNumber(text, token), token);
      return token + 1;
    }
    Lexicon.Match<Meaning> match = listedAt(token);
    Meaning meaning = match == null ? null : match.meaning().in(country);
    if (meaning != null
        && meaning.role() == Role.AGENT
        && text.length() == 2
        && isWhole(match, token)) {
      meaning = null; // "c/o" and "t/a" are no words "co" and "ta"
    }
    int end = match == null || meaning == null ? token + 1 : match.end();
    if (isLetter(token) && end == token + 1) {
      return readLetters(token, meaning != null);
    }
    if (match != null
        && NameWords.isParticle((meaning == null ? match.meaning() : meaning).role())) {
      addParticle(match.meaning(), meaning, token);
    } else if (match != null && meaning != null) {

      addListed(meaning, token, end);
    } else {
      addUnlisted(text, token);
    }
    return end;
  }

  /** A narrow column may have cut off the last word of a kind of body: "NHS Foundation Tru". */
  private Lexicon.@Nullable Match<Meaning> listedAt(int token) {
    Lexicon.Match<Meaning> match = NameWords.LEXICON.longest(tokens, token);
    if (match == null
        || match.end() != tokens.size() - 1
        || match.meaning().role().kind != WordKind.BODY
        || NameWords.isParticle(tokens, match.end())) {
      return match;
    }
    Meaning cutOff = NameWords.LEXICON.cutOff(tokens, token, FormFinder.CUT_OFF_LETTERS);
    return cutOff == null ? match : new Lexicon.Match<>(cutOff, tokens.size());
  }

  private static boolean isWhole(Lexicon.@Nullable Match<Meaning> match, int token) {
    return match != null && match.end() == token + 1;
  }

  private WordKind kindOfNumber(String text, int token) {
    if (surroundings.isAddressNumber(text)) {
      return WordKind.PLACE;
    }
    int digits = Tokens.digits(text);
    boolean code = digits >= CODE_DIGITS || (digits > 2 && text.charAt(0) > '9');
    // A numbered company has no other name. A ledger's code before one has zeros or letters.
    boolean padded = text.charAt(0) == '0' || text.charAt(0) > '9';
    boolean registered = token < forms.registeredEnd() && (token > 0 || !padded);
    return code && !registered ? WordKind.CODE : WordKind.NUMBER;
  }

  private void addUnlisted(String text, int token) {
    String number = Numerals.spelled(text, country);
    if (number != null) {
      add(number, null, WordKind.NUMBER, token);
    } else if (surroundings.isTownWord(text)) {
      add(text, null, WordKind.PLACE, token);
    } else {
      add(text, null, tokens.dotted(token) ? WordKind.SHORTENED : WordKind.PLAIN, token);
    }
  }

  private void addListed(Meaning meaning, int token, int end) {
    String text = end == token + 1 ? tokens.word(token) : tokens.joined("", token, end);
    String concept = meaning.concept();
    WordKind kind = meaning.role().kind;
    switch (meaning.role()) {
      case NUMBER -> {
        add(concept == null ? text : concept, null, kind, token);
        return;
      }
      case AGENT -> officeStart = officeStart < 0 && !words.isEmpty() ? token : officeStart;
      case OWNER -> ownerStart = ownerStart < 0 && !words.isEmpty() ? token : ownerStart;
      case RANK -> {
        if (NameWords.isCouncil(tokens, end)) {
          add(text, concept, WordKind.TITLE, token);
          return;
        }
      }
      case STREET -> noteAddress(token);
      case UNIT, ORGAN -> noteOffice(token);
      case GENERIC, TERM, PERSONAL, TOWN -> {
        boolean town =
            surroundings.isTownWord(text) || (concept != null && surroundings.isTownWord(concept));
        kind = town ? WordKind.PLACE : kind;
      }
      default -> {}
    }
    add(new Word(text, concept, kind, meaning.role().reach(), token));
  }

  /** An address has a number. A school may be named after its street. */
  private void noteAddress(int token) {
    if (officeStart < 0
        && !words.isEmpty()
        && words.stream().noneMatch(word -> word.reach == BodyReach.NEIGHBOURHOOD)
        && hasDigitFrom(token)) {
      officeStart = token;
    }
  }

  private boolean hasDigitFrom(int first) {
    for (int token = first; token < tokens.size(); token++) {
      if (Numerals.hasDigit(tokens.word(token))) {
        return true;
      }
    }
    return false;
  }

  /**
   * An Italian firm's name may go on to its owner: "Edilheron di Rossi Mario & C. snc". Elsewhere
   * such a preposition is part of a surname: "Luís Nunes da Silva, Lda".
   */
  private void noteOwner() {
    if (afterPreposition < 0 || ownerStart >= 0) {
      return;
    }
    boolean owned = (forms.families() & LegalForm.PARTNERSHIPS) != 0;
    for (Word word : words) {
      if (word.reach != BodyReach.NONE && word.reach != BodyReach.ANY) {
        return;
      }
      owned |= word.kind == WordKind.PERSONAL && word.token > afterPreposition;
    }
    ownerStart = owned ? afterPreposition : -1;
  }

  /** An office starts a part of the name, perhaps with its article: "Kreis Heron - Der Landrat". */
  private void noteOffice(int token) {
    if (officeStart < 0 && !words.isEmpty() && token > forms.registeredEnd()) {
      boolean afterArticle =
          words.get(words.size() - 1).token < token - 1
              && tokens.afterBreak(token - 1)
              && NameWords.isParticle(tokens, token - 1);
      boolean afterName = words.size() > 1 && !tokens.glued(token);
      officeStart = afterArticle || afterName || tokens.afterBreak(token) ? token : -1;
    }
  }

  /**
   * Between words it is dropped. At an edge, before a hyphen or in a foreign language it is part of
   * the name: "Pro Natura", "Max-Las", "All-Geo", "LA Plumbing".
   */
  private void addParticle(Meaning listed, @Nullable Meaning atHome, int token) {
    String text = tokens.word(token);
    boolean article = atHome != null && atHome.role() == Role.ARTICLE;
    boolean joins = !words.isEmpty() && (atHome != null || !isLast(token));
    if ("and".equals(listed.concept()) && (joins || text.equals("and"))) {
      traits |= Name.JOINT;
    } else if (text.equals("the") || (text.equals("of") && !words.isEmpty())) {
      return;
    } else if (atHome == null
        || (token == 0 ? !article || (!isLast(0) && tokens.glued(1)) : isLast(token))) {
      add(text, null, WordKind.PLAIN, token);
    } else if (words.isEmpty()) {

      leadingArticle = article ? new Word(text, null, WordKind.PLAIN, token) : leadingArticle;
    } else {

      boolean mayOwn = !article && (atHome.languages() & country.languages & ITALIAN) != 0;
      afterPreposition =
          afterPreposition < 0 && mayOwn && !allAre(WordKind.GENERIC) ? token : afterPreposition;
      particles += article ? 0 : text.hashCode();
    }
  }

  /** In "DAS Versicherung", what looks like an article is all that identifies it. */
  private void keepLeadingArticle() {
    if (leadingArticle != null && allAre(WordKind.GENERIC)) {
      words.add(0, leadingArticle);
    }
  }

  private boolean allAre(WordKind kind) {
    for (int i = 0; i < words.size(); i++) {
      if (words.get(i).kind != kind) {
        return false;
      }
    }
    return true;
  }

  /** Joins initials, as "A.B.C." or "B & Q", and drops a lone letter that is a preposition. */
  private int readLetters(int first, boolean listed) {
    StringBuilder initials = new StringBuilder(tokens.word(first));
    int next = first + 1;
    while (true) {
      int at = next < tokens.size() && tokens.word(next).equals("and") ? next + 1 : next;
      if (!isLetter(at) || tokens.afterBreak(at)) {
        break;
      }
      initials.append(tokens.word(at));
      next = at + 1;
    }
    boolean particle = isParticle(first, listed);
    int roman =
        first > 0
                && !particle
                && (isLast(first) || !(tokens.dotted(first) || tokens.glued(first + 1)))
            ? "i   v    x".indexOf(initials.charAt(0))
            : -1;
    if (initials.length() > 1) {
      add(initials.toString(), null, WordKind.PLAIN, first);
    } else if (roman >= 0) {
      add(Integer.toString(roman + 1), null, WordKind.NUMBER, first);
    } else if (!particle) {
      add(initials.toString(), null, WordKind.LETTER, first);
    }
    return next;
  }

  private boolean isParticle(int token, boolean listed) {
    if (isLast(token) || (tokens.glued(token + 1) && Numerals.hasDigit(tokens.word(token + 1)))) {
      return false;
    }
    char letter = tokens.word(token).charAt(0);
    if (tokens.dotted(token)) {
      // German shortens "und" and "für"; elsewhere a dotted letter is an initial.
      return token > 0 && listed && (letter == 'u' || letter == 'f');
    }
    boolean elided = (letter == 'l' || letter == 'd') && tokens.glued(token + 1);
    return elided || (token > 0 && (listed || letter == 'a'));
  }

  private boolean isLast(int token) {
    return token + 1 == tokens.size() || forms.inForm(token + 1) || tokens.afterBreak(token + 1);
  }

  private boolean isLetter(int token) {
    if (token >= tokens.size() || forms.inForm(token)) {
      return false;
    }
    String word = tokens.word(token);
    return word.length() == 1 && word.charAt(0) >= 'a' && word.charAt(0) <= 'z';
  }

  private void add(String text, @Nullable String concept, WordKind kind, int token) {
    add(new Word(text, concept, kind, token));
  }

  private void add(Word next) {
    // A name that is repeated after a dash says nothing new, unlike "Vogt & Vogt" or "1 1".
    int token = next.token;
    int before = token > 1 && tokens.word(token - 1).equals("and") ? token - 2 : token - 1;
    int earlier = next.kind == WordKind.NUMBER ? 0 : Math.min(words.size(), Name.MAX_WORDS);
    for (int i = 0; i < earlier; i++) {
      Word word = words.get(i);
      if (word.text.equals(next.text) && (word.token < before || tokens.afterBreak(token))) {
        return;
      }
    }
    words.add(next);
  }

  /** The "stadt" of "Darm|stadt" is no kind of body in a mention from there. */
  private void markTownsInHalves() {
    for (int i = 1; i < words.size(); i++) {
      Word first = words.get(i - 1);
      Word second = words.get(i);
      if (tokens.wasSplit(second.token) && surroundings.isTownWord(first.text + second.text)) {
        words.set(i - 1, new Word(first.text, first.concept, WordKind.PLACE, first.token));
        words.set(i, new Word(second.text, second.concept, WordKind.PLACE, second.token));
      }
    }
  }

  /** Marks the name's own acronym, at either end or in brackets. */
  private void markAliases() {
    int last = words.size() - 1;
    for (int i = 0; i <= last && last >= 2 && last < Name.MAX_WORDS; i++) {
      Word word = words.get(i);
      boolean bracketed = tokens.opensBracket(word.token);
      boolean plain = word.kind == WordKind.PLAIN || word.kind == WordKind.SHORTENED;
      // Two letters fit by chance, unless they stand before all that they abbreviate.
      boolean telling = word.text.length() > 2 || (i == 0 && last == 2);
      if (plain
          && (bracketed || ((i == 0 || i == last || tokens.afterBreak(word.token)) && telling))) {
        int from = i == 0 ? word.token + (isLetter(word.token) ? word.text.length() : 1) : 0;
        int to = i == 0 ? tokens.size() : word.token;
        if (Acronyms.areInitials(word.text, tokens, from, to)
            || (bracketed && Acronyms.areSyllables(word.text, tokens, from, to))) {
          words.set(i, word.as(WordKind.ALIAS));
        }
      }
    }
  }

  /** What is past the limits becomes one number, so that it still tells two names apart. */
  private void cut(String raw) {
    if (words.size() >= Name.MAX_WORDS || raw.length() > Tokens.MAX_CHARS) {
      words.subList(Math.min(words.size(), Name.MAX_WORDS - 1), words.size()).clear();
      String rest = Long.toUnsignedString(Hashes.of(PlainText.normalise(raw)));
      words.add(new Word(rest, null, WordKind.NUMBER, tokens.size() - 1));
      isCut = true;
    }
  }
}
