package ere.fitting;

import ere.domain.measure.Measurements;
import ere.domain.name.NameLevel;

/**
 * A measured pair, and whether it is one entity.
 *
 * @param address its level, or {@link ere.domain.model.Model#MISSING}
 * @param weight how many pairs it counts for
 */
record Example(NameLevel name, int address, Measurements measured, boolean match, double weight, double noise) {
  Example noisy(double n) { return new Example(name, address, measured, match, weight, n); }
  /** The chance of this label for a pair that is one entity. */
  double ifSame() { return match ? 1 - noise : noise; }
  double ifOther() { return match ? noise / 10 : 1 - noise / 10; }

  Example times(double factor) {
    return new Example(name, address, measured, match, weight * factor, noise);
  }
}
