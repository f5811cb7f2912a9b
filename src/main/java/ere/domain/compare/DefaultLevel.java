package ere.domain.compare;

import ere.domain.model.Level;
import java.util.Arrays;
import java.util.List;

/** A level of a built-in comparison. Its enum lists the levels in their order. */
public interface DefaultLevel {
  /** The label with the default m and u. */
  Level level();

  /**
   * A level from the two figures that can be estimated well.
   *
   * @param share its share of the pairs that are one entity, which is m
   * @param bits its weight, which fixes u
   */
  static Level of(String label, double share, double bits) {
    return new Level(label, share, share / StrictMath.pow(2, bits));
  }

  static List<Level> levels(DefaultLevel[] grades) {
    return Arrays.stream(grades).map(DefaultLevel::level).toList();
  }
}
