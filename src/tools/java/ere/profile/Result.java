package ere.profile;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * One measurement. A figure is named {@code group.series}, and a group makes a chart.
 *
 * @param windows the same kind of figures for each stretch of time
 * @param hotMethods from a flight recording
 */
record Result(
    String name,
    Map<String, Double> figures,
    List<Map<String, Double>> windows,
    List<HotMethods.Share> hotMethods) {
  Result(String name) {
    this(name, new LinkedHashMap<>(), new ArrayList<>(), new ArrayList<>());
  }

  /** What could not be measured is left out. */
  Result put(String figure, double value) {
    if (Double.isFinite(value)) {
      figures.put(figure, value);
    }
    return this;
  }

  /** Percentiles by nearest rank. */
  Result putSpread(String group, double[] values) {
    if (values.length > 0) {
      double[] sorted = Arrays.stream(values).sorted().toArray();
      for (int percent : new int[] {50, 90, 99}) {
        put(
            group + ".p" + percent,
            sorted[(int) Math.ceil(sorted.length * (double) percent / 100) - 1]);
      }
      put(group + ".max", sorted[sorted.length - 1]);
    }
    return this;
  }
}
