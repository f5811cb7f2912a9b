package ere.adapter.file.columns;

import java.util.List;
import java.util.Optional;

/** The fields whose columns are known by more than their headers. */
public final class Fields {
  public static final String ID = "id";
  public static final String SOURCE = "source_id";
  public static final String TYPE = "entity_type";

  public static final String NAME = "legal_name";
  public static final String TITLE = "title";
  public static final String FIRST_NAME = "first_name";
  public static final String SURNAME = "surname";
  public static final String POST_CODE = "post_code";
  public static final String IDENTIFIER = "identifier";

  static final String COUNTRY = "country_code";
  static final String NUTS = "nuts_code";
  static final String TOWN = "post_name";
  static final String STREET = "thoroughfare";
  static final String ADDRESS = "full_address";

  private Fields() {}

  /** The one field among these that a word such as "Town" or "PLZ" names, as a header would. */
  public static Optional<String> meantBy(String word, List<String> fields) {
    if (fields.contains(word)) {
      return Optional.of(word);
    }
    List<Header.Reading> readings = Header.of(word).readings();
    List<String> meant =
        fields.stream()
            .distinct()
            .filter(field -> readings.stream().anyMatch(reading -> reading.isJust(field)))
            .toList();
    return meant.size() == 1 ? Optional.of(meant.get(0)) : Optional.empty();
  }
}
