package ere.domain.measure;

import ere.domain.model.Level;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;

/**
 * A few questions about a pair's measurements. Each leaf is a level of one comparison, and is
 * labelled with the answers that lead to it.
 */
public final class Tree {
  private static final String IF = "if ";
  private static final String AT_LEAST = " >= ";

  /** A question is its measure, its least value for a yes, and the place of what follows a no. */
  private static final int QUESTION_WIDTH = 3;

  private record Range(int least, int most) {}

  private final List<Level> levels = new ArrayList<>();

  /** What follows a yes comes right after its question. A leaf is its level, inverted. */
  private final int[] nodes;

  private int size;

  /** Reads a leaf, or "if MEASURE >= 3", a tree, "else" and a tree, each on a line of its own. */
  Tree(List<String> lines) {
    nodes = new int[QUESTION_WIDTH * lines.size()];
    read(lines.iterator(), new LinkedHashMap<>());
  }

  @SuppressWarnings("EnumOrdinal") // a measure's position is its slot
  private void read(Iterator<String> lines, Map<Measure, Range> path) {
    String line = lines.next();
    if (!line.startsWith(IF)) {
      levels.add(FittedWeights.level(label(path), line));
      nodes[size++] = ~(levels.size() - 1);
      return;
    }
    int at = line.indexOf(AT_LEAST);
    Measure measure = Measure.valueOf(line.substring(IF.length(), at));
    int least = Integer.parseInt(line.substring(at + AT_LEAST.length()));
    Range range = path.getOrDefault(measure, new Range(0, Measurements.MAX));
    int question = size;
    size += QUESTION_WIDTH;
    nodes[question] = measure.ordinal();
    nodes[question + 1] = least;
    read(lines, with(path, measure, new Range(least, range.most)));
    lines.next();
    nodes[question + 2] = size;
    read(lines, with(path, measure, new Range(range.least, least - 1)));
  }

  private static Map<Measure, Range> with(Map<Measure, Range> path, Measure measure, Range range) {
    Map<Measure, Range> longer = new LinkedHashMap<>(path);
    longer.put(measure, range);
    return longer;
  }

  private static String label(Map<Measure, Range> path) {
    StringJoiner label = new StringJoiner("; ").setEmptyValue("any pair");
    for (Map.Entry<Measure, Range> step : path.entrySet()) {
      label.add(step.getKey().describe(step.getValue().least, step.getValue().most));
    }
    return label.toString();
  }

  public List<Level> levels() {
    return List.copyOf(levels);
  }

  public boolean speaksFor(int level) {
    return levels.get(level).m() > levels.get(level).u();
  }

  /** An index into {@link #levels}. */
  public int level(Measurements pair) {
    int at = 0;
    while (nodes[at] >= 0) {
      at = pair.values[nodes[at]] >= nodes[at + 1] ? at + QUESTION_WIDTH : nodes[at + 2];
    }
    return ~nodes[at];
  }
}
