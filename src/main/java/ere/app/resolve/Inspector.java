package ere.app.resolve;

import ere.app.store.StoredSchema;
import ere.domain.cluster.Link;
import ere.domain.cluster.Scorer;
import ere.domain.compare.Evidence;
import ere.domain.compare.Model;
import ere.domain.match.Matcher;
import ere.domain.match.Profile;
import ere.domain.match.Reason;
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

  /** Not one that is erased, or whose type is no longer configured. */
  public boolean hasProfile(int mention) {
    return !ledger.isErased(mention) && ledger.entryOf(mention) >= 0;
  }

  /** Equal for mentions whose values are written the same. */
  public long digest(int mention) {
    return ledger.digest(mention);
  }

  /** Under today's settings. */
  public Profile profile(int mention) {
    return ledger.profile(mention);
  }

  /** Whether today's settings normalise a mention as those under which it was stored did. */
  private boolean normalisedAsStored(int mention) {
    StoredSchema shape = ledger.schemaOf(mention);
    return shape.normaliser().equals(ledger.population(shape.type()).type().matcher().definition());
  }

  /** Under the present model. */
  public Scorer scorer(String type) {
    return storedScorer(type);
  }

  private TypeResolver storedScorer(String type) {
    return new TypeResolver(ledger, ledger.population(type), resolver.model(type).model());
  }

  /** Of two mentions of one type, in today's collection and apart from any cluster. */
  public Evidence evidence(int mention, int other) {
    return evidence(typeOf(mention), profile(mention), profile(other));
  }

  public Evidence evidence(String type, Profile incoming, Profile stored) {
    return storedScorer(type).amid(incoming, stored);
  }

  /** Of two mentions as they compare today. */
  public List<Reason> reasons(int mention, int other) {
    return reasons(
        mention, other, resolver.model(typeOf(mention)).model(), evidence(mention, other));
  }

  /**
   * Of a link that a mention got under some model. Where names were read otherwise then, or weighed
   * on other levels, they are today's reasons for the pair.
   */
  public List<Reason> reasons(int mention, Link link, Model model) {
    return canReplay(mention, model)
        ? reasons(mention, link.other(), model, link.evidence())
        : reasons(mention, link.other());
  }

  /** Whether the evidence of a stored link still means what it did. */
  public boolean canReplay(int mention, Model model) {
    return normalisedAsStored(mention)
        && model.shape().equals(resolver.model(typeOf(mention)).model().shape());
  }

  private List<Reason> reasons(int mention, int other, Model model, Evidence evidence) {
    Matcher matcher = ledger.population(typeOf(mention)).type().matcher();
    return matcher.reasons(model, evidence, profile(mention), profile(other));
  }

  /**
   * The links that a profile would get now, however weak. Only within a transaction.
   *
   * @param mention its number, so that only those before it count; -1 if it is not stored
   */
  public List<Link> links(String type, Profile profile, int mention) {
    Population population = ledger.population(type);
    Compared earlier =
        Compared.now(population, profile, population.type().matcher().terms(profile));
    if (mention >= 0) {
      int end = ledger.entryOf(mention) + (standsForTwins(mention) ? 0 : 1);
      earlier.pairs.removeIf(pair -> pair.entry() >= end);
    }
    return resolver
        .linker
        .link(population, resolver.model(type).model(), earlier, true, Double.NEGATIVE_INFINITY)
        .links();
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
    for (Compared.Pair pair : Compared.now(population, profile, matcher.terms(profile)).pairs) {
      if (pair.passesBlocking(population, profile)) {
        Arrays.stream(entries.holders(pair.entry()))
            .filter(holder -> !pair.lacksCountry() || !ledger.isAbroad(holder, matcher, profile))
            .forEach(mentions::add);
      }
    }
    return mentions;
  }
}
