package ere.app.resolve;

import static java.util.Objects.requireNonNull;

import ere.app.resolve.OffHeapTables.LongList;
import ere.app.store.Store;
import ere.app.store.StoredSchema;
import ere.domain.cluster.Candidate;
import ere.domain.cluster.Clusters;
import ere.domain.cluster.Decision;
import ere.domain.cluster.Decision.Reason;
import ere.domain.cluster.OneCountry;
import ere.domain.cluster.Placement;
import ere.domain.cluster.Placements;
import ere.domain.cluster.Statement;
import ere.domain.cluster.Statements;
import ere.domain.match.EntityType;
import ere.domain.match.Matcher;
import ere.domain.match.Profile;
import ere.domain.match.Terms;
import ere.domain.mention.MentionId;
import ere.domain.mention.RegisterRow;
import ere.domain.mention.Triad;
import ere.domain.text.Hashes;
import ere.domain.text.Longs;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * All state derived from the store. It changes only by the store's three kinds of event, through
 * the same code when they happen and when they are replayed, so a restart cannot alter a placement.
 */
public final class Ledger implements Placements, AutoCloseable {
  private final OffHeapTables tables;
  private final PastRequests pastRequests;
  private int triadsRead;
  private final MentionTable mentions;
  private final ClusterTable clusters;
  private final ClusterCountries countries;
  private final Answers answers;
  private final ClusterProfiles clusterProfiles;
  private final StatementTable statements;
  private final CorrectionTrail corrections;
  private final FormerIds formerIds;
  private final StoredSchemas schemas = new StoredSchemas();

  private final Map<String, Population> populations = new LinkedHashMap<>();
  private final LongList entryByMention;

  /** The last decision, and the last to be notified: off the heap, to roll back with the rest. */
  private final LongList lastDecisions;

  private final OffHeapTables.LongMap noticeByMention;

  /** Starts empty, and takes charge of the tables. */
  public Ledger(List<EntityType> types, OffHeapTables tables, CandidateSource.Factory sources) {
    this.tables = tables;
    pastRequests = new PastRequests(tables);
    mentions = new MentionTable(tables);
    clusters = new ClusterTable(tables);
    countries = new ClusterCountries(tables);
    answers = new Answers(tables, clusters);
    entryByMention = tables.newList();
    clusterProfiles = new ClusterProfiles(tables);
    corrections = new CorrectionTrail(tables, answers);
    statements = new StatementTable(tables, clusters, corrections);
    formerIds = new FormerIds(tables);
    noticeByMention = tables.newMap();
    lastDecisions = tables.newList();
    lastDecisions.add(0);
    lastDecisions.add(0);
    for (EntityType type : types) {
      DistinctProfiles entries = new DistinctProfiles(tables, clusters);
      populations.put(type.name(), new Population(type, entries, sources.create(type, entries)));
    }
  }

  /** Takes in what the store has gained since the last call, which at first is everything. */
  public void catchUp(Store store) {
    schemas.catchUp(store);
    Replay.run(store, this, schemas.stale(types(), store));
    Map<Integer, Integer> learned = store.learnedTriads(triadsRead);
    learned.forEach(this::learnTriad);
    triadsRead += learned.size();
    pastRequests.catchUp(store);
  }

  /** For transactions: what is written to them can be rolled back. */
  public OffHeapTables tables() {
    return tables;
  }

  public PastRequests pastRequests() {
    return pastRequests;
  }

  public List<EntityType> types() {
    return populations().stream().map(Population::type).toList();
  }

  public Collection<Population> populations() {
    return populations.values();
  }

  public Population population(String type) {
    return requireNonNull(populations.get(type), "an entity type that is not configured");
  }

  public StoredSchemas schemas() {
    return schemas;
  }

  @Override
  public Clusters clusters() {
    return clusters;
  }

  @Override
  public Placement placement(int mention) {
    return answers.placement(mention);
  }

  @Override
  public Statements statements() {
    return statements;
  }

