package ere.app.store;

import ere.domain.cluster.Placements;

/** A moment in a store's three logs: how many rows each had. */
public record Position(int mentions, int decisions, int statements) {
  public static final Position START = new Position(0, 0, 0);

  public static Position of(Placements placements) {
    return new Position(
        placements.mentionCount(), placements.decisionCount(), placements.statements().count());
  }
}
