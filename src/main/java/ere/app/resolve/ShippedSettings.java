package ere.app.resolve;

import java.util.List;

/**
 * The {@link ere.domain.match.Matcher#settings} that the shipped configurations have had. A store
 * that goes from one to the next follows an upgrade of ere, and no choice of its user's.
 */
final class ShippedSettings {
  private static final String ORGANISATIONS =
      "exact [country_code]; normalised [legal_name]; compared [organisation name %s in country_code post_name [post_code, thoroughfare], address [nuts_code, post_code, post_name, thoroughfare, full_address], registration number identifier in country_code, chain guard%s]";

  /** For each type, the oldest first. */
  static final List<List<String>> VERSIONS =
      List.of(
          List.of(
              ORGANISATIONS.formatted("legal_name", ""),
              ORGANISATIONS.formatted(
                  "legal_name or other_name",
                  ", contact email phone   of   with web_site in country_code")),
          List.of(
              "exact [surname, dob, first_name, birth_place]; normalised [surname]; compared [normalised text first_name, normalised text surname, date dob, contact email phone post_code post_name of first_name dob, normalised text birth_place, normalised text occupation, normalised text gender]",
              "exact [surname, first_name, birth_place]; normalised [surname]; compared [person name [first_name, surname, name_affix, gender], date dob, contact email phone post_code post_name of  , normalised text birth_place, normalised text occupation, chain guard]"));

  private ShippedSettings() {}

  static boolean isUpgrade(String earlier, String later) {
    return VERSIONS.stream()
        .anyMatch(all -> all.contains(earlier) && all.indexOf(earlier) < all.indexOf(later));
  }
}
