package ere.domain.name;

import ere.domain.encoding.ByteWriter;
import ere.domain.encoding.Hashes;
import ere.domain.name.NameWords.Meaning;
import ere.domain.name.NameWords.Role;
import ere.domain.text.Lexicon;
import ere.domain.text.PlainText;
import ere.domain.text.Tokens;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Reads one name into the form that {@link Name} holds. Used once. */
final class NameReader {
  private static final Set<String> ORDINAL_ENDINGS =
      Set.of("st", "nd", "rd", "th", "er", "ere", "eme");

  /** These end a name even with no comma before them. */
  private static final Set<String> AGENT_FOLLOWS = Set.of("vertreten", "vertr", "represented");

  private record Word(String text, WordKind kind, boolean respelled, int token) {
    Word as(WordKind other) {
      return new Word(text, other, respelled, token);
    }
  }

  private final Tokens tokens;
  private final Surroundings surroundings;
  private final FormFinder forms;
  private final List<Word> words = new ArrayList<>();
  private final List<Word> leadingWords = new ArrayList<>(0);
  private int traits;
  private int officeStart = -1;

  private NameReader(String raw, Surroundings surroundings) {
    this.tokens = Tokens.of(raw);
    this.surroundings = surroundings;
    FormSlips.correct(tokens);
    this.forms = new FormFinder(tokens, surroundings.country());
    this.traits = surroundings.protectsNames() ? Name.PROTECTED : 0;
    this.traits |= raw.endsWith("'s") || raw.endsWith("'S") ? Name.ORDINARY : 0;
    this.traits |= tokens.transliterated() ? Name.TRANSLITERATED : 0;
  }

  /** The encoded name, or null when it says nothing: a legal form, a placeholder, punctuation. */
  static byte @Nullable [] read(String raw, Surroundings surroundings) {
    NameReader reader = new NameReader(raw, surroundings);
    if (reader.isPlaceholder()) {
      return null;
    }
    for (int token = 0; token < reader.tokens.size(); ) {
      token = reader.forms.inForm(token) ? token + 1 : reader.readAt(token);
    }
    reader.keepLeadingWords();
    if (reader.words.isEmpty()) {
      return null;
    }
    reader.markAliases();
    if (reader.forms.severalCompanies()) {
      reader.add("consortium", WordKind.MARKER, reader.tokens.size() - 1);
    }
    reader.cut(raw);
    return reader.encode();
  }

  private boolean isPlaceholder() {
    if (tokens.size() == 2 && tokens.word(0).equals("n") && tokens.word(1).length() == 1) {
      return true;
    }
    Lexicon.Match<Meaning> match = NameWords.LEXICON.longest(tokens, 0);
    return match != null
        && match.end() == tokens.size()
        && match.meaning().role() == Role.PLACEHOLDER;
  }

  /** Reads the word or phrase at a token, and gives the token after it. */
  private int readAt(int token) {
    String text = tokens.word(token);
    if (isLetter(token)) {
      return readLetters(token);
    }
    if (hasDigit(text)) {
      String number = number(text);
      add(number, surroundings.isAddressNumber(text) ? WordKind.PLACE : WordKind.NUMBER, token);
      return token + 1;
    }
    Lexicon.Match<Meaning> match = NameWords.LEXICON.longest(tokens, token);
    if (match == null) {
      addUnlisted(text, token);
      return token + 1;
    }
    Meaning meaning = match.meaning();
    if (match.end() > token + 1 && meaning.role() == Role.PLACEHOLDER) {
      addUnlisted(text, token);
      return token + 1;
    }
    addListed(meaning.canonical() == null ? text : meaning.canonical(), meaning.role(), token);
    return match.end();
  }

  private void addUnlisted(String text, int token) {
    if (surroundings.isTownWord(text)) {
      add(text, WordKind.PLACE, token);
    } else {
      add(text, tokens.dotted(token) ? WordKind.SHORTENED : WordKind.PLAIN, token);
    }
  }

