package ere.app.resolve;

import ere.domain.match.EntityType;

/** The stored mentions of one entity type, and the way to search them. */
record Population(EntityType type, Entries entries, CandidateSource source) {}
