package ere.app.store;

import ere.domain.mention.Triad;
import ere.domain.cluster.Placement;
/** A mention that moved without a request of its own, and where the decision put it. */
public record Notice(int decision, Triad triad, Placement placement) {}
