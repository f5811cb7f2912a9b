package ere.domain.compare;

import java.util.List;

/** The levels of one comparison, with their weights. */
public record Factor(String name, List<Level> levels) {
  public Factor {
    levels = List.copyOf(levels);
  }

  /** What the factor distinguishes, whatever its weights. */
  public String shape() {
    return name + levels.stream().map(Level::label).toList();
  }
}
