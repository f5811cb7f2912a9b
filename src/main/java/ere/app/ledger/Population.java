package ere.app.ledger;

import ere.domain.match.EntityType;
import ere.domain.match.Profile;
import ere.domain.match.Terms;

/** The stored mentions of one entity type, and the way to search them. */
public record Population(EntityType type, DistinctProfiles entries, CandidateSource source) {
  public CandidateSource.Found search(Profile profile, Terms terms) {
    return source.search(profile, type.matcher().searchTerms(profile, terms, entries));
  }
}
