package ere.app.resolve;

import ere.app.Lists;
import ere.domain.match.Profile;
import ere.domain.match.Sieve;
import ere.domain.match.Terms;
import ere.domain.mention.MentionId;
import ere.domain.text.Longs;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Compares the next mentions ahead of their turns, on all cores. It supposes that each with a new
 * id will be stored. Where that fails, a mention is compared in its turn instead, so the result is
 * always that of taking them one by one. On two cores it makes {@code ere resolve} 5.5% quicker.
 */
final class LookAhead {
  /** The threads meet after so many, and what they have found must stay in their caches. */
  private static final int MENTIONS_AHEAD = 256;

  /** One without an id is sure to be stored. */
  record Upcoming(String type, @Nullable MentionId id, Profile profile, Terms terms) {}

  private final Ledger ledger;
  private final List<@Nullable Upcoming> upcoming;

  /** How many of the upcoming mentions were looked at, and how many have had their turn. */
  private int seen;

  private int passed;
  private List<Arrivals.Turn> expected = List.of();
  private List<Compared> compared = List.of();
  private String expectedType = "";
  private int next;

  LookAhead(Ledger ledger, List<@Nullable Upcoming> upcoming) {
    this.ledger = ledger;
    this.upcoming = upcoming;
    for (Population population : ledger.populations()) {
      population
          .source()
          .lookAhead(
              () ->
                  ofType(population, 0, upcoming.size()).stream()
                      .filter(this::isNew)
                      .map(Upcoming::profile)
                      .toList());
    }
  }

  /** For each mention that is about to be stored, in their order. */
  Compared compare(Population population, Sieve sieve, Profile profile, Terms terms) {
    while (passed < upcoming.size() && !holds(upcoming.get(passed), profile)) {
      passed++;
    }
    if (passed >= seen && passed < upcoming.size() && population.source().searchesAhead()) {
      lookAhead(population, sieve);
    }
    passed++;
    if (next < expected.size() && population.type().name().equals(expectedType)) {
      Arrivals.Turn turn = expected.get(next);
      if (!turn.profile.equals(profile) || !turn.hasCome()) {
        next = expected.size();
      } else {
        Compared found = compared.get(next++);
        if (!turn.hasGuessed()) {
          return found;
        }
      }
    }
    return Compared.now(population, sieve, profile, terms);
  }

  private static boolean holds(@Nullable Upcoming one, Profile profile) {
    return one != null && one.profile().equals(profile);
  }

  private void lookAhead(Population population, Sieve sieve) {
    seen = Math.min(upcoming.size(), passed + MENTIONS_AHEAD);
    List<Upcoming> some = ofType(population, passed, seen);
    Longs firstWords = new Longs(some.size());
    Longs hashes = new Longs(some.size());
    for (Upcoming one : some) {
      firstWords.add(one.id() == null ? 0 : one.id().first());
      hashes.add(one.profile().hash());
    }
    ledger.prefetch(firstWords);
    population.entries().prefetchTwins(hashes);
    Arrivals arrivals = new Arrivals(population.entries(), Lists.view(some, Upcoming::terms));
    Set<MentionId> ids = new HashSet<>(2 * some.size());
    expected = new ArrayList<>(some.size());
    for (Upcoming one : some) {
      if (isNew(one) && (one.id() == null || ids.add(one.id()))) {
        expected.add(arrivals.add(one.profile(), one.terms()));
      }
    }
    compared = Compared.all(population, sieve, expected);
    expectedType = population.type().name();
    next = 0;
  }

  private List<Upcoming> ofType(Population population, int from, int to) {
    List<Upcoming> some = new ArrayList<>(to - from);
    for (int i = from; i < to; i++) {
      Upcoming one = upcoming.get(i);
      if (one != null && one.type().equals(population.type().name())) {
        some.add(one);
      }
    }
    return some;
  }

  private boolean isNew(Upcoming one) {
    return one.id() == null || ledger.find(one.id()) < 0;
  }
}