  @Override
  public Set<Integer> formerFounders(int mention) {
    return formerIds.of(mention);
  }

  @Override
  public int[] representatives(int cluster, int most) {
    if (clusters.size(cluster) == 1) {
      return clusters.members(cluster);
    }
    Population population = populations.get(typeOf(clusters.founder(cluster)));
    if (population == null) {
      // The decisions on a type are replayed even when it is no longer configured.
      return new int[0];
    }
    DistinctProfiles entries = population.entries();
    return clusterProfiles
        .of(cluster)
        .map(entry -> entries.holderIn(entry, cluster))
        .filter(holder -> holder >= 0)
        .limit(most)
        .toArray();
  }

  @Override
  public int[] twins(int mention) {
    return population(typeOf(mention))
        .entries()
        .twinsIn(entryOf(mention), clusters.of(mention))
        .toArray();
  }

  @Override
  public int oldestTwin(int mention) {
    int holder =
        population(typeOf(mention)).entries().holderIn(entryOf(mention), clusters.of(mention));
    return holder < 0 ? twins(mention)[0] : holder;
  }

  /** Equal for twins of one type. */
  public int entryOf(int mention) {
    return (int) entryByMention.get(mention);
  }

  @Override
  public int country(int cluster) {
    return countries.of(cluster);
  }

  @Override
  public List<Step> steps(int correction) {
    return corrections.steps(correction);
  }

  @Override
  public boolean isEnrolled(int mention) {
    return RegisterRow.isRegister(schemaOf(mention).extractor());
  }

  @Override
  public int firstNumber(int mention) {
    return corrections.firstNumber(mention);
  }

  @Override
  public boolean wasErased(MentionId id) {
    return pastRequests.wasErased(id);
  }

  @Override
  public int find(MentionId id) {
    return mentions.find(id);
  }

  @Override
  public String typeOf(int mention) {
    return schemaOf(mention).type();
  }

  @Override
  public int mentionCount() {
    return mentions.count();
  }

  @Override
  public int decisionCount() {
    return (int) lastDecisions.get(0);
  }

  /** The number of the last decision that the client is to be told of. */
  public int lastNotified() {
    return (int) lastDecisions.get(1);
  }

  /** The same for one mention, or 0. */
  public int lastNotified(int mention) {
    return (int) noticeByMention.get(Hashes.mix(mention + 1L));
  }

  public MentionId id(int mention) {
    return mentions.id(mention);
  }

  public boolean isErased(int mention) {
    return mentions.isErased(mention);
  }

  /** Of the mention's values, by which a repeat is told from a conflict. */
  public long digest(int mention) {
    return mentions.digest(mention);
  }

  public StoredSchema schemaOf(int mention) {
    return schemas.get(mentions.shape(mention));
  }

  public boolean knowsTriad(int mention) {
    return mentions.triadLengths(mention) != 0;
  }

  /** Whether a triad that gives the mention's id is another than its own. */
  public boolean collides(int mention, Triad triad) {
    return knowsTriad(mention) && mentions.triadLengths(mention) != triad.lengths();
  }

  /** Notes that a mention's triad has been seen, by its {@link Triad#lengths}. */
  public void learnTriad(int mention, int lengths) {
    mentions.learnTriad(mention, lengths);
  }

  /** Adds a mention that cannot be matched until it is {@link #enter entered}. */
  public int add(
      @Nullable MentionId id, int shape, long digest, int triadLengths, Placement placement) {
    int mention = mentions.add(id, shape, digest, triadLengths);
    clusters.add(mention, placement.founder());
    statements.entered(mention, Clusters.NONE);
    answers.add(placement);
    entryByMention.add(-1);
    return mention;
  }

  /** Loads what tells whether mentions are new, by the first words of their ids. */
  public void prefetch(Longs ids) {
    mentions.prefetch(ids);
  }

  /** Makes a mention that was added one that later ones can match. */
  public void enter(int mention, Population population, Profile profile, Terms terms) {
    enter(
        mention,
        population,
        profile,
        () -> terms,
        (entry, same) -> population.source().add(entry, profile, terms));
  }

