package ere.app.resolve;

import static java.util.Objects.requireNonNull;

import ere.app.scratch.Scratch;
import ere.app.scratch.Scratch.LongList;
import ere.app.store.Decision;
import ere.app.store.Placement;
import ere.domain.cluster.Candidate;
import ere.domain.match.EntityType;
import ere.domain.match.Profile;
import ere.domain.match.Terms;
import ere.domain.mention.MentionId;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * All state derived from the store. It changes only by the store's two kinds of event, through the
 * same code when they happen and when they are replayed, so a restart cannot alter a placement.
 */
final class Ledger {
  final Mentions mentions;
  final Clusters clusters;
  final Answers answers;
  final Shapes shapes;

  private final Map<String, Population> populations = new LinkedHashMap<>();
  private final LongList entryByMention;

  /** One value, in scratch so that it rolls back with the rest. */
  private final LongList decisionCount;

  Ledger(List<EntityType> types, Shapes shapes, Scratch scratch, CandidateSource.Factory sources) {
    this.shapes = shapes;
    mentions = new Mentions(scratch);
    clusters = new Clusters(scratch);
    answers = new Answers(scratch, clusters);
    entryByMention = scratch.newList();
    decisionCount = scratch.newList();
    decisionCount.add(0);
    for (EntityType type : types) {
      Entries entries = new Entries(scratch, clusters);
      populations.put(type.name(), new Population(type, entries, sources.create(type, entries)));
    }
  }

  Collection<Population> populations() {
    return populations.values();
  }

  Population population(String type) {
    return requireNonNull(populations.get(type), "an entity type that is not configured");
  }

  String typeOf(int mention) {
    return shapes.get(mentions.shape(mention)).type();
  }

  int decisions() {
    return (int) decisionCount.get(0);
  }

  /** Adds a mention that cannot be matched until it is {@link #enter entered}. */
  int add(@Nullable MentionId id, int shape, long digest, boolean triadKnown, Placement placement) {
    int mention = mentions.add(id, shape, digest, triadKnown);
    clusters.add(mention, placement.founder());
    answers.add(placement);
    entryByMention.add(-1);
    return mention;
  }

  /** Starts loading what adding this mention will read. */
  void prefetch(Population population, MentionId id, Profile profile, Terms terms) {
    mentions.prefetch(id);
    population.entries().prefetch(profile, terms);
  }

  /** Returns the mention's entry if that is new, for the candidate source to learn; else -1. */
  int enter(int mention, Population population, Profile profile, Terms terms) {
    int twin = population.entries().find(profile);
    if (twin >= 0) {
      population.entries().addTwin(twin, mention);
      entryByMention.set(mention, twin);
      return -1;
    }
    int entry = population.entries().addFirst(mention, profile, terms);
    entryByMention.set(mention, entry);
    return entry;
  }

  Profile profile(int mention) {
    Population population = population(typeOf(mention));
    return population
        .type()
        .matcher()
        .decode(population.entries().profile((int) entryByMention.get(mention)));
  }

  void apply(Decision decision) {
    decisionCount.set(0, decision.number());
    if (decision.reason() != Decision.Reason.FOLLOWED) {
      move(decision.mention(), decision.placement().founder(), decision.reason());
      answers.replace(decision.mention(), decision.placement(), decision.excluded());
    }
  }

  private void move(int mention, int founder, Decision.Reason reason) {
    int former = clusters.of(mention);
    boolean erased = reason == Decision.Reason.ERASED;
    if (founder == clusters.founder(former) && !erased && reason != Decision.Reason.DETACHED) {
      return;
    }
    clusters.leave(mention);
    if (!erased) {
      clusters.enter(mention, founder);
    }
    int entry = (int) entryByMention.get(mention);
    if (entry >= 0) {
      population(typeOf(mention)).entries().moved(entry, mention, former);
    }
  }

  /** The mention's answer as it stands now. */
  List<Candidate> candidates(int mention) {
    Placement placement = answers.placement(mention);
    List<Candidate> candidates = new ArrayList<>(1 + placement.alternatives().size());
    candidates.add(
        new Candidate(
            mentions.id(placement.founder()), placement.confidence(), placement.similarity()));
    for (Placement.Alternative near : placement.alternatives()) {
      candidates.add(new Candidate(mentions.id(near.founder()), near.score(), near.score()));
    }
    return candidates;
  }
}