  private void addListed(String text, Role role, int token) {
    switch (role) {
      case ARTICLE, STOP -> addStop(text, token, role == Role.ARTICLE);
      case PLACEHOLDER -> {
        // "na" is also a preposition.
        if (text.length() == 2) {
          addStop(text, token, false);
        } else {
          add(text, WordKind.GENERIC, token);
        }
      }
      case NUMBER -> add(text, WordKind.NUMBER, token);
      case MARKER -> add(text, WordKind.MARKER, token);
      case REGIONAL, UNIVERSITY, TERRITORY, BODY, NEIGHBOURHOOD -> {
        traits |= role == Role.UNIVERSITY ? Name.UNIVERSITY : 0;
        traits |= role == Role.TERRITORY ? Name.TERRITORY : 0;
        traits |= role == Role.REGIONAL && words.isEmpty() ? Name.REGION : 0;
        traits |= role == Role.NEIGHBOURHOOD ? Name.NEIGHBOURHOOD : 0;
        add(text, WordKind.BODY, token);
      }
      case GENERIC ->
          add(text, surroundings.isTownWord(text) ? WordKind.PLACE : WordKind.GENERIC, token);
      case ORGAN -> {
        if (!words.isEmpty()) {
          noteOffice(token);
          add(text, WordKind.GENERIC, token);
        } else {
          leadingWords.add(new Word(text, WordKind.GENERIC, false, token));
        }
      }
      case NATIONAL -> {
        traits |= Name.NATIONAL;
        add(text, WordKind.GENERIC, token);
      }
      case UNIT -> {
        noteOffice(token);
        add(text, WordKind.GENERIC, token);
      }
    }
  }

  /** An office starts a part of the name, perhaps with its article: "Kreis Heron - Der Landrat". */
  private void noteOffice(int token) {
    if (officeStart < 0 && !words.isEmpty()) {
      boolean afterArticle =
          words.get(words.size() - 1).token < token - 1
              && tokens.afterBreak(token - 1)
              && NameWords.plays(Role.ARTICLE, tokens, token - 1);
      boolean agent = AGENT_FOLLOWS.contains(tokens.word(token));
      officeStart = agent || afterArticle || tokens.afterBreak(token) ? token : -1;
    }
  }

  /** At an edge or before a hyphen it is part of the name: "All-Geo", "Max-Las", "Pro Natura". */
  private void addStop(String text, int token, boolean article) {
    if (text.equals("and")) {
      traits |= Name.JOINT;
    } else if (text.equals("sur") && surroundings.writesSpanish()) {
      add("south", WordKind.MARKER, token);
    } else if (text.equals("the") || followsBody()) {
      return;
    } else if (token == 0 ? !article || (!isLast(0) && tokens.glued(1)) : isLast(token)) {
      add(text, WordKind.PLAIN, token);
    } else if (words.isEmpty()) {
      traits |= Name.ORDINARY;
      leadingWords.add(new Word(text, WordKind.PLAIN, false, token));
    }
  }

  /** An index puts the preposition last: "Leeds, University of". */
  private boolean followsBody() {
    return words.size() > 1 && words.get(words.size() - 1).kind == WordKind.BODY;
  }

