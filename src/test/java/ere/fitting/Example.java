package ere.fitting;

import ere.domain.measure.Measurements;
import ere.domain.name.NameLevel;

/**
 * A measured pair, and whether it is one entity.
 *
 * @param address its level, or {@link ere.domain.model.Model#MISSING}
 * @param weight how many pairs it counts for
 */
record Example(NameLevel name, int address, Measurements measured, boolean match, double weight) {
  Example times(double factor) {
    return new Example(name, address, measured, match, weight * factor);
  }
}
