package ere.domain.name;

import ere.domain.text.Lexicon;
import ere.domain.text.Tokens;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;

/** Finds the legal forms among the words of one name. */
final class FormFinder {
  /** Other short forms are, outside their countries, more likely someone's initials. */
  private static final Set<String> KNOWN_ABROAD =
      Set.of(
          "sa", "sas", "spa", "sl", "ag", "se", "kg", "bv", "nv", "ab", "as", "oy", "aps", "lp",
          "ev");

  private static final Set<String> ALSO_NAMES = Set.of("coop", "scop", "sia", "dac", "asa", "sem");

  /** So many letters of a form are that form, where a narrow column has cut off the rest. */
  static final int CUT_OFF_LETTERS = 11;

  private final Tokens tokens;
  private final String country;
  private final boolean[] inForm;
  private int families;
  private boolean severalCompanies;
  private int registeredEnd = -1;
  private int afterRegistered;

  FormFinder(Tokens tokens, String country) {
    this.tokens = tokens;
    this.country = country;
    this.inForm = new boolean[tokens.size()];
    List<FormAt> found = candidates();
    int later = 0;
    boolean partnership = false;
    // From the end, since a doubtful form is judged by what follows it.
    for (int i = found.size() - 1; i >= 0; i--) {
      FormAt one = found.get(i);
      int own = one.form.familiesIn(country);
      boolean initials =
          one.from == 0
              && tokens.word(0).length() <= 3
              && one.to == 1
              && one.to < tokens.size()
              && !inForm[1]
              && (later & LegalForm.BUSINESS) != 0;
      if ((one.form.certain() && !initials) || isExpected(one, own, later)) {
        Arrays.fill(inForm, one.from, one.to, true);
        noteEnd(one, own, later);
        later |= own;
        partnership |= own == LegalForm.LIMITED_PARTNERSHIP;
      }
    }
    keepAName(found);
    // In "GmbH & Co. KG" the company is only the partner.
    // And ONLUS, which is listed with the associations, is also a status of these others.
    boolean status = (later & (LegalForm.FOUNDATION | LegalForm.COOPERATIVE)) != 0;
    families =
        partnership ? LegalForm.LIMITED_PARTNERSHIP : later & ~(status ? LegalForm.ASSOCIATION : 0);
  }

  /** A name of nothing but forms is missing, unless the first is also a name: "Coop", "SAS AB". */
  private void keepAName(List<FormAt> found) {
    for (boolean taken : inForm) {
      if (!taken) {
        return;
      }
    }
    if (!found.isEmpty() && found.get(0).to == 1 && ALSO_NAMES.contains(tokens.word(0))) {
      inForm[0] = false;
    }
  }

  private record FormAt(int from, int to, LegalForm form) {}

  private List<FormAt> candidates() {
    List<FormAt> found = new ArrayList<>(2);
    for (int i = 0; i < tokens.size(); i++) {
      Lexicon.Match<LegalForm> match = LegalForm.LEXICON.longest(tokens, i);
      if (i > 0 && i < tokens.size() - 1 && (match == null || match.end() < tokens.size())) {
        LegalForm cutOff = LegalForm.LEXICON.cutOff(tokens, i, CUT_OFF_LETTERS);
        match = cutOff == null ? match : new Lexicon.Match<>(cutOff, tokens.size());
      }
      if (match != null
          && !isInPhrase(i)
          && !splitsInitials(i)
          && (!splitsInitials(match.end()) || isForm(match.end()))) {
        found.add(new FormAt(i, match.end(), match.meaning()));
        i = match.end() - 1;
      }
    }
    return found;
  }

  /** The "Foundation" of "NHS Foundation Trust" is no legal form, nor is "c/o". */
  private boolean isInPhrase(int token) {
    for (int from = Math.max(0, token - 1); from <= token; from++) {
      Lexicon.Match<NameWords.Meaning> phrase = NameWords.LEXICON.longest(tokens, from);
      if (phrase != null
          && phrase.end() > Math.max(token, from + 1)
          && (phrase.meaning().role() == NameWords.Role.REGIONAL
              || (phrase.meaning().role() == NameWords.Role.AGENT && !tokens.dotted(from)))) {
        return true;
      }
    }
    return false;
  }

  private boolean isForm(int at) {
    Lexicon.Match<LegalForm> match = LegalForm.LEXICON.longest(tokens, at);
    return match != null && !splitsInitials(match.end());
  }

  /** The end of "C.A.S.A." is no "S.A.". */
  private boolean splitsInitials(int at) {
    return at > 0
        && at < tokens.size()
        && tokens.glued(at)
        && tokens.word(at).length() == 1
        && tokens.word(at - 1).length() == 1;
  }

  private boolean isExpected(FormAt one, int own, int later) {
    boolean atHome = one.form.isAtHome(country);
    int otherBusiness = later & LegalForm.BUSINESS;
    if (one.from == 0) {
      boolean wordsFollow = one.to < tokens.size() && !inForm[one.to];
      return (wordsFollow
          && atHome
          && (otherBusiness == 0 || own == LegalForm.ANY_COMPANY || own == otherBusiness));
    }
    if (otherBusiness != 0 && (otherBusiness & own) == 0 && own != LegalForm.ANY_COMPANY) {
      return false;
    }
    boolean last = one.to == tokens.size() || tokens.afterBreak(one.to) || inForm[one.to];
    // Without a country, "II" is a number before it is a Lithuanian form.
    boolean anywhere = country.isEmpty() && !Numerals.isRoman(tokens.word(one.from));
    boolean known = atHome || anywhere || KNOWN_ABROAD.contains(tokens.word(one.from));
    return (last && known)
        || one.form.homes().containsKey(country)
        || (one.to - one.from > 1 && (known || last || !isSpacedInitials(one)));
  }

  /** "Heron M B C" has no Lithuanian "MB" in it. */
  private boolean isSpacedInitials(FormAt one) {
    return tokens.word(one.from).length() == 1 && tokens.word(one.to - 1).length() == 1;
  }

  private void noteEnd(FormAt one, int own, int later) {
    if (one.from > 0 && (own & LegalForm.BUSINESS) != 0) {
      // Two forms with words between them are two companies, as in a consortium.
      boolean second = (later & LegalForm.BUSINESS) != 0 && !inForm[one.to];
      boolean generalPartner = second && (later & LegalForm.LIMITED_PARTNERSHIP) != 0;
      registeredEnd = generalPartner ? registeredEnd : one.from;
      afterRegistered = one.to;
      severalCompanies |= second && !generalPartner;
    }
  }

  boolean inForm(int token) {
    return inForm[token];
  }

  /** The token at which a second company's name starts, or -1. */
  int secondCompany() {
    return severalCompanies ? afterRegistered : -1;
  }

  int families() {
    return families;
  }

  /** The token at which a business's registered name ends in its legal form, or -1. */
  int registeredEnd() {
    return registeredEnd;
  }
}
