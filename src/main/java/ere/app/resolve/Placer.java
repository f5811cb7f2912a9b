package ere.app.resolve;

import ere.app.ledger.Ledger;
import ere.domain.cluster.Link;
import ere.domain.cluster.Moves;
import ere.domain.cluster.Placing;
import ere.domain.match.Terms;

/** Places the next mention of a ledger, be that a store's own or a rebuild's. */
record Placer(StoredScorer scorer, Moves moves, Placing.Rules rules) {
  /** {@code twin} is the one that it may have to follow, or -1. */
  Placing.Placed place(Linker.Linked linked, Terms terms, int twin) {
    Ledger ledger = scorer.ledger();
    return new Placing(scorer.population().type().placementRule(), ledger.clusters(), rules)
        .place(
            ledger.mentionCount(),
            linked.links(),
            twin < 0 || linked.twinEntry() < 0 ? null : linkTo(twin, linked),
            links ->
                scorer.heal(
                    new Linker.Linked(links, linked.pairs(), linked.cut(), linked.twinEntry()),
                    terms,
                    moves,
                    rules));
  }

  /** Twins score alike, so a link to any of them will do. */
  private Link linkTo(int twin, Linker.Linked linked) {
    for (Link link : linked.links()) {
      if (scorer.ledger().entryOf(link.other()) == linked.twinEntry()) {
        return new Link(twin, link.weight(), link.levels());
      }
    }
    return new Link(twin, Double.NEGATIVE_INFINITY, new byte[0]);
  }
}
