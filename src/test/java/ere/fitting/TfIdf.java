package ere.fitting;

import ere.domain.text.Tokens;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * A baseline: each row joins the earlier name of its country with the most alike letter triples.
 */
final class TfIdf {
  private record Posting(int row, double weight) {}

  private final int[] nearest;
  private final double[] cosines;

  TfIdf(List<Map<String, String>> rows) {
    nearest = new int[rows.size()];
    cosines = new double[rows.size()];
    List<Map<String, Double>> vectors = rows.stream().map(TfIdf::triples).toList();
    Map<String, Integer> holders = new HashMap<>();
    vectors.forEach(vector -> vector.keySet().forEach(key -> holders.merge(key, 1, Integer::sum)));
    Map<String, List<Posting>> index = new HashMap<>();
    double[] sums = new double[rows.size()];
    for (int row = 0; row < sums.length; row++) {
      Map<String, Double> vector = vectors.get(row);
      vector.replaceAll(
          (key, count) -> count * (1 + Math.log((double) rows.size() / holders.get(key))));
      double length = Math.sqrt(vector.values().stream().mapToDouble(x -> x * x).sum());
      Arrays.fill(sums, 0, row, 0);
      for (Map.Entry<String, Double> triple : vector.entrySet()) {
        double weight = triple.getValue() / length;
        List<Posting> earlier = index.computeIfAbsent(triple.getKey(), unused -> new ArrayList<>());
        earlier.forEach(posting -> sums[posting.row] += posting.weight * weight);
        earlier.add(new Posting(row, weight));
      }
      for (int other = 0; other < row; other++) {
        if (sums[other] > cosines[row]) {
          cosines[row] = sums[other];
          nearest[row] = other;
        }
      }
    }
  }

  private static Map<String, Double> triples(Map<String, String> row) {
    String name = " " + Tokens.of(row.get("legal_name")).joined(" ") + " ";
    Map<String, Double> counts = new LinkedHashMap<>();
    for (int at = 0; at + 3 <= name.length(); at++) {
      counts.merge(row.get("country_code") + name.substring(at, at + 3), 1.0, Double::sum);
    }
    return counts;
  }

  List<Integer> clusters(double threshold) {
    List<Integer> clusters = new ArrayList<>();
    for (int row = 0; row < nearest.length; row++) {
      clusters.add(cosines[row] >= threshold ? clusters.get(nearest[row]) : row);
    }
    return clusters;
  }
}
