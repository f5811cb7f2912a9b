package ere.domain.match;

import ere.domain.compare.Bounds;
import ere.domain.compare.Level;
import ere.domain.compare.Model;
import ere.domain.match.LabelledPairs.At;
import ere.domain.match.LabelledPairs.Tally;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * Training with labels: logistic regression of the label on the levels, pulled toward the starting
 * weights and held within their {@link Bounds}. Counting m and u would take the words and fields as
 * independent; regression finds the weights under which their sum is right. The prior is kept.
 *
 * <p>Each weight in turn takes a Newton step, and takes along those that an order ties to it.
 * Nothing is random and all arithmetic is strict, so the same pairs always give the same weights.
 */
final class Fitter {
  /** The standard deviation of a true weight about its starting value. */
  private static final double SPREAD_BITS = 1;

  /** The share of labels that is taken to be wrong, so that none can ask for any number of bits. */
  private static final double WRONG_LABELS = 0.03;

  /** The matches that the starting m counts for. */
  private static final double STARTING_MATCHES = 20;

  private static final double LN_2 = StrictMath.log(2);
  private static final double SETTLED_BITS = 0.002;
  private static final double TOUCHING_BITS = 1e-9;
  private static final int MAX_ROUNDS = 100;

  /** The pairs with one set of levels. */
  private static final class Cell {
    final Tally tally;
    double odds;

    /** How often it holds the levels that are being moved. */
    int moving;

    Cell(Tally tally) {
      this.tally = tally;
    }
  }

  /** A weight that another may not pass by more than the leeway. */
  private record Neighbour(Weight weight, double leeway) {}

  private static final class Weight {
    final double start;
    final Bounds.Range range;
    final List<Neighbour> above = new ArrayList<>();
    final List<Neighbour> below = new ArrayList<>();

    /** A cell is listed once for each time that it holds the level. */
    final List<Cell> cells = new ArrayList<>();

    double bits;

    Weight(double start, Bounds.Range range) {
      this.start = start;
      this.range = range;
      this.bits = start;
    }

    double matches() {
      return cells.stream().mapToDouble(cell -> cell.tally.same()).reduce(0, Double::sum);
    }
  }

  private final Model start;
  private final List<List<Weight>> factors = new ArrayList<>();

  Fitter(Model start, List<Bounds> bounds, Map<List<At>, Tally> tallies) {
    this.start = start;
    for (Bounds own : bounds) {
      List<Weight> weights = new ArrayList<>();
      for (Bounds.Range range : own.ranges()) {
        weights.add(new Weight(start.weight(factors.size(), weights.size()), range));
      }
      for (Bounds.Order order : own.orders()) {
        Weight lower = weights.get(order.lower());
        Weight higher = weights.get(order.higher());
        lower.above.add(new Neighbour(higher, order.leeway()));
        higher.below.add(new Neighbour(lower, order.leeway()));
      }
      factors.add(weights);
    }
    tallies.forEach(this::addCell);
  }

  private void addCell(List<At> levels, Tally tally) {
    Cell cell = new Cell(tally);
    double bits = start.priorWeight();
    for (At at : levels) {
      Weight weight = factors.get(at.factor()).get(at.level());
      weight.cells.add(cell);
      bits += weight.bits;
    }
    cell.odds = StrictMath.pow(2, bits);
  }

  Model fit() {
    // Poor starting values make right labels look wrong, so at first all are believed.
    settle(0);
    settle(WRONG_LABELS);
    return start.withLevels((factor, at, level) -> fitted(level, factors.get(factor), at));
  }

  private void settle(double wrongLabels) {
    double moved = Double.POSITIVE_INFINITY;
    for (int round = 0; round < MAX_ROUNDS && moved > SETTLED_BITS; round++) {
      moved = 0;
      for (List<Weight> factor : factors) {
        for (Weight weight : factor) {
          moved = Math.max(moved, move(weight, 1, wrongLabels));
          moved = Math.max(moved, move(weight, -1, wrongLabels));
        }
      }
    }
  }

  /** A step of at most a bit, up for 1 and down for -1, if that does better. Returns its length. */
  private static double move(Weight first, int direction, double wrongLabels) {
    List<Weight> tied = tiedTo(first, direction);
    double room = Math.min(1, room(tied, direction));
    if (room <= TOUCHING_BITS) {
      return 0;
    }
    double length = Math.min(room, direction * wantedStep(tied, wrongLabels));
    if (length <= 0) {
      return 0;
    }
    double factor = StrictMath.pow(2, direction * length);
    for (Weight weight : tied) {
      weight.bits += direction * length;
      weight.cells.forEach(cell -> cell.odds *= factor);
    }
    return length;
  }

  /** The weight, and those that it would pass at once. */
  private static List<Weight> tiedTo(Weight first, int direction) {
    List<Weight> tied = new ArrayList<>(List.of(first));
    for (int i = 0; i < tied.size(); i++) {
      Weight weight = tied.get(i);
      for (Neighbour next : direction > 0 ? weight.above : weight.below) {
        if (gap(weight, next, direction) <= TOUCHING_BITS && !tied.contains(next.weight())) {
          tied.add(next.weight());
        }
      }
    }
    return tied;
  }

  private static double gap(Weight weight, Neighbour next, int direction) {
    return direction * (next.weight().bits - weight.bits) + next.leeway();
  }

  private static double room(List<Weight> tied, int direction) {
    double room = Double.POSITIVE_INFINITY;
    for (Weight weight : tied) {
      double end = direction > 0 ? weight.range.most() : weight.range.least();
      room = Math.min(room, direction * (end - weight.bits));
      for (Neighbour next : direction > 0 ? weight.above : weight.below) {
        room = tied.contains(next.weight()) ? room : Math.min(room, gap(weight, next, direction));
      }
    }
    return room;
  }

  private static double wantedStep(List<Weight> tied, double wrongLabels) {
    double pull = 1 / (SPREAD_BITS * SPREAD_BITS);
    double slope = 0;
    double curvature = pull * tied.size();
    for (Weight weight : tied) {
      slope += pull * (weight.start - weight.bits);
      weight.cells.forEach(cell -> cell.moving++);
    }
    for (Weight weight : tied) {
      for (Cell cell : weight.cells) {
        double matches = matches(cell, wrongLabels);
        double pairs =
            matches
                + cell.tally.wrongJoinCost()
                    * (cell.tally.same() + cell.tally.different() - matches);
        double p = cell.odds / (1 + cell.odds);
        double scale = LN_2 * cell.moving;
        slope += scale * (matches - pairs * p);
        curvature += scale * scale * pairs * p * (1 - p);
        cell.moving = 0;
      }
    }
    return slope / curvature;
  }

  /** How many of a cell's pairs are to be believed the same, given their labels and their odds. */
  private static double matches(Cell cell, double wrongLabels) {
    double right = 1 - wrongLabels;
    return cell.tally.same() * right * cell.odds / (right * cell.odds + wrongLabels)
        + cell.tally.different() * wrongLabels * cell.odds / (wrongLabels * cell.odds + right);
  }

  private static Level fitted(Level start, List<Weight> factor, int at) {
    Weight weight = factor.get(at);
    if (Math.abs(weight.bits - weight.start) <= SETTLED_BITS) {
      return start;
    }
    double matches = factor.stream().mapToDouble(Weight::matches).reduce(0, Double::sum);
    double m = (weight.matches() + STARTING_MATCHES * start.m()) / (matches + STARTING_MATCHES);
    return Level.ofRatio(start.label(), m, StrictMath.pow(2, weight.bits));
  }
}
