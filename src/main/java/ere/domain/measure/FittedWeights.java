package ere.domain.measure;

import static java.util.Objects.requireNonNull;

import ere.domain.model.Level;
import ere.domain.text.WordFiles;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * What {@code make model} fitted: the weights of the name's and the address's own levels, and the
 * trees that add to each. The head of {@code weights.txt} describes the format.
 */
public final class FittedWeights {
  private final Map<String, List<String>> sections = new LinkedHashMap<>();

  public FittedWeights(String text) {
    List<String> section = new ArrayList<>();
    for (String line : text.split("\n", -1)) {
      if (line.startsWith("[")) {
        section = new ArrayList<>();
        sections.put(line.substring(1, line.indexOf(']')), section);
      } else if (!line.isBlank() && !line.startsWith("#")) {
        section.add(line.strip());
      }
    }
  }

  public static FittedWeights bundled() {
    return new FittedWeights(WordFiles.text("weights.txt"));
  }

  /** The levels of "name" or "address", which must be listed in the order of these labels. */
  public List<Level> levels(String subject, List<String> labels) {
    List<String> lines = requireNonNull(sections.get(subject), subject);
    List<Level> levels = new ArrayList<>();
    for (String label : labels) {
      String line = levels.size() < lines.size() ? lines.get(levels.size()) : "";
      if (!line.endsWith(" " + label)) {
        throw new IllegalStateException("no weight for \"" + label + "\": run make model");
      }
      levels.add(level(label, line));
    }
    return List.copyOf(levels);
  }

  /** The trees of "name" or "address", by the aspect that each weighs. */
  public Map<String, Tree> trees(String subject) {
    String prefix = subject + ": ";
    Map<String, Tree> trees = new LinkedHashMap<>();
    for (Map.Entry<String, List<String>> section : sections.entrySet()) {
      if (section.getKey().startsWith(prefix)) {
        trees.put(section.getKey().substring(prefix.length()), new Tree(section.getValue()));
      }
    }
    return trees;
  }

  /** From a line that starts with the bits and the share of matches. */
  static Level level(String label, String line) {
    String[] parts = line.split(" ", 3);
    return Level.ofRatio(
        label, Double.parseDouble(parts[1]), StrictMath.pow(2, Double.parseDouble(parts[0])));
  }
}
