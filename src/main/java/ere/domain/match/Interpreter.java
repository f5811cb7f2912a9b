package ere.domain.match;

import ere.domain.address.NutsVersions;
import ere.domain.compare.Comparison;
import ere.domain.compare.TextComparison;
import ere.domain.mention.Code;
import ere.domain.mention.Countries;
import ere.domain.mention.Placeholders;
import ere.domain.mention.Values;
import ere.domain.text.Scripts;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * Says what a mention's values mean, before any comparison reads them: a placeholder is missing,
 * and a country or region has one code. Stored values stay as they came, so that learning a
 * spelling never turns a repeat into a conflict.
 */
final class Interpreter {
  /** The values as they are compared. */
  record Meant(Values values, boolean hadPlaceholder) {}

  private final Map<String, Code> codes;
  private final List<Comparison<?>> comparisons;

  /**
   * Splink's own comparisons take values as written, and a type of those alone scores as Splink.
   */
  private final boolean literal;

  /**
   * The field of the mention's country; null if there are several or none, or values are literal.
   */
  final @Nullable String countryField;

  Interpreter(Map<String, Code> codes, List<Comparison<?>> comparisons) {
    this.codes = Map.copyOf(codes);
    this.comparisons = comparisons;
    this.literal =
        comparisons.stream()
            .allMatch(
                comparison -> comparison instanceof TextComparison text && !text.normalised());
    List<String> countries =
        codes.keySet().stream().filter(field -> codes.get(field) == Code.COUNTRY).toList();
    this.countryField = literal || countries.size() != 1 ? null : countries.get(0);
  }

  String definition() {
    return literal ? "as written" : "as meant " + new TreeMap<>(codes);
  }

  Meant read(Values values) {
    if (literal) {
      return new Meant(values, false);
    }
    Map<String, List<@Nullable String>> changed = new HashMap<>();
    boolean hadPlaceholder = false;
    for (String field : values.fields()) {
      List<@Nullable String> raw = values.raw(field);
      Code code = codes.get(field);
      for (int i = 0; i < raw.size(); i++) {
        String value = raw.get(i);
        String meaning = value == null ? null : meaning(value, code);
        if (value != null && !value.equals(meaning)) {
          changed.computeIfAbsent(field, unused -> new ArrayList<>(raw)).set(i, meaning);
          hadPlaceholder |= meaning == null;
        }
      }
    }
    Values meant = with(values, changed);
    if (countryField != null && meant.present(countryField).isEmpty()) {
      Set<String> implied = impliedCountries(meant);
      if (implied.size() == 1) {
        meant = with(meant, Map.of(countryField, new ArrayList<>(implied)));
      }
    }
    return new Meant(meant, hadPlaceholder);
  }

  private static @Nullable String meaning(String value, @Nullable Code code) {
    String country = code == Code.COUNTRY ? Countries.code(value).orElse(null) : null;
    if (country != null) {
      return country;
    }
    if (Placeholders.is(value)) {
      return null;
    }
    return code == Code.NUTS ? NutsVersions.current(value) : Scripts.simplified(value);
  }

  /** An address says more than a number, since a company may register for VAT abroad. */
  private Set<String> impliedCountries(Values values) {
    Set<String> implied = new TreeSet<>();
    for (String field : values.fields()) {
      if (codes.get(field) == Code.NUTS) {
        values.present(field).forEach(nuts -> NutsVersions.country(nuts).ifPresent(implied::add));
      }
    }
    if (implied.isEmpty()) {
      comparisons.forEach(comparison -> implied.addAll(comparison.impliedCountries(values)));
    }
    return implied;
  }

  private static Values with(Values values, Map<String, List<@Nullable String>> changed) {
    if (changed.isEmpty()) {
      return values;
    }
    Values.Builder builder = Values.builder();
    for (String field : values.fields()) {
      if (!changed.containsKey(field)) {
        builder.putAll(field, values.raw(field));
      }
    }
    changed.forEach(builder::putAll);
    return builder.build();
  }
}
