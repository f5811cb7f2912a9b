package ere.domain.compare;

import ere.domain.text.WordFiles;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * The levels of a comparison whose weights {@code make model} fits: what each is called, where its
 * fitting starts, and the bounds that hold it. It is filled once, by the class that owns it.
 */
public final class Scale {
  /** Each line is a level's bits and its label, below the name of its scale in square brackets. */
  public static final String FILE = "weights.txt";

  private final String name;
  private final List<Level> starts = new ArrayList<>();
  private final List<Bounds.Range> ranges = new ArrayList<>();
  private final List<Bounds.Order> orders = new ArrayList<>();

  public Scale(String name) {
    this.name = name;
  }

  /** Adds a level, and gives its position. */
  public int fitted(String label, double start, double least, double most) {
    starts.add(Level.ofBits(label, start));
    ranges.add(new Bounds.Range(least, most));
    return starts.size() - 1;
  }

  /** Adds a level that no fitting moves. */
  public int fixed(String label, double bits) {
    return fitted(label, bits, bits, bits);
  }

  public void order(int lower, int higher) {
    orders.add(new Bounds.Order(lower, higher, 0));
  }

  public boolean isFixed(int level) {
    return ranges.get(level).least() == ranges.get(level).most();
  }

  /** Whether no fitting can make it speak for a pair. */
  public boolean isCost(int level) {
    return ranges.get(level).most() <= 0;
  }

  public String name() {
    return name;
  }

  public Bounds bounds() {
    return new Bounds(List.copyOf(ranges), List.copyOf(orders));
  }

  /** The levels before any fitting. */
  public List<Level> starts() {
    return List.copyOf(starts);
  }

  /** With the weights of {@link #FILE}. A level that is too new to be in it is at its start. */
  public List<Level> shipped() {
    String text = WordFiles.text(FILE);
    Map<String, Level> fitted = new HashMap<>();
    boolean ours = false;
    for (String line : text.split("\n", -1)) {
      if (line.startsWith("[")) {
        ours = line.equals("[" + name + "]");
      } else if (ours && !line.isEmpty()) {
        int space = line.indexOf(' ');
        String label = line.substring(space + 1);
        fitted.put(label, Level.ofBits(label, Double.parseDouble(line.substring(0, space))));
      }
    }
    return starts.stream().map(start -> fitted.getOrDefault(start.label(), start)).toList();
  }
}
