package ere.domain.compare;

import ere.domain.encoding.Hashes;
import ere.domain.measure.Measurements;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/**
 * What the comparisons of one pair share: the counts of the pair's country, and what the name
 * comparison found, on which the meaning of an address or a registration number depends.
 */
public final class PairContext {
  private final Rarity rarity;
  private final long scope;
  private Verdict namesVerdict = Verdict.CONFIRMS;
  private int profiles = -1;
  private @Nullable Measurements measurements;
  private boolean forTrees;
  private BooleanSupplier namesRelated = () -> true;

  public PairContext(Rarity rarity, long scope) {
    this.rarity = rarity;
    this.scope = scope;
  }

  /** The earlier profiles that hold a term given to {@link TermSink#word}. */
  public int count(long term) {
    return rarity.count(Hashes.combine(scope, term));
  }

  /** See {@link Rarity#prefetch}. The array is overwritten. */
  public void prefetch(long[] terms, int count) {
    for (int i = 0; i < count; i++) {
      terms[i] = Hashes.combine(scope, terms[i]);
    }
    rarity.prefetch(terms, count);
  }

  /** The clusters that hold a term given to {@link TermSink#number}. */
  public int holders(long number) {
    return rarity.count(holdersTerm(scope, number));
  }

  /** The term under which those are counted. */
  public static long holdersTerm(long scope, long number) {
    return Hashes.combine(~scope, number);
  }

  public void noteNamesVerdict(Verdict verdict) {
    namesVerdict = verdict;
  }

  /** What the names settle by themselves, which tells one entity from two of a group. */
  public Verdict namesVerdict() {
    return namesVerdict;
  }

  /** All earlier profiles. */
  public int profiles() {
    if (profiles < 0) {
      profiles = rarity.count(scope);
    }
    return profiles;
  }

  /** There are no measurements of names that are missing, unrelated or in conflict. */
  public void noteNames(@Nullable Measurements measured, BooleanSupplier related) {
    this.measurements = measured;
    this.namesRelated = related;
  }

  public @Nullable Measurements measurements() {
    return measurements;
  }

  /** Says whether the trees after the current comparison have anything to weigh. */
  public void offerToTrees(boolean offered) {
    forTrees = offered;
  }

  public boolean isForTrees() {
    return forTrees;
  }

  public boolean namesRelated() {
    return namesRelated.getAsBoolean();
  }
}
