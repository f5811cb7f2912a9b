package ere.app.resolve;

import ere.app.ParallelList;
import ere.domain.compare.Evidence;
import ere.domain.match.EntityType;
import ere.domain.match.Matcher;
import ere.domain.match.Profile;
import ere.domain.match.Terms;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A profile's candidates, and how each agrees with it. That depends on the entries alone, and on no
 * cluster, so it can be found ahead of the mention's turn and on any thread.
 */
record Compared(Arrivals.Turn turn, List<Pair> pairs, boolean cut) {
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

  static Compared now(Population population, Profile profile, Terms terms) {
    return together(population, List.of(population.now(profile, terms))).get(0);
  }

  /** Without the entries from this one on. */
  Compared before(int entry) {
    return new Compared(turn, pairs.stream().filter(pair -> pair.entry() < entry).toList(), cut);
  }

  /** On all cores, for a source that {@link CandidateSource#searchesAhead}. */
  static List<Compared> all(Population population, List<Arrivals.Turn> turns) {
    return ParallelList.now(turns, TOGETHER, some -> together(population, some));
  }

  static List<Compared> together(Population population, List<Arrivals.Turn> turns) {
    List<CandidateSource.Proposal> found = population.search(turns);
    List<int[]> candidates = new ArrayList<>(turns.size());
    for (int i = 0; i < turns.size(); i++) {
      candidates.add(including(found.get(i).entries(), turns.get(i).twin));
    }
    population.entries().prefetchProfiles(candidates);
    List<Compared> all = new ArrayList<>(turns.size());
    for (int i = 0; i < turns.size(); i++) {
      Arrivals.Turn turn = turns.get(i);
      List<Pair> pairs = pairs(population.type(), turn, candidates.get(i));
      all.add(new Compared(turn, pairs, found.get(i).cut()));
    }
    return all;
  }

  private static List<Pair> pairs(EntityType type, Arrivals.Turn turn, int[] candidates) {
    Matcher matcher = type.matcher();
    List<Pair> pairs = new ArrayList<>(candidates.length);
    for (int entry : candidates) {
      Profile stored = entry == turn.twin ? turn.profile : matcher.decode(turn.profileBytes(entry));
      Evidence evidence = matcher.compare(turn.profile, stored, turn);
      // Blocking matters only near a link. Any model will do to guess where that is.
      boolean near = type.startingModel().weight(evidence) >= type.minLinkWeight();
      Boolean passes = near ? matcher.blockingRule(turn.profile, stored, turn) >= 0 : null;
      pairs.add(new Pair(entry, evidence, matcher.lacksCountry(stored), passes));
    }
    return pairs;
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
