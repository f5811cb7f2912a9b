package ere.app.resolve;

import static java.util.Objects.requireNonNull;

import ere.app.Lists;
import ere.app.ParallelList;
import ere.app.store.StoredSchema;
import ere.domain.cluster.CuratedGroups;
import ere.domain.cluster.Moves;
import ere.domain.cluster.Placement;
import ere.domain.cluster.Placements;
import ere.domain.match.Matcher;
import ere.domain.match.Profile;
import ere.domain.match.Sieve;
import ere.domain.match.Terms;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A store's mentions placed anew in an empty ledger, under today's models and with every curator's
 * word known from the first. They keep their numbers. Nothing is stored.
 */
public final class RebuiltLedger {
  private static final int PAGE_BYTES = 1 << 20;
  private static final int PAGE_MENTIONS = 5_000;
  private static final int MENTIONS_A_TASK = 64;

  /** What is needed of a stored mention. One that is gone, or not configured, has no profile. */
  @SuppressWarnings("ArrayRecordComponent") // never compared
  public record Copied(StoredSchema schema, byte @Nullable [] profile) {}

  /** A mention made ready for placing, which is work that any thread can do. */
  public record Prepared(Copied copied, LookAhead.@Nullable Upcoming matched) {}

  private final Ledger ledger;
  private final Linker linker;
  private final Moves moves;
  private final CuratedGroups curated;
  private final Map<String, TypeResolver> scorers = new HashMap<>();
  private final Map<String, Sieve> sieves = new HashMap<>();

  /** In the resolver's turn. */
  public RebuiltLedger(Resolver present, Ledger empty) {
    ledger = empty;
    linker = new Linker(empty);
    curated = new CuratedGroups(present.ledger.statements());
    moves = new Moves(empty, healed -> notePlace(healed.mention()), none -> {});
    for (Population population : empty.populations()) {
      String type = population.type().name();
      scorers.put(type, new TypeResolver(empty, population, present.model(type).model()));
      sieves.put(type, present.models.sieve(population.type()));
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
      if (profile != null) {
        curated.read(mention, stored);
        bytes += profile.length;
      }
    }
    return page;
  }

  public List<Prepared> prepare(List<Copied> page) {
    return ParallelList.ahead(page, MENTIONS_A_TASK, this::prepare);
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
        new LookAhead.Upcoming(copied.schema().type(), null, profile, matcher.terms(profile)));
  }

  /** In the resolver's turn: places the few mentions that it has gained. */
  public void catchUp(Resolver present) {
    while (ledger.mentionCount() < present.mentionCount()) {
      place(prepare(copy(present, ledger.mentionCount())));
    }
  }

  /** The pages in their order. */
  public void place(List<Prepared> page) {
    LookAhead lookAhead = new LookAhead(ledger, Lists.view(page, next -> next.matched));
    for (Prepared next : page) {
      int mention = ledger.mentionCount();
      int schema = ledger.schemas().borrow(next.copied.schema());
      if (next.matched == null) {
        ledger.add(null, schema, 0, 0, new Placement(mention, 0, 0, List.of()));
      } else {
        Profile profile = next.matched.profile();
        Terms terms = next.matched.terms();
        TypeResolver scorer = requireNonNull(scorers.get(next.matched.type()));
        Compared compared =
            lookAhead.compare(
                scorer.population(),
                requireNonNull(sieves.get(next.matched.type())),
                profile,
                terms);
        Linker.Linked linked = linker.link(scorer.population(), scorer.model(), compared);
        ledger.add(null, schema, 0, 0, scorer.place(linked, terms, moves, curated));
        notePlace(mention);
        ledger.enter(mention, scorer.population(), profile, terms);
      }
    }
  }

  private void notePlace(int mention) {
    curated.note(mention, ledger.clusters().of(mention));
  }
}
