package ere.app.resolve;

import ere.app.ParallelList;
import ere.domain.compare.Evidence;
import ere.domain.compare.Rarity;
import ere.domain.match.EntityType;
import ere.domain.match.Matcher;
import ere.domain.match.Profile;
import ere.domain.match.Sieve;
import ere.domain.match.Sieve.Sifted;
import ere.domain.match.Terms;
import ere.domain.name.CollectionPrior;
import ere.domain.text.IntPair;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/**
 * A profile's candidates, and how each agrees with it. That depends on the entries alone, and on no
 * cluster, so it can be found ahead of the mention's turn and on any thread. For one thread at a
 * time.
 */
final class Compared {
  /** So many mentions share their waits for memory. */
  static final int TOGETHER = 16;

  /**
   * @param lacksCountry whether the entry does
   * @param passes blocking; null if that is left for whoever needs to know
   */
  record Pair(int entry, Evidence evidence, boolean lacksCountry, @Nullable Boolean passes) {
    boolean passesBlocking(Population population, Profile incoming) {
      if (passes != null) {
        return passes;
      }
      Profile stored = population.profile(entry);
      return population.type().matcher().blockingRule(incoming, stored, population.entries()) >= 0;
    }
  }

  final Arrivals.Turn turn;
  final Sieve sieve;
  final boolean cut;

  /** Without those that the sieve has ruled out, until they are {@link #reopen reopened}. */
  final List<Pair> pairs = new ArrayList<>(0);

  private final Population population;

  /** Each entry that the sieve has ruled out, with its paired words. It has room for all. */
  private final long[] aside;

  private int ruledOut;

  private Compared(
      Population population, Sieve sieve, Arrivals.Turn turn, int[] candidates, boolean cut) {
    this.population = population;
    this.sieve = sieve;
    this.turn = turn;
    this.cut = cut;
    this.aside = new long[candidates.length];
    Function<byte[], Sifted> sifting = sieve.sifting(turn.profile);
    for (int entry : candidates) {
      Sifted sifted =
          entry == turn.twin
              ? new Sifted(turn.profile, 0)
              : sifting.apply(turn.profileBytes(entry));
      if (sifted.profile() == null) {
        aside[ruledOut++] = IntPair.of(entry, sifted.pairedWords());
      } else {
        add(entry, sifted.profile(), turn);
      }
    }
  }

  private void add(int entry, Profile stored, Rarity rarity) {
    Matcher matcher = population.type().matcher();
    Evidence evidence = matcher.compare(turn.profile, stored, rarity);
    // Blocking matters only near a link.
    Boolean passes =
        sieve.passes(evidence) ? matcher.blockingRule(turn.profile, stored, rarity) >= 0 : null;
    pairs.add(new Pair(entry, evidence, matcher.lacksCountry(stored), passes));
  }

  /** In the mention's turn, adds the pairs of those ruled-out entries that matter after all. */
  void reopen(IntPredicate matters) {
    for (int i = ruledOut - 1; i >= 0; i--) {
      int entry = IntPair.high(aside[i]);
      if (matters.test(entry)) {
        aside[i] = aside[--ruledOut];
        add(entry, population.profile(entry), population.entries());
      }
    }
  }

  int candidates() {
    return aside.length;
  }

  /** Each candidate's entry, with the words of the mention's name that found a partner in it. */
  long[] pairedWords(CollectionPrior prior) {
    long[] all = Arrays.copyOf(aside, ruledOut + pairs.size());
    for (int i = 0; i < pairs.size(); i++) {
      all[ruledOut + i] =
          IntPair.of(pairs.get(i).entry(), prior.pairedWords(pairs.get(i).evidence()));
    }
    return all;
  }

  /** With all of its pairs. */
  static Compared now(Population population, Profile profile, Terms terms) {
    EntityType type = population.type();
    return now(
        population,
        new Sieve(type.matcher(), type.startingModel(), Double.NEGATIVE_INFINITY),
        profile,
        terms);
  }

  static Compared now(Population population, Sieve sieve, Profile profile, Terms terms) {
    return together(population, sieve, List.of(population.now(profile, terms))).get(0);
  }

  /** On all cores, for a source that {@link CandidateSource#searchesAhead}. */
  static List<Compared> all(Population population, Sieve sieve, List<Arrivals.Turn> turns) {
    return ParallelList.now(turns, TOGETHER, some -> together(population, sieve, some));
  }

  static List<Compared> together(Population population, Sieve sieve, List<Arrivals.Turn> turns) {
    List<CandidateSource.Proposal> found = population.search(turns);
    List<int[]> candidates = new ArrayList<>(turns.size());
    for (int i = 0; i < turns.size(); i++) {
      candidates.add(including(found.get(i).entries(), turns.get(i).twin));
    }
    population.entries().prefetchProfiles(candidates);
    List<Compared> all = new ArrayList<>(turns.size());
    for (int i = 0; i < turns.size(); i++) {
      all.add(new Compared(population, sieve, turns.get(i), candidates.get(i), found.get(i).cut()));
    }
    return all;
  }

  /** No budget may hide a mention's own twins from it. */
  private static int[] including(int[] entries, int twin) {
    if (twin < 0) {
      return entries;
    }
    for (int entry : entries) {
      if (entry == twin) {
        return entries;
      }
    }
    int[] more = Arrays.copyOf(entries, entries.length + 1);
    more[entries.length] = twin;
    return more;
  }
}
