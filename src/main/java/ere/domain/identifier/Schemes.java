package ere.domain.identifier;

import static java.util.Objects.requireNonNull;

import ere.domain.text.WordFiles;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** One country's section of {@code number-schemes.txt}. */
record Schemes(
    String country,
    List<Form> vat,
    List<Form> plain,
    Map<String, String> labels,
    Map<Pattern, String> rewrites) {
  static final String FILE = "number-schemes.txt";

  /** A code that names a scheme, whatever the mention's country. */
  record Code(Pattern pattern, Schemes issuer, String scheme) {}

  /** One way to write the numbers of a scheme, or of any of several. */
  record Form(List<String> schemes, Holder holder, Pattern pattern, Predicate<String> check) {
    /** The part that names the holder, or null if the text has another form. */
    @Nullable String read(String text) {
      Matcher matcher = pattern.matcher(text);
      if (!matcher.matches()) {
        return null;
      }
      String holder = matcher.groupCount() == 0 ? text : "";
      for (int group = 1; group <= matcher.groupCount(); group++) {
        holder = holder.concat(matcher.group(group));
      }
      return holder;
    }
  }

  private static final Map<String, Schemes> BY_COUNTRY = new HashMap<>();
  private static final Map<String, Schemes> BY_VAT_PREFIX = new HashMap<>();

  private static final List<Code> CODES = new ArrayList<>();

  static {
    Schemes section = empty("");
    for (String line : WordFiles.text(FILE).split("\n", -1)) {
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

  static @Nullable Code withCode(String code) {
    String lower = code.toLowerCase(Locale.ROOT);
    return CODES.stream()
        .filter(one -> one.pattern.matcher(lower).matches())
        .findFirst()
        .orElse(null);
  }

  /** The scheme that a label names; empty if it names none, and null if it is no label. */
  @Nullable String labelled(String label) {
    String scheme = labels.getOrDefault(label, EVERYWHERE.labels.get(label));
    return "other".equals(scheme) ? "" : scheme;
  }

  /** With what only its punctuation says spelled out. */
  String rewritten(String value) {
    String text = value;
    for (Map.Entry<Pattern, String> rewrite : rewrites.entrySet()) {
      text = rewrite.getKey().matcher(text).replaceAll(rewrite.getValue());
    }
    return text;
  }

  private static Schemes empty(String country) {
    return new Schemes(
        country, new ArrayList<>(), new ArrayList<>(), new HashMap<>(), new LinkedHashMap<>());
  }

  private void add(String line) {
    String[] words = line.split(" ", -1);
    switch (words[0]) {
      case "=" -> {
        for (int i = 2; i < words.length; i++) {
          labels.put(words[i].replace(",", ""), words[1].replace(":", ""));
        }
      }
      case ">" -> CODES.add(new Code(Pattern.compile(words[2]), this, words[1]));
      case "~" -> rewrites.put(Pattern.compile(words[1], Pattern.CASE_INSENSITIVE), words[2]);
      case "vat:" -> vat.add(form(Arrays.copyOfRange(words, 1, words.length)));
      default -> plain.add(form(words));
    }
  }

  private static Form form(String[] words) {
    return new Form(
        List.of(words[0].split("\\+", -1)),
        Holder.valueOf(words[1].toUpperCase(Locale.ROOT)),
        Pattern.compile(words[2]),
        words.length > 3 ? CheckDigit.named(words[3]) : number -> true);
  }
}
