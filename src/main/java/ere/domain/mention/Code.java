package ere.domain.mention;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Kinds of coded value, each with one spelling whether it came as an IRI or as text. */
public enum Code {
  /** ISO 3166-1 alpha-3. */
  COUNTRY,
  NUTS;

  private static final Map<String, String> ALPHA_3 = alpha3ByAlpha2();

  /** The one spelling. A code that we do not know is kept, in upper case. */
  public String canonical(String value) {
    String code = value.strip();
    if (code.contains("://")) {
      int end = code.length() - (code.endsWith("/") ? 1 : 0);
      int start = Math.max(code.lastIndexOf('/', end - 1), code.lastIndexOf('#', end - 1)) + 1;
      code = code.substring(start, end);
    }
    code = code.toUpperCase(Locale.ROOT);
    return this == COUNTRY ? ALPHA_3.getOrDefault(code, code) : code;
  }

  /** Whether the values are one code that is in its one spelling. */
  public boolean isCanonical(List<@Nullable String> values) {
    String only = values.size() == 1 ? values.get(0) : null;
    return only != null && canonical(only).equals(only);
  }

  private static Map<String, String> alpha3ByAlpha2() {
    Map<String, String> codes = new HashMap<>();
    for (String alpha2 : Locale.getISOCountries()) {
      codes.put(alpha2, new Locale.Builder().setRegion(alpha2).build().getISO3Country());
    }
    // The EU's own codes for Greece and the United Kingdom, and the customary one for Kosovo.
    codes.putAll(Map.of("EL", "GRC", "UK", "GBR", "XK", "XKX"));
    return Map.copyOf(codes);
  }
}
