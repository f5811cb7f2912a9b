package ere.app.resolve;

import static java.util.Objects.requireNonNull;

import ere.app.ledger.Ledger;
import ere.app.ledger.Population;
import ere.app.store.StoredSchema;
import ere.app.threads.Lists;
import ere.app.threads.Spread;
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
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A store's mentions placed anew in an empty ledger, under today's models and with every curator's
 * word known from the first. They keep their numbers. Nothing is stored.
 */
public final class FreshStart {
  private static final int PAGE_BYTES = 1 << 20;
  private static final int PAGE_MENTIONS = 5_000;
  private static final int MENTIONS_A_TASK = 64;

  /**
   * What is needed of a stored mention. One that is gone, or not configured, has no profile.
   *
   * @param twin where a curator has parted its twins, the oldest of them in its cluster, which may
   *     be itself; else -1
   */
  @SuppressWarnings("ArrayRecordComponent") // never compared
  public record Copied(StoredSchema schema, byte @Nullable [] profile, int twin) {}

  /** A mention made ready for placing, which is work that any thread can do. */
  public static final class Prepared {
    private final Copied copied;
    private final Foresight.@Nullable Upcoming matched;

    private Prepared(Copied copied, Foresight.@Nullable Upcoming matched) {
      this.copied = copied;
      this.matched = matched;
    }
  }

  private final Ledger ledger;
  private final Linker linker;
  private final Moves moves;
  private final CuratedGroups curated;
  private final Map<String, StoredScorer> scorers = new HashMap<>();

  /** In the resolver's turn. */
  public FreshStart(Resolver present, Ledger empty) {
    ledger = empty;
    linker = new Linker(empty);
    curated = new CuratedGroups(present.ledger);
    moves = new Moves(empty, healed -> notePlace(healed.mention()));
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
      page.add(
          new Copied(
              stored.schemaOf(mention),
              profile,
              profile == null ? -1 : partedTwin(mention, stored)));
      bytes += profile == null ? 0 : profile.length;
    }
    return page;
  }

  private int partedTwin(int mention, Ledger stored) {
    int[] holders =
        stored.population(stored.typeOf(mention)).entries().holders(stored.entryOf(mention));
    if (holders.length < 2 || Arrays.stream(holders).noneMatch(curated::isSetApart)) {
      return -1;
    }
    Clusters clusters = stored.clusters();
    return Arrays.stream(holders)
        .filter(holder -> holder < mention && clusters.of(holder) == clusters.of(mention))
        .findFirst()
        .orElse(mention);
  }

  public List<Prepared> prepare(List<Copied> page) {
    return Spread.ahead(page, MENTIONS_A_TASK, this::prepare);
  }

  private Prepared prepare(Copied copied) {
    byte[] bytes = copied.profile();
    if (bytes == null) {
      return new Prepared(copied, null);
    }
    Matcher matcher = ledger.population(copied.schema().type()).type().matcher();
    Profile profile = matcher.decode(bytes);
    return new Prepared(
        copied,
        new Foresight.Upcoming(copied.schema().type(), null, profile, matcher.terms(profile)));
  }

  /** In the resolver's turn: places the few mentions that it has gained. */
  public void catchUp(Resolver present) {
    while (ledger.mentionCount() < present.mentionCount()) {
      place(prepare(copy(present, ledger.mentionCount())));
    }
  }

  /** The pages in their order. */
  public void place(List<Prepared> page) {
    Foresight foresight = new Foresight(ledger, Lists.view(page, next -> next.matched));
    for (Prepared next : page) {
      int mention = ledger.mentionCount();
      int schema = ledger.schemas().borrow(next.copied.schema());
      if (next.matched == null) {
        ledger.add(null, schema, 0, false, new Placement(mention, 0, 0, List.of()));
      } else {
        Profile profile = next.matched.profile();
        Terms terms = next.matched.terms();
        StoredScorer scorer = requireNonNull(scorers.get(next.matched.type()));
        Compared compared = foresight.compare(scorer.population(), profile, terms);
        ledger.add(
            null, schema, 0, false, placement(mention, compared, next.copied.twin(), scorer));
        notePlace(mention);
        ledger.enter(mention, scorer.population(), profile, terms);
      }
    }
  }

  private void notePlace(int mention) {
    curated.note(mention, ledger.clusters().of(mention));
  }

  private Placement placement(int mention, Compared compared, int twin, StoredScorer scorer) {
    Clusters clusters = ledger.clusters();
    PlacementRule rule = scorer.population().type().placementRule();
    Linker.Linked all = linker.link(scorer.population(), scorer.model(), compared);
    // Where a curator has parted twins, equal values prove nothing, so they stay as they are.
    int withTwin = twin < 0 || twin == mention ? Clusters.NONE : clusters.of(twin);
    Linker.Linked linked =
        all.without(
            link ->
                curated.keepsOut(mention, clusters.of(link.other()))
                    || (twin >= 0
                        && ledger.entryOf(link.other()) == all.twinEntry()
                        && clusters.of(link.other()) != withTwin));
    int leader = curated.leader(mention);
    if (leader < 0 && withTwin != Clusters.NONE && !curated.keepsOut(mention, withTwin)) {
      leader = twin;
    }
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
    scorer.heal(linked, compared.turn().own, moves, curated);
    return rule.place(mention, rule.rank(linked.links(), clusters));
  }
}
