package ere.testing;

import ere.domain.text.Hashes;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Seeded rows about a third as many organisations, with twins, variants and look-alikes. */
public final class InventedOrganisations {
  private static final List<String> SYLLABLES =
      List.of("bar", "del", "kor", "lin", "mar", "nov", "pol", "ros", "tan", "vik");
  private static final List<String> TRADES = List.of("Bau", "Logistik", "Energie", "Medien");

  private InventedOrganisations() {}

  public static List<Map<String, String>> rows(long seed, int count) {
    List<Map<String, String>> rows = labelled(seed, count);
    rows.forEach(row -> row.remove("entity_id"));
    return rows;
  }

  /** The same rows, each with the {@code entity_id} of its organisation. */
  public static List<Map<String, String>> labelled(long seed, int count) {
    Random random = new Random(seed);
    List<Map<String, String>> rows = new ArrayList<>();
    for (int i = 0; i < count; i++) {
      int number = random.nextInt(Math.max(2, count / 3));
      Random entity = new Random(Hashes.combine(seed, number));
      String name = word(entity) + " " + TRADES.get(entity.nextInt(TRADES.size()));
      Map<String, String> row =
          new HashMap<>(
              Map.of(
                  "mention_id", "m" + i, "country_code", entity.nextInt(4) == 0 ? "AUT" : "DEU"));
      row.put("entity_id", "e" + number);
      row.put(
          "legal_name",
          switch (random.nextInt(6)) {
            case 0 -> name.toUpperCase(Locale.ROOT) + " G.m.b.H.";
            case 1 -> name;
            case 2 -> name + " " + word(random) + " GmbH";
            default -> name + " GmbH";
          });
      if (random.nextInt(4) > 0) {
        row.putAll(
            Map.of(
                "post_code",
                Integer.toString(10_000 + entity.nextInt(80_000)),
                "post_name",
                word(entity),
                "thoroughfare",
                word(entity) + "weg " + (1 + entity.nextInt(40))));
      }
      rows.add(row);
    }
    return rows;
  }

  public static String word(Random random) {
    String word =
        IntStream.range(0, 3)
            .mapToObj(i -> SYLLABLES.get(random.nextInt(SYLLABLES.size())))
            .collect(Collectors.joining());
    return Character.toUpperCase(word.charAt(0)) + word.substring(1);
  }
}
