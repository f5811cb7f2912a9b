package ere.fitting;

import ere.adapter.index.HeapTables;
import ere.adapter.index.Shortlist;
import ere.app.ledger.Searches;
import ere.domain.address.AddressLevel;
import ere.domain.compare.Comparison;
import ere.domain.compare.PairContext;
import ere.domain.compare.Rarity;
import ere.domain.encoding.ByteReader;
import ere.domain.encoding.ByteWriter;
import ere.domain.match.EntityType;
import ere.domain.match.Matcher;
import ere.domain.match.Profile;
import ere.domain.match.Terms;
import ere.domain.measure.FittedWeights;
import ere.domain.measure.Measurements;
import ere.domain.mention.Values;
import ere.domain.model.Level;
import ere.domain.model.Model;
import ere.domain.name.NameLevel;
import ere.testing.Resolvers;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Measures the pairs that the resolver would score. No weight has a say in which they are. */
final class Examples {
  private static final NameLevel[] LEVELS = NameLevel.values();

  private static final int NAMESAKE = AddressLevel.labels().size() - 1;

  private final Recorder recorder = new Recorder();
  private final EntityType type = Organisations.with(new FittedWeights(Fitter.start()), recorder);
  private final Matcher matcher = type.matcher();

  /**
   * Each row against its shortlist, with the counts of the rows before it. Only a row's best link
   * to an entity decides anything, so its links to one entity together count as one pair. A pair of
   * profiles that many rows have counts for more.
   */
  List<Example> of(List<Map<String, String>> rows) {
    Shortlist shortlist = new Shortlist(HeapTables.create(), type.shortlist());
    Map<Long, Integer> counts = new HashMap<>();
    Rarity rarity = term -> counts.getOrDefault(term, 0);
    List<Profile> profiles = new ArrayList<>();
    List<String> entities = new ArrayList<>();
    Set<ByteBuffer> seen = new HashSet<>();
    List<Example> examples = new ArrayList<>();
    List<Profile> all = rows.stream().map(this::profile).toList();
    Map<Long, Integer> twins = new HashMap<>();
    all.forEach(profile -> twins.merge(profile.hash(), 1, Integer::sum));
    for (int at = 0; at < rows.size(); at++) {
      Map<String, String> row = rows.get(at);
      Profile profile = all.get(at);
      if (!seen.add(ByteBuffer.wrap(profile.bytes()))) {
        continue;
      }
      Terms terms = matcher.terms(profile);
      Map<String, List<Example>> byEntity = new LinkedHashMap<>();
      for (int entry : Searches.in(shortlist, profile, terms).entries()) {
        boolean match = entities.get(entry).equals(row.get("entity_id"));
        Profile other = profiles.get(entry);
        double stake =
            StrictMath.sqrt(2 / (1.0 / twins.get(profile.hash()) + 1.0 / twins.get(other.hash())));
        for (Example example : of(profile, other, rarity, match)) {
          byEntity
              .computeIfAbsent(entities.get(entry), unused -> new ArrayList<>())
              .add(example.times(stake));
        }
      }
      byEntity
          .values()
          .forEach(links -> links.forEach(one -> examples.add(one.times(1.0 / links.size()))));
      shortlist.add(profiles.size(), profile, terms);
      profiles.add(profile);
      entities.add(row.get("entity_id"));
      for (long term : terms.counted()) {
        counts.merge(term, 1, Integer::sum);
      }
    }
    return examples;
  }

  /** One pair in an empty store; nothing if it is not scored or a rule decides it. */
  List<Example> of(Map<String, String> a, Map<String, String> b, boolean match) {
    return of(profile(a), profile(b), Rarity.NONE, match);
  }

  private List<Example> of(Profile a, Profile b, Rarity rarity, boolean match) {
    if (matcher.blockingRule(a, b, rarity) < 0) {
      return List.of();
    }
    byte[] levels = matcher.levels(a, b, rarity);
    return recorder.measured == null || levels[1] == NAMESAKE
        ? List.of()
        : List.of(new Example(LEVELS[levels[0]], levels[1], recorder.measured, match, 1, 0));
  }

  private Profile profile(Map<String, String> row) {
    return matcher.profile(type.canonical(Resolvers.mention(type, row).values()));
  }

  /** A last comparison, which keeps what the others measured. */
  private static final class Recorder implements Comparison<Boolean> {
    Measurements measured;

    @Override
    public int level(Boolean incoming, Boolean stored, PairContext pair) {
      measured = pair.measurements();
      return Model.MISSING;
    }

    @Override
    public String name() {
      return "recorder";
    }

    @Override
    public List<Level> levels() {
      return List.of();
    }

    @Override
    public String definition() {
      return "";
    }

    @Override
    public void encode(Values values, ByteWriter out) {}

    @Override
    public Boolean decode(ByteReader in) {
      return true;
    }

    @Override
    public String describe(Boolean features) {
      return "";
    }
  }
}
