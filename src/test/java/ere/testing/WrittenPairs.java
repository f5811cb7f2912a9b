package ere.testing;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Reads a file of invented pairs. The head of {@code organisation-pairs.txt} gives the format. */
public final class WrittenPairs {
  private static final List<String> FIELDS =
      List.of("post_name", "post_code", "thoroughfare", "nuts_code", "identifier");

  private static final List<String> PLACES = List.of("", "Xanten", "Xanten;46509;Markt 4");

  private static final Map<String, List<String>> PLACES_OF_SECTION =
      Map.of(
          "[same]", PLACES,
          "[same in one town]", PLACES.subList(1, 3),
          "[same at one address]", PLACES.subList(2, 3),
          "[different]", PLACES,
          "[different but for an address]", PLACES.subList(0, 1));

  /** Two rows, and the line that they are written on. */
  public record Pair(String line, Map<String, String> a, Map<String, String> b, boolean same) {}

  private WrittenPairs() {}

  public static List<Pair> read(String file) {
    List<Pair> pairs = new ArrayList<>();
    String section = "";
    for (String line : lines(file)) {
      if (line.startsWith("[")) {
        section = line;
      } else if (!line.isEmpty() && !line.startsWith("#")) {
        String[] parts = line.split(" \\| ", -1);
        for (String place : line.contains("@") ? List.of("") : PLACES_OF_SECTION.get(section)) {
          pairs.add(
              new Pair(
                  place.isEmpty() ? line : line + " (both @" + place + ")",
                  row("a", parts[0], parts[1], place),
                  row("b", parts[0], parts[2], place),
                  section.startsWith("[same")));
        }
      }
    }
    return pairs;
  }

  private static List<String> lines(String file) {
    try {
      return Files.readAllLines(Path.of("src/test/resources/ere").resolve(file));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static Map<String, String> row(String id, String country, String mention, String place) {
    String[] halves = mention.split(" @", -1);
    Map<String, String> row =
        new HashMap<>(Map.of("mention_id", id, "country_code", country, "legal_name", halves[0]));
    List<String> at = Arrays.asList((halves.length > 1 ? halves[1] : place).split(";", -1));
    for (int i = 0; i < at.size(); i++) {
      row.put(FIELDS.get(i), at.get(i));
    }
    return row;
  }
}
