package ere.domain.identifier;

import static java.util.Objects.requireNonNull;

import ere.domain.text.WordFiles;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** One country's section of {@code number-schemes.txt}. */
record Schemes(String country, List<Form> vat, List<Form> plain, Map<String, String> labels) {
  /** One way to write the numbers of a scheme, or of any of several. */
  record Form(List<String> schemes, Holder holder, Pattern pattern, Predicate<String> check) {
    /** The part that names the holder, or null if the text has another form. */
    @Nullable String read(String text) {
      Matcher matcher = pattern.matcher(text);
      if (!matcher.matches()) {
        return null;
      }
      return matcher.groupCount() == 0 ? text : matcher.group(1);
    }
  }

  private static final Map<String, Schemes> BY_COUNTRY = new HashMap<>();
  private static final Map<String, Schemes> BY_VAT_PREFIX = new HashMap<>();

  static {
    Schemes section = empty("");
    for (String line : WordFiles.text("number-schemes.txt").split("\n", -1)) {
      if (line.startsWith("[")) {
        String[] words = line.substring(1, line.indexOf(']')).split(" ", -1);
        section = empty(words[0]);
        BY_COUNTRY.put(words[0], section);
        for (int i = 1; i < words.length; i++) {
          BY_VAT_PREFIX.put(words[i], section);
        }
      } else if (!line.isBlank() && !line.startsWith("#")) {
        section.add(line);
      }
    }
  }

  /** What holds in every country. */
  static final Schemes EVERYWHERE = requireNonNull(BY_COUNTRY.get("*"));

  /**
   * @param country alpha-3, or empty for a mention that has none
   */
  static Schemes of(String country) {
    Schemes listed = BY_COUNTRY.get(country.isEmpty() ? "-" : country);
    return listed != null ? listed : empty(country);
  }

  static @Nullable Schemes withVatPrefix(String prefix) {
    return BY_VAT_PREFIX.get(prefix);
  }

  private static Schemes empty(String country) {
    return new Schemes(country, new ArrayList<>(), new ArrayList<>(), new HashMap<>());
  }

  private void add(String line) {
    if (line.startsWith("=")) {
      int colon = line.indexOf(':');
      for (String label : line.substring(colon + 1).split(",", -1)) {
        labels.put(label.strip(), line.substring(1, colon).strip());
      }
      return;
    }
    boolean afterPrefix = line.startsWith("vat:");
    String[] words = line.substring(afterPrefix ? "vat: ".length() : 0).split(" ", -1);
    (afterPrefix ? vat : plain)
        .add(
            new Form(
                List.of(words[0].split("\\+", -1)),
                Holder.valueOf(words[1].toUpperCase(Locale.ROOT)),
                Pattern.compile(words[2]),
                words.length > 3 ? CheckDigit.named(words[3]) : number -> true));
  }
}
