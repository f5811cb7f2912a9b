package ere.accuracy;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

/**
 * How often two spellings were joined, and how often wrongly. B-cubed precision hides this, since
 * rows that stay alone or repeat a name outnumber all others.
 *
 * <p>A spelling is a name without case, accents, spaces and punctuation. Each spelling of a cluster
 * after its first is one join, which is wrong if none of its rows has an entity of the earlier
 * ones.
 */
public record Joins(int all, int wrong) {
  public static Joins of(List<Map<String, String>> rows, List<?> clusters) {
    Map<Object, Map<String, List<String>>> entities = new LinkedHashMap<>();
    for (int i = 0; i < rows.size(); i++) {
      entities
          .computeIfAbsent(clusters.get(i), unused -> new LinkedHashMap<>())
          .computeIfAbsent(spelling(rows.get(i).get("legal_name")), unused -> new ArrayList<>())
          .add(rows.get(i).get("entity_id"));
    }
    int all = 0;
    int wrong = 0;
    for (Map<String, List<String>> cluster : entities.values()) {
      Set<String> earlier = new HashSet<>();
      for (List<String> ofSpelling : cluster.values()) {
        if (!earlier.isEmpty()) {
          all++;
          wrong += Collections.disjoint(earlier, ofSpelling) ? 1 : 0;
        }
        earlier.addAll(ofSpelling);
      }
    }
    return new Joins(all, wrong);
  }

  public static String spelling(String name) {
    String folded = name.toUpperCase(Locale.ROOT).toLowerCase(Locale.ROOT);
    return Normalizer.normalize(folded, Normalizer.Form.NFKD).replaceAll("[^\\p{L}\\p{N}]", "");
  }
}
