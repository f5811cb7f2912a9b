package ere.domain.name;

import ere.accuracy.Corpora;
import ere.domain.text.Languages;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;

/** Counts the words of the unlabelled names, and writes the shipped counts. Part of make model. */
public final class WordCounter {
  /** Only a word that so many different names share is shipped, so no name can be read back. */
  private static final int MIN_NAMES = 5;

  /** A language's table, or the world's, holds only words that one name in so many has. */
  private static final int POOLED_ONE_IN = 4_000;

  /** Of countries that the unlabelled names cover thinly. Their labels are not read. */
  private static final List<String> FURTHER_SETS =
      List.of("register-netherlands", "register-croatia", "register-us", "brazil-expenses");

  private static final String HEAD =
      """
      # Written by "make model". For a country, a language, or "any" for all together: the number of different
      # names counted, then on each line a count and the words that so many names hold. A word with
      # translations is counted under the first of its line in name-words.txt. docs/accuracy.md credits the data.
      """;

  private static final class Table {
    final Set<Set<String>> names = new HashSet<>();
    final Map<String, Integer> counts = new TreeMap<>();

    void add(Set<String> words) {
      if (names.add(words)) {
        words.forEach(word -> counts.merge(word, 1, Integer::sum));
      }
    }
  }

  private WordCounter() {}

  public static void main(String[] args) throws IOException {
    Map<String, Table> tables = new TreeMap<>();
    List<Map<String, String>> rows = Corpora.names();
    FURTHER_SETS.forEach(set -> rows.addAll(Corpora.rows(set)));
    for (Map<String, String> row : rows) {
      String country = row.get("country_code");
      Set<String> words = new TreeSet<>();
      new NameReader(row.get("legal_name"), Surroundings.of(country, List.of(), List.of()))
          .words.stream()
              .filter(word -> word.kind() != WordKind.CODE)
              .forEach(word -> words.add(word.meaning()));
      List<String> names = new ArrayList<>(List.of(country, "any"));
      List<String> languages = Languages.codesIn(country);
      // Of a country with several languages, it is not known which a name is in.
      if (languages.size() == 1 || country.equals("ESP")) {
        names.add(languages.get(0));
      }
      names.forEach(name -> tables.computeIfAbsent(name, unused -> new Table()).add(words));
    }
    StringBuilder text = new StringBuilder(HEAD);
    tables.forEach((name, table) -> write(name, table, text));
    Files.writeString(Path.of("src/main/resources/ere/words", WordCounts.FILE), text);
  }

  private static void write(String name, Table table, StringBuilder text) {
    boolean pooled = !name.matches("[A-Z]{3}");
    int least = Math.max(MIN_NAMES, pooled ? table.names.size() / POOLED_ONE_IN : 0);
    Map<Integer, List<String>> byCount = new TreeMap<>(Comparator.reverseOrder());
    table.counts.forEach(
        (word, count) -> {
          if (count >= least) {
            byCount.computeIfAbsent(count, unused -> new ArrayList<>()).add(word);
          }
        });
    if (!name.isEmpty() && !byCount.isEmpty()) {
      text.append("[%s %d]\n".formatted(name, table.names.size()));
      byCount.forEach((count, words) -> text.append(count + " " + String.join(" ", words) + "\n"));
    }
  }
}
