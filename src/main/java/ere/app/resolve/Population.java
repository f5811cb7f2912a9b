package ere.app.resolve;

import ere.domain.match.EntityType;
import ere.domain.match.Matcher;
import ere.domain.match.Profile;
import ere.domain.match.Terms;
import java.util.ArrayList;
import java.util.List;

/** The stored mentions of one entity type, and the way to search them. */
public record Population(EntityType type, DistinctProfiles entries, CandidateSource source) {
  public List<CandidateSource.Proposal> search(List<Arrivals.Turn> turns) {
    List<CandidateSource.Query> queries = new ArrayList<>(turns.size());
    Matcher matcher = type.matcher();
    long[] storedCountries = null;
    for (Arrivals.Turn turn : turns) {
      // The stored countries are found once, since that takes a look-up for each in the world.
      boolean searchesEverywhere = turn.isNow() && matcher.lacksCountry(turn.profile);
      long[] abroad =
          searchesEverywhere && storedCountries != null
              ? storedCountries
              : matcher.abroad(turn.profile, turn);
      storedCountries = searchesEverywhere ? abroad : storedCountries;
      queries.add(
          new CandidateSource.Query(
              turn,
              abroad.length == 0 ? null : matcher.searchKeys(turn.profile, turn.own, abroad)));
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