  /** In "DAS Versicherung" or "EL Bau", what looks like an article is all that identifies it. */
  private void keepLeadingWords() {
    if (!leadingWords.isEmpty()
        && (words.isEmpty() || (leadingWords.get(0).token == 0 && allAre(WordKind.GENERIC)))) {
      words.addAll(0, leadingWords);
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

  private boolean isList() {
    int breaks = 0;
    for (int i = 1; i < words.size(); i++) {
      int token = words.get(i).token;
      breaks += tokens.afterBreak(token) && !tokens.opensBracket(token) ? 1 : 0;
    }
    return breaks > 1 && allAre(WordKind.PLAIN);
  }

  /** Joins initials, as "A.B.C." or "B & Q", and drops a lone letter that is a preposition. */
  private int readLetters(int first) {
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
    char letter = initials.charAt(0);
    if (initials.length() > 1) {
      add(initials.toString(), WordKind.PLAIN, first);
    } else if (letter == 'i' && first > 0 && isLast(first)) {
      add("1", WordKind.NUMBER, first);
    } else if (!isParticle(letter, first)) {
      add(initials.toString(), WordKind.LETTER, first);
    }
    return next;
  }

  private boolean isParticle(char letter, int token) {
    if (isLast(token)) {
      return false;
    }
    if (tokens.dotted(token)) {
      // German shortens "und" and "für"; elsewhere a dotted letter is an initial.
      return token > 0 && (letter == 'u' || letter == 'f') && surroundings.writesGerman();
    }
    boolean elided = (letter == 'l' || letter == 'd') && tokens.glued(token + 1);
    return elided || (token > 0 && "adeiklnosuvwyz".indexOf(letter) >= 0);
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

  private static boolean hasDigit(String text) {
    for (int i = 0; i < text.length(); i++) {
      if (text.charAt(i) <= '9') {
        return true;
      }
    }
    return false;
  }

  /** Without leading zeros or the ending of an ordinal. */
  private static String number(String text) {
    int end = 0;
    while (end < text.length() && text.charAt(end) <= '9') {
      end++;
    }
    int start = 0;
    while (start < end - 1 && text.charAt(start) == '0') {
      start++;
    }
    return text.substring(
        start, ORDINAL_ENDINGS.contains(text.substring(end)) ? end : text.length());
  }

  private void add(String text, WordKind kind, int token) {
    // A name that is repeated after a dash says nothing new, unlike "Baden-Baden" or "1 1".
    int earlier = kind == WordKind.NUMBER ? 0 : Math.min(words.size(), Name.MAX_WORDS);
    for (int i = 0; i < earlier; i++) {
      Word word = words.get(i);
      if (word.text.equals(text) && (word.token < token - 1 || tokens.afterBreak(token))) {
        return;
      }
    }
    words.add(new Word(text, kind, tokens.respelled(token), token));
  }

  /** Marks the name's own acronym, at either end or in brackets. */
  private void markAliases() {
    int last = words.size() - 1;
    for (int i = 0; i <= last && last >= 2 && last < Name.MAX_WORDS; i++) {
      Word word = words.get(i);
      boolean bracketed = tokens.opensBracket(word.token);
      boolean plain = word.kind == WordKind.PLAIN || word.kind == WordKind.SHORTENED;
      if (plain && (bracketed || ((i == 0 || i == last) && word.text.length() > 2))) {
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
      words.add(new Word(rest, WordKind.NUMBER, false, tokens.size() - 1));
    }
  }

  private byte[] encode() {
    int end = forms.registeredEnd();
    end = officeStart >= 0 && (end < 0 || officeStart < end) ? officeStart : end;
    int head = wordsBefore(end);
    if (head == 0 || head == words.size() || (head == 1 && words.get(0).kind == WordKind.ALIAS)) {
      head = wordsBefore(firstBreak());
      traits |= isList() ? Name.LIST : 0;
    } else {
      traits |= Name.CLOSED_HEAD;
    }
    StringBuilder text = new StringBuilder(64);
    for (int i = 0; i < words.size(); i++) {
      Word word = words.get(i);
      text.append(Name.tag(word.kind, word.respelled)).append(word.text);
    }
    return new ByteWriter()
        .count(forms.families())
        .count((head == words.size() ? 0 : head) << Name.TRAIT_BITS | traits)
        .count(literalHash())
        .text(text.toString())
        .toBytes();
  }

  private int firstBreak() {
    // The dash after an acronym, as in "WHO - World Health Organization", ends no name.
    int first = words.get(0).kind == WordKind.ALIAS ? 1 : 0;
    for (int token = words.get(first).token + 1; token < tokens.size(); token++) {
      if (tokens.afterBreak(token)) {
        return token;
      }
    }
    return -1;
  }

  private int wordsBefore(int token) {
    int count = 0;
    while (count < words.size() && words.get(count).token < token) {
      count++;
    }
    return count;
  }

  /** Of all letters and digits, so that no reading of the words can part two equal names. */
  private int literalHash() {
    long hash = 0;
    for (int token = 0; token < tokens.size(); token++) {
      String word = tokens.word(token);
      for (int i = 0; i < word.length(); i++) {
        hash = hash * 0x100000001b3L + word.charAt(i);
      }
    }
    // Numbers keep their bounds: "1-23" is not "12-3".
    for (int i = 0; i < words.size(); i++) {
      Word word = words.get(i);
      hash += word.kind == WordKind.NUMBER ? Hashes.of(word.text) : 0;
    }
    return (int) (Hashes.mix(hash) >>> 36);
  }
}
