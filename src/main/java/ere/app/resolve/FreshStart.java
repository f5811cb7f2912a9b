package ere.app.resolve;

import static java.util.Objects.requireNonNull;

import ere.app.ledger.Ledger;
import ere.app.ledger.Population;
import ere.app.store.StoredSchema;
import ere.domain.cluster.Clusters;
import ere.domain.cluster.CuratedGroups;
import ere.domain.cluster.Moves;
import ere.domain.cluster.Placement;
import ere.domain.cluster.Placement.Alternative;
import ere.domain.cluster.PlacementRule;
import ere.domain.cluster.Placements;
import ere.domain.match.Matcher;
import ere.domain.match.Profile;
import ere.domain.match.Terms;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A store's mentions placed anew in an empty ledger, under today's models and with every curator's
 * word known from the first. They keep their numbers. Nothing is stored.
 */
public final class FreshStart {
  private static final int PAGE_BYTES = 1 << 20;
  private static final int PAGE_MENTIONS = 5_000;

  /** What is needed of a stored mention. One that is gone, or not configured, has no profile. */
  @SuppressWarnings("ArrayRecordComponent") // never compared
  public record Copied(StoredSchema schema, byte @Nullable [] profile) {}

  /** A mention made ready for placing, which is work that any thread can do. */
  public record Prepared(StoredSchema schema, @Nullable Profile profile, @Nullable Terms terms) {}

  private final Ledger ledger;
  private final Linker linker;
  private final Moves moves;
  private final CuratedGroups curated;
  private final Map<String, StoredScorer> scorers = new HashMap<>();

  /** In the resolver's turn. */
  public FreshStart(Resolver present, Ledger empty) {
    ledger = empty;
    linker = new Linker(empty);
    moves = new Moves(empty, decision -> {});
    curated = new CuratedGroups(CuratedGroups.inForce(present.ledger), empty);
    for (Population population : empty.populations()) {
      String type = population.type().name();
      scorers.put(type, new StoredScorer(empty, population, present.model(type).model()));
    }
  }

  public Placements placements() {
    return ledger;
  }

  /** Whether the mention was placed anew, and not just counted. */
  public boolean covers(int mention) {
    return ledger.entryOf(mention) >= 0;
  }

  /** In the resolver's turn: a page of mentions from this number on, or none at the end. */
  public List<Copied> copy(Resolver present, int first) {
    Ledger stored = present.ledger;
    List<Copied> page = new ArrayList<>();
    for (int mention = first, bytes = 0;
        mention < stored.mentionCount() && page.size() < PAGE_MENTIONS && bytes < PAGE_BYTES;
        mention++) {
      byte[] profile =
          present.holds(mention) && stored.entryOf(mention) >= 0
              ? stored.profileBytes(mention)
              : null;
      page.add(new Copied(stored.schemaOf(mention), profile));
      bytes += profile == null ? 0 : profile.length;
    }
    return page;
  }

  public List<Prepared> prepare(List<Copied> page) {
    return page.stream().map(this::prepare).toList();
  }

  private Prepared prepare(Copied copied) {
    byte[] bytes = copied.profile();
    if (bytes == null) {
      return new Prepared(copied.schema(), null, null);
    }
    Matcher matcher = ledger.population(copied.schema().type()).type().matcher();
    Profile profile = matcher.decode(bytes);
    return new Prepared(copied.schema(), profile, matcher.terms(profile));
  }

  /** In the resolver's turn: places the few mentions that it has gained. */
  public void catchUp(Resolver present) {
    while (ledger.mentionCount() < present.mentionCount()) {
      place(prepare(copy(present, ledger.mentionCount())));
    }
  }

  /** The pages in their order. */
  public void place(List<Prepared> page) {
    for (Population population : ledger.populations()) {
      population
          .source()
          .lookAhead(
              () ->
                  page.stream()
                      .filter(next -> next.schema().type().equals(population.type().name()))
                      .map(Prepared::profile)
                      .filter(Objects::nonNull)
                      .toList());
    }
    for (Prepared next : page) {
      int mention = ledger.mentionCount();
      int schema = ledger.schemas().borrow(next.schema());
      Profile profile = next.profile();
      Terms terms = next.terms();
      if (profile == null || terms == null) {
        ledger.add(null, schema, 0, false, new Placement(mention, 0, 0, List.of()));
      } else {
        StoredScorer scorer = requireNonNull(scorers.get(next.schema().type()));
        ledger.add(null, schema, 0, false, placement(mention, profile, terms, scorer));
        int entry = ledger.enter(mention, scorer.population(), profile, terms);
        if (entry >= 0) {
          scorer.population().source().add(entry, profile, terms);
        }
      }
    }
  }

  private Placement placement(int mention, Profile profile, Terms terms, StoredScorer scorer) {
    Clusters clusters = ledger.clusters();
    PlacementRule rule = scorer.population().type().placementRule();
    Linker.Linked all = linker.link(scorer.population(), scorer.model(), profile, terms);
    Linker.Linked linked =
        all.without(link -> curated.keepsOut(mention, clusters.of(link.other())));
    int leader = curated.leader(mention);
    if (leader >= 0) {
      List<Alternative> ranked = rule.rank(linked.links(), clusters);
      int founder = clusters.founderOf(leader);
      double similarity =
          ranked.stream()
              .filter(near -> near.founder() == founder)
              .mapToDouble(Alternative::score)
              .findAny()
              .orElse(0);
      return rule.curated(founder, similarity, ranked);
    }
    scorer.heal(linked, terms, moves, curated);
    return rule.place(mention, rule.rank(linked.links(), clusters));
  }
}
