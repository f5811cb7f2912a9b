package ere.app.resolve;

import ere.adapter.index.HeapTables;
import ere.domain.match.Profile;
import ere.domain.match.Terms;
import java.util.List;

/** Searches a source that is filled by hand, with no ledger around it. */
public final class Searches {
  private static final Arrivals NONE = none();

  private Searches() {}

  private static Arrivals none() {
    OffHeapTables tables = HeapTables.create();
    return new Arrivals(new DistinctProfiles(tables, new ClusterTable(tables)), List.of());
  }

  public static CandidateSource.Proposal in(CandidateSource source, Profile profile, Terms terms) {
    return source.search(List.of(new CandidateSource.Query(NONE.ask(profile, terms), null))).get(0);
  }
}
