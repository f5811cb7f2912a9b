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

  private sealed interface Node {}

  private record Question(Measure measure, int least, Node yes, Node no) implements Node {}

  private record Leaf(int level) implements Node {}

  private record Range(int least, int most) {}

  private final List<Level> levels = new ArrayList<>();
  private final Node root;

  /** Reads a leaf, or "if MEASURE >= 3", a tree, "else" and a tree, each on a line of its own. */
  Tree(List<String> lines) {
    root = read(lines.iterator(), new LinkedHashMap<>());
  }

  private Node read(Iterator<String> lines, Map<Measure, Range> path) {
    String line = lines.next();
    if (!line.startsWith(IF)) {
      levels.add(FittedWeights.level(label(path), line));
      return new Leaf(levels.size() - 1);
    }
    int at = line.indexOf(AT_LEAST);
    Measure measure = Measure.valueOf(line.substring(IF.length(), at));
    int least = Integer.parseInt(line.substring(at + AT_LEAST.length()));
    Range range = path.getOrDefault(measure, new Range(0, Measurements.MAX));
    Node yes = read(lines, with(path, measure, new Range(least, range.most)));
    lines.next();
    Node no = read(lines, with(path, measure, new Range(range.least, least - 1)));
    return new Question(measure, least, yes, no);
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
    Node node = root;
    while (node instanceof Question question) {
      node = pair.get(question.measure) >= question.least ? question.yes : question.no;
    }
    return ((Leaf) node).level;
  }
}
