package ere.app.resolve;

import ere.app.ledger.DistinctProfiles;
import ere.app.ledger.Ledger;
import ere.app.ledger.OffHeapTables;
import ere.app.ledger.Population;
import ere.app.store.StoredSchema;
import ere.domain.cluster.Scorer;
import ere.domain.match.Matcher;
import ere.domain.match.Profile;
import ere.domain.mention.MentionId;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Looks into a resolver without changing it, for explanations and evaluations. Needs its turn. */
public final class Inspector {
  private final Resolver resolver;
  private final Ledger ledger;

  public Inspector(Resolver resolver) {
    this.resolver = resolver;
    this.ledger = resolver.ledger;
  }

  public String typeOf(int mention) {
    return ledger.typeOf(mention);
  }

  /** Under today's settings. */
  public Profile profile(int mention) {
    return ledger.profile(mention);
  }

  /** Whether today's settings normalise a mention as those under which it was stored did. */
  public boolean normalisedAsStored(int mention) {
    StoredSchema shape = ledger.schemaOf(mention);
    return shape.normaliser().equals(ledger.population(shape.type()).type().matcher().definition());
  }

  /** Under the present model. */
  public Scorer scorer(String type) {
    return new StoredScorer(ledger, ledger.population(type), resolver.model(type).model());
  }

  /** The level of each comparison, for two mentions of one type. */
  public byte[] levels(int mention, int other) {
    Population population = ledger.population(typeOf(mention));
    return population
        .type()
        .matcher()
        .levels(profile(mention), profile(other), population.entries());
  }

  /** The earliest mention with this profile in each cluster that has one. */
  public int[] holders(String type, byte[] profile) {
    for (Population population : ledger.populations()) {
      if (population.type().name().equals(type)) {
        int entry = population.entries().find(population.type().matcher().decode(profile));
        return entry < 0 ? new int[0] : population.entries().holders(entry);
      }
    }
    return new int[0];
  }

  /** Whether the mention is the earliest of its twins in its cluster. */
  public boolean standsForTwins(int mention) {
    int[] holders = ledger.population(typeOf(mention)).entries().holders(ledger.entryOf(mention));
    return Arrays.binarySearch(holders, mention) >= 0;
  }

  /** Empty tables for a long job's own use, which it closes. They need no turn. */
  public OffHeapTables scratchTables() {
    return ledger.tables().another();
  }

  /** Or -1 for one that is erased or replaced, to which stored links may still lead. */
  public int founder(int mention) {
    return resolver.holds(mention) ? ledger.clusters().founderOf(mention) : -1;
  }

  public MentionId id(int mention) {
    return ledger.id(mention);
  }

  /**
   * Whether two mentions are equal once normalised and share a cluster, so that one stands for
   * both.
   */
  public boolean areTwins(int one, int other) {
    return founder(one) == founder(other)
        && Arrays.equals(profile(one).bytes(), profile(other).bytes());
  }

  /**
   * The stored mentions that a new one with this profile would be scored against, one for each set
   * of twins. Only within a transaction.
   */
  public List<Integer> compared(String type, Profile profile) {
    Population population = ledger.population(type);
    Matcher matcher = population.type().matcher();
    DistinctProfiles entries = population.entries();
    List<Integer> mentions = new ArrayList<>();
    for (Compared.Pair pair : Compared.now(population, profile, matcher.terms(profile)).pairs()) {
      if (pair.passesBlocking(population, profile)) {
        Arrays.stream(entries.holders(pair.entry()))
            .filter(holder -> !pair.lacksCountry() || !ledger.isAbroad(holder, matcher, profile))
            .forEach(mentions::add);
      }
    }
    return mentions;
  }
}
