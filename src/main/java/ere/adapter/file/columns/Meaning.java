package ere.adapter.file.columns;

import java.util.Set;

/** The sections of the word lists that the code asks for. The rest are fields' names. */
final class Meaning {
  static final String PAYEE = "payee";
  static final String APPLICANT = "applicant";
  static final String BUYER = "buyer";
  static final String PAYER = "payer";
  static final String ORGANISATION = "organisation";
  static final String EMPLOYER = "employer";
  static final String OTHER = "other";
  static final String PROJECT = "project";

  static final String NAME = "name";
  static final String ORGANISATION_NAME = "organisation name";
  static final String MUNICIPALITY = "municipality";
  static final String HOUSE_NUMBER = "house number";
  static final String TAX = "tax";
  static final String NUMBER = "number";
  static final String DETAIL = "detail";
  static final String FILLER = "filler";

  static final String INSTITUTION = "institution";
  static final String STATE = "state";
  static final String TOTAL = "total";
  static final String SURELY = "surely";
  static final String PERHAPS = "perhaps";

  /** The words that say whose a column is. */
  static final Set<String> OWNERS = Set.of(PAYEE, APPLICANT, BUYER, PAYER, ORGANISATION, OTHER);

  private Meaning() {}
}
