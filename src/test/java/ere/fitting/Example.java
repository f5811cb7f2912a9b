package ere.fitting;

import ere.domain.measure.Measurements;
import ere.domain.name.NameLevel;

/**
 * A measured pair, and whether its label says that it is one entity.
 *
 * @param address its level, or {@link ere.domain.model.Model#MISSING}
 * @param weight how many pairs it counts for
 * @param noise the share of one entity's pairs that its source labels as two
 */
record Example(
    NameLevel name,
    int address,
    Measurements measured,
    boolean match,
    double weight,
    double noise) {
  /** A mistyped number parts one entity far more often than it joins two. */
  private static final double JOINED_PER_PARTED = 0.1;

  Example times(double factor) {
    return weighed(factor, noise);
  }

  Example weighed(double factor, double ofSource) {
    return new Example(name, address, measured, match, weight * factor, ofSource);
  }

  /** The chance of its label if it is one entity. */
  double ifSame() {
    return match ? 1 - noise : noise;
  }

  double ifOther() {
    return match ? noise * JOINED_PER_PARTED : 1 - noise * JOINED_PER_PARTED;
  }
}
