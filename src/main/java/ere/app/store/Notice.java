package ere.app.store;

import ere.domain.cluster.Placement;
import ere.domain.mention.Triad;

/** A mention that moved without a request of its own, and where the decision put it. */
public record Notice(int decision, int mention, Triad triad, Placement placement) {}
