package ere.domain.match;

import ere.domain.compare.Comparison;
import ere.domain.compare.Evidence;
import ere.domain.compare.Model;
import ere.domain.compare.Scale;
import ere.domain.compare.Verdict;
import ere.domain.name.Name;
import ere.domain.name.NameCeiling;
import ere.domain.name.NameComparison;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Tells from the names alone that a pair weighs too little, as most do. It never rules out a pair
 * that {@link Matcher#compare} would let through.
 */
public final class Sieve {
  /** Sums in another order differ by less. */
  private static final double ROUNDING_BITS = 1e-6;

  private final Matcher matcher;
  private final Model model;
  private final double least;
  private final boolean works;

  /** Rules out pairs that weigh less than the least under this model. */
  public Sieve(Matcher matcher, Model model, double least) {
    this.matcher = matcher;
    this.model = model;
    this.least = least;
    this.works =
        least > Double.NEGATIVE_INFINITY
            && matcher.position(NameComparison.class) == 0
            && costsAreCosts();
  }

  /** A configuration may give any weights. */
  private boolean costsAreCosts() {
    for (int factor = 0; factor < matcher.comparisons().size(); factor++) {
      Comparison<?> comparison = matcher.comparisons().get(factor);
      Scale scale = comparison.scale();
      for (int level = 0; level < model.factors().get(factor).levels().size(); level++) {
        boolean cost =
            scale == null ? comparison.verdict(level) == Verdict.CONTRADICTS : scale.isCost(level);
        if (cost && model.weight(factor, level) > 0) {
          return false;
        }
      }
    }
    return true;
  }

  public boolean isOf(Model other) {
    return model.equals(other);
  }

  /** Whether all that it rules out also falls short of this. */
  public boolean serves(Model other, double otherLeast) {
    return !works || (least <= otherLeast && isOf(other));
  }

  public boolean passes(Evidence pair) {
    return model.weight(pair) >= least;
  }

  /**
   * A candidate's profile, or for one that is ruled out only the {@link NameCeiling#pairedWords}.
   */
  public record Sifted(@Nullable Profile profile, int pairedWords) {}

  /** For the bytes of each of a mention's candidates. */
  public Function<byte[], Sifted> sifting(Profile incoming) {
    if (!works) {
      return bytes -> new Sifted(matcher.decode(bytes), 0);
    }
    Name[] names = (Name[]) incoming.features[0];
    boolean namesAlone = !matcher.mayMakeUpForNames(incoming, incoming);
    return bytes -> {
      NameCeiling most = NameCeiling.of(names, (Name[]) matcher.firstFeatures(bytes), model, 0);
      boolean tooLittle = model.priorWeight() + most.bits() < least - ROUNDING_BITS;
      Profile stored = tooLittle && namesAlone ? null : matcher.decode(bytes);
      boolean ruledOut =
          stored == null || (tooLittle && !matcher.mayMakeUpForNames(incoming, stored));
      return new Sifted(ruledOut ? null : stored, most.pairedWords());
    };
  }
}
