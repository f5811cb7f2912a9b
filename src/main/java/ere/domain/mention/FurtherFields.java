package ere.domain.mention;

import java.util.List;

/** The fields that files and JSON may give beside those that notices have. */
public final class FurtherFields {
  public static final String OTHER_NAME = "other_name";
  public static final String WEB_SITE = "web_site";
  public static final String EMAIL = "email";
  public static final String PHONE = "phone";

  /** A person's titles and suffixes. */
  public static final String NAME_AFFIX = "name_affix";

  public static final List<String> OF_ORGANISATIONS = List.of(OTHER_NAME, WEB_SITE, EMAIL, PHONE);

  private FurtherFields() {}

  /** Those among a type's fields that earlier releases lacked, and that no id or plan rests on. */
  public static List<String> among(List<String> fields) {
    return fields.containsAll(OF_ORGANISATIONS) ? OF_ORGANISATIONS : List.of(NAME_AFFIX);
  }
}
