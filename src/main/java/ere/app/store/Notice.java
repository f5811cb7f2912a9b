package ere.app.store;

import ere.domain.mention.Triad;

/** A mention that moved without a request of its own. */
public record Notice(int decision, int mention, Triad triad) {}
