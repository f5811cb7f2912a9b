package ere.app.resolve;

import ere.domain.match.EntityType;
import ere.domain.match.Profile;
import ere.domain.match.Terms;
import java.util.ArrayList;
import java.util.List;

/** The stored mentions of one entity type, and the way to search them. */
public record Population(EntityType type, DistinctProfiles entries, CandidateSource source) {
  public List<CandidateSource.Proposal> search(List<Arrivals.Turn> turns) {
    List<CandidateSource.Query> queries = new ArrayList<>(turns.size());
    for (Arrivals.Turn turn : turns) {
      queries.add(
          new CandidateSource.Query(
              type.matcher().searchTerms(turn.profile, turn.own, turn), turn));
    }
    return source.search(queries);
  }

  public Profile profile(int entry) {
    return type.matcher().decode(entries.profile(entry));
  }

  /** The entries as they stand. */
  public Arrivals.Turn now(Profile profile, Terms terms) {
    return new Arrivals(entries, List.of()).ask(profile, terms);
  }
}
