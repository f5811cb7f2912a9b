package ere.domain.name;

import ere.domain.text.Lexicon;
import ere.domain.text.WordFiles;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What some letters mean as a legal form. One spelling can be several forms, as "SC" is.
 *
 * @param families a bit for each family that it may belong to
 * @param certain whether the letters are a legal form wherever they stand
 * @param homes for each country that uses the form, its families there
 */
record LegalForm(int families, boolean certain, Map<String, Integer> homes) {
  private static final String ANYWHERE = "*";

  static final String FILE = "legal-forms.txt";

  private static final List<String> FAMILIES =
      List.of(
          "company",
          "limited",
          "joint-stock",
          "partnership",
          "limited-partnership",
          "sole-trader",
          "cooperative",
          "public",
          "association",
          "foundation");

  /** Says that it is a company, and not which kind. */
  static final int ANY_COMPANY = bit("company");

  static final int LIMITED_PARTNERSHIP = bit("limited-partnership");
  static final int COOPERATIVE = bit("cooperative");
  static final int ASSOCIATION = bit("association");
  static final int FOUNDATION = bit("foundation");

  static final int PARTNERSHIPS = bit("partnership") | LIMITED_PARTNERSHIP;

  static final int SOLE_TRADER = bit("sole-trader");
  static final int JOINT_STOCK = bit("joint-stock");
  static final int NON_PROFIT = ASSOCIATION | FOUNDATION;

  /** The forms of bodies that mostly work in one place. */
  static final int LOCAL = bit("partnership") | COOPERATIVE | NON_PROFIT;

  /** The forms of companies that may trade all over a country. */
  static final int REGISTERED = bit("limited") | JOINT_STOCK | LIMITED_PARTNERSHIP;

  /** The forms that tell a kind of body, as a word of the name would. */
  static final int TELLING = NON_PROFIT | COOPERATIVE | bit("public");

  /** The forms that end a registered business name. */
  static final int BUSINESS = (COOPERATIVE - 1) & ~ANY_COMPANY;

  static final Lexicon<LegalForm> LEXICON =
      new Lexicon<>(WordFiles.text(FILE), true, LegalForm::of);

  private static LegalForm of(Lexicon.Listed listed, @Nullable LegalForm earlier) {
    int family = bit(listed.section().get(0));
    Map<String, Integer> homes = new HashMap<>(earlier == null ? Map.of() : earlier.homes);
    List<String> section = listed.section();
    for (String country :
        section.size() == 1 ? List.of(ANYWHERE) : section.subList(1, section.size())) {
      homes.put(country, family | homes.getOrDefault(country, 0));
    }
    boolean certain = listed.marked() || listed.text().length() > 3;
    return earlier == null
        ? new LegalForm(family, certain, homes)
        : new LegalForm(family | earlier.families, certain || earlier.certain, homes);
  }

  private static int bit(String family) {
    return 1 << FAMILIES.indexOf(family);
  }

  int familiesIn(String country) {
    return homes.getOrDefault(country, homes.getOrDefault(ANYWHERE, families));
  }

  boolean isAtHome(String country) {
    return homes.containsKey(country) || homes.containsKey(ANYWHERE);
  }
}