  /** The terms are only needed, and the candidate source only told, if the profile is new. */
  void enter(
      int mention,
      Population population,
      Profile profile,
      Supplier<Terms> terms,
      Arrivals.Visitor source) {
    countries.enter(clusters.of(mention), population.type().matcher().country(profile));
    int entry = population.entries().find(profile);
    if (entry >= 0) {
      population.entries().addTwin(entry, mention);
    } else {
      Terms own = terms.get();
      entry = population.entries().addFirst(mention, profile, own);
      source.visit(entry, own);
    }
    entryByMention.set(mention, entry);
    listProfile(mention);
  }

  /** Most clusters have one mention, and are listed only when a second comes. */
  private void listProfile(int arrival) {
    int cluster = clusters.of(arrival);
    if (clusters.size(cluster) == 2) {
      for (int member : clusters.members(cluster)) {
        clusterProfiles.add(cluster, entryOf(member));
      }
    } else if (clusters.size(cluster) > 2) {
      clusterProfiles.add(cluster, entryOf(arrival));
    }
  }

  public Profile profile(int mention) {
    return population(typeOf(mention)).type().matcher().decode(profileBytes(mention));
  }

  public byte[] profileBytes(int mention) {
    return population(typeOf(mention)).entries().profile(entryOf(mention));
  }

  /** The {@link Matcher#country} of the mention's cluster. */
  public int countryOf(int mention) {
    return countries.of(clusters.of(mention));
  }

  /** Whether a stored mention with no country has joined one that the profile is not in. */
  public boolean isAbroad(int mention, Matcher matcher, Profile profile) {
    int country = countryOf(mention);
    return country != OneCountry.NONE
        && !matcher.lacksCountry(profile)
        && !matcher.isIn(profile, country);
  }

  @Override
  public void apply(Decision decision) {
    Reason reason = decision.reason();
    lastDecisions.set(0, decision.number());
    if (reason.isNotified()) {
      lastDecisions.set(1, decision.number());
      noticeByMention.put(Hashes.mix(decision.mention() + 1L), decision.number());
    }
    int mention = decision.mention();
    int former = clusters.of(mention);
    formerIds.note(decision, clusters);
    clusters.apply(decision);
    if (clusters.of(mention) != former) {
      moveProfile(mention, former);
      // The replacement carries the row's stay on.
      if (reason != Reason.REPLACED) {
        statements.entered(mention, former);
      }
    }
    if (reason == Reason.BOUND) {
      statements.inherit(mention, decision.other());
    }
    corrections.note(decision, former, clusters.of(mention));
    if (!reason.keepsScores()) {
      answers.replace(mention, decision.placement());
    }
  }

  @Override
  public void apply(Statement statement) {
    statements.add(statement);
  }

  private void moveProfile(int mention, int former) {
    int home = clusters.of(mention);
    if (entryOf(mention) >= 0) {
      Population population = population(typeOf(mention));
      population.entries().moved(entryOf(mention), mention, former);
      int country = population.type().matcher().country(profile(mention));
      countries.leave(former, country);
      if (home != Clusters.NONE) {
        countries.enter(home, country);
      }
    }
    if (home != Clusters.NONE) {
      listProfile(mention);
    }
  }

  /** A placement with its clusters' ids. */
  public List<Candidate> candidates(Placement placement) {
    List<Candidate> candidates = new ArrayList<>(1 + placement.alternatives().size());
    candidates.add(
        new Candidate(
            mentions.id(placement.founder()), placement.confidence(), placement.similarity()));
    for (Placement.Alternative near : placement.alternatives()) {
      if (!isErased(near.founder())) {
        candidates.add(new Candidate(mentions.id(near.founder()), near.score(), near.score()));
      }
    }
    return candidates;
  }

  @Override
  public void close() {
    try (tables) {
      populations().forEach(population -> population.source().close());
    }
  }
}
