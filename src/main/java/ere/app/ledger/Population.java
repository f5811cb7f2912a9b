package ere.app.ledger;

import ere.domain.match.EntityType;

/** The stored mentions of one entity type, and the way to search them. */
public record Population(EntityType type, DistinctProfiles entries, CandidateSource source) {}
