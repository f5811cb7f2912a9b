package ere.cli;

import ere.domain.text.WordFiles;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;

/**
 * Invented organisations for {@link ClassArchiveWarmup}. The JVM compiles for the branches that it
 * has seen taken, and starts again at any other. So the rows are made from the shipped word lists,
 * and vary as real ones do: in script, form, spelling and missing parts.
 */
final class RehearsalRows {
  static final List<String> FIELDS =
      List.of(
          "legal_name",
          "country_code",
          "nuts_code",
          "post_code",
          "post_name",
          "thoroughfare",
          "identifier");

  private static final List<String> SYLLABLES =
      parts(
          "ba|ber|ca|chi|dor|el|fa|gen|ha|in|jo|ka|lé|lin|mar|mü|no|or|pa|qui|ro|san|ta|ul|ver|wi|xa|zo|s|tt");
  private static final List<String> MARKS =
      parts(
          " - |-|, |. |'|’s | & | / | (A) | \"B\" | 2 | 1st | II | n. 17 | 2000 | S. | A.B.C. | de la | of the | &amp; |\u0301 |  |+|: | 𠮷 ");
  private static final List<String> USUAL_FORMS =
      parts("GmbH|Ltd|S.L.|S.r.l.|Sp. z o.o.|e.V.|Lda.|SA|Oy|GmbH & Co. KG");

  /** A country, and its words, the common ones several times. */
  private record Country(String code, List<String> words) {}

  private final Random random = new Random(1);
  private final List<Country> countries = countries();
  private final List<String> nameWords = phrases("name-words.txt");
  private final List<String> forms = phrases("legal-forms.txt");
  private final List<String> towns = phrases("towns.txt");
  private final List<String> streets = phrases("address-words.txt");

  /** A third of the rows repeat an earlier organisation, most with a difference. */
  List<Map<String, String>> invent(int count) {
    List<Map<String, String>> rows = new ArrayList<>();
    for (int row = 0; row < count; row++) {
      rows.add(row > 0 && oneIn(3) ? variant(any(rows)) : fresh());
    }
    return rows;
  }

  private Map<String, String> fresh() {
    Country country = any(countries);
    String town = oneIn(3) ? capitalised(any(towns)) : invented();
    StringBuilder name = new StringBuilder(word(country, town));
    for (int more = random.nextInt(oneIn(8) ? 12 : 4); more > 0; more--) {
      name.append(oneIn(8) ? any(MARKS) : " ").append(word(country, town));
    }
    name.append(oneIn(2) ? "" : " " + any(oneIn(4) ? forms : USUAL_FORMS));
    Map<String, String> row = new LinkedHashMap<>();
    row.put("legal_name", oneIn(4) ? name.toString().toUpperCase(Locale.ROOT) : name.toString());
    row.put("country_code", oneIn(100) ? "" : country.code());
    row.put("post_name", oneIn(2) ? "" : oneIn(8) ? town + any(MARKS) + invented() : town);
    if (oneIn(4)) {
      row.put("nuts_code", oneIn(2) ? "" : country.code().substring(0, 2) + random.nextInt(400));
      row.put("post_code", (oneIn(5) ? "A-" : "") + (10_000 + random.nextInt(5_000)));
      row.put(
          "thoroughfare",
          any(streets) + " " + word(country, town) + any(MARKS) + random.nextInt(99));
    }
    row.put(
        "identifier", oneIn(10) ? Integer.toString(100_000_000 + random.nextInt(900_000_000)) : "");
    row.values().removeIf(String::isEmpty);
    return row;
  }

  private Map<String, String> variant(Map<String, String> earlier) {
    Map<String, String> row = new LinkedHashMap<>(earlier);
    String field = oneIn(4) ? any(List.copyOf(row.keySet())) : "legal_name";
    String text = row.getOrDefault(field, "");
    List<String> words = new ArrayList<>(Arrays.asList(text.split(" ", -1)));
    int at = random.nextInt(words.size());
    String word = words.get(at);
    switch (random.nextInt(10)) {
      case 0 -> words.set(at, word.toUpperCase(Locale.ROOT));
      case 1 -> words.set(at, word.replaceFirst("[aeiou]", "y"));
      case 2 -> words.set(at, word.replaceFirst("(?<=.{3}).+", "."));
      case 3 -> words.set(at, any(nameWords));
      case 4 -> words.add(at, oneIn(2) ? invented() : any(forms));
      case 5 -> words.add("(" + text.replaceAll("\\P{Lu}", "") + ")");
      case 6 -> Collections.swap(words, 0, at);
      case 7 -> words.set(at, at == 0 ? word : "");
      default -> row.remove(FIELDS.get(2 + random.nextInt(FIELDS.size() - 2)));
    }
    row.put(field, String.join(oneIn(30) ? "" : " ", words));
    return row;
  }

  private String word(Country country, String town) {
    return oneIn(4)
        ? invented()
        : oneIn(12) ? town : capitalised(any(oneIn(6) ? nameWords : country.words()));
  }

  private String invented() {
    StringBuilder word = new StringBuilder();
    for (int left = 2 + random.nextInt(3); left > 0; left--) {
      word.append(any(SYLLABLES));
    }
    return capitalised(word.toString());
  }

  private static String capitalised(String word) {
    return Character.toUpperCase(word.charAt(0)) + word.substring(1);
  }

  private boolean oneIn(int chances) {
    return random.nextInt(chances) == 0;
  }

  private <T> T any(List<T> choices) {
    return choices.get(random.nextInt(choices.size()));
  }

  /** Those with many names come several times. */
  private static List<Country> countries() {
    List<Country> countries = new ArrayList<>();
    for (String section : WordFiles.text("word-counts.txt").split("\n\\[", -1)) {
      List<String> lines = section.lines().toList();
      if (lines.size() > 1 && lines.get(0).matches("[A-Z]{3} \\d+]")) {
        List<String> words = new ArrayList<>();
        for (String line : lines.subList(1, lines.size())) {
          List<String> counted = Arrays.asList(line.split(" ", -1));
          for (int count = Integer.parseInt(counted.get(0)); count > 0; count -= 20) {
            words.addAll(counted.subList(1, counted.size()));
          }
        }
        Country country = new Country(lines.get(0).substring(0, 3), words);
        countries.addAll(Collections.nCopies(1 + words.size() / 50, country));
      }
    }
    return countries;
  }

  /** A list's entries, without its comments, headings and marks of language. */
  private static List<String> phrases(String file) {
    return Arrays.stream(
            WordFiles.text(file).replaceAll("(?m)^[#\\[].*|[a-z ]+:|[*!]", "").split("[,=\n]"))
        .map(String::strip)
        .filter(phrase -> !phrase.isEmpty())
        .toList();
  }

  private static List<String> parts(String joined) {
    return List.of(joined.split("\\|", -1));
  }
}
