package ere.domain.compare;

import java.util.ArrayList;
import java.util.List;

/**
 * What the weights of one comparison must obey, however they were fitted or edited.
 *
 * @param ranges one for each level
 */
public record Bounds(List<Range> ranges, List<Order> orders) {
  /** Levels that are configured in some order count as tied when they are this close. */
  private static final double TIED_BITS = 1;

  /** Odds of a million million to one, which no sample can show. */
  private static final double MAX_BITS = 40;

  /** In bits. */
  public record Range(double least, double most) {}

  /** The lower level may outweigh the higher by the leeway at most. */
  public record Order(int lower, int higher, double leeway) {}

  public static Bounds fixedAt(Factor factor) {
    return new Bounds(
        factor.levels().stream().map(level -> new Range(level.weight(), level.weight())).toList(),
        List.of());
  }

  /** For a comparison that says nothing else: its levels stay in their configured order. */
  public static Bounds inOrderOf(Factor configured) {
    List<Level> levels = configured.levels();
    List<Range> ranges = new ArrayList<>();
    List<Order> orders = new ArrayList<>();
    for (int higher = 0; higher < levels.size(); higher++) {
      double bits = levels.get(higher).weight();
      double most = Math.max(MAX_BITS, Math.abs(bits));
      ranges.add(new Range(-most, most));
      for (int lower = 0; lower < levels.size(); lower++) {
        if (levels.get(lower).weight() < bits) {
          orders.add(new Order(lower, higher, TIED_BITS));
        }
      }
    }
    return new Bounds(ranges, orders);
  }
}
