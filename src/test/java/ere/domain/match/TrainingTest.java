package ere.domain.match;

import static org.assertj.core.api.Assertions.assertThat;

import ere.adapter.config.ConfigFile;
import ere.adapter.config.ResolverConfig;
import ere.app.resolve.Resolver;
import ere.app.store.ModelVersion;
import ere.app.store.NoStore;
import ere.domain.compare.Comparison;
import ere.domain.compare.Counts;
import ere.domain.compare.Factor;
import ere.domain.compare.Level;
import ere.domain.compare.Model;
import ere.domain.compare.NameAgreement;
import ere.domain.compare.Rarity;
import ere.domain.mention.Values;
import ere.domain.text.ByteReader;
import ere.domain.text.ByteWriter;
import ere.testing.EntityTypeVariants;
import ere.testing.InventedOrganisations;
import ere.testing.Resolvers;
import ere.testing.SharedData;
import ere.testing.Trials;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TrainingTest {
  private static final EntityType DEFAULT = ResolverConfig.bundled().types().get(0);

  @ParameterizedTest
  @ValueSource(
      strings = {
        "ted-notices",
        "boamp-buyers",
        "base-portugal",
        "chicago-sites",
        "fodors-zagat",
        "patstat-applicants"
      })
  void trainingDoesNoHarmOnRealData(String set) {
    List<Map<String, String>> rows = SharedData.rows("data/" + set + ".csv");
    EntityType python =
        EntityTypeVariants.withShortlist(
            ResolverConfig.read(
                    ConfigFile.read(SharedData.path("contract/examples/resolver.yaml")), List.of())
                .types()
                .get(0),
            DEFAULT.shortlist());
    for (EntityType type : List.of(DEFAULT, python)) {
      // Equal models give equal clusters, so only a changed one needs the whole set.
      if (!modelAfter(type, rows.subList(0, type.trainAt())).model().equals(type.startingModel())) {
        assertThat(Trials.bCubedF1(type, rows))
            .isGreaterThan(Trials.bCubedF1(type.withTrainingAt(0), rows) - 0.002);
      }
    }
  }

  @ParameterizedTest
  @ValueSource(longs = {1, 2, 3})
  void trainingMendsPoorStartingValues(long seed) {
    List<Map<String, String>> rows = InventedOrganisations.labelled(seed, 900);
    double off = Trials.bCubedF1(Trials.timid().withTrainingAt(0), rows);
    assertThat(Trials.bCubedF1(Trials.timid(), rows)).isGreaterThan(off + 0.1);
  }

  @Test
  void labelsMendPoorStartingValuesForRowsNotSeen() {
    EntityType timid = Trials.timid().withTrainingAt(0);
    Fit fit = Trials.of(timid, InventedOrganisations.labelled(1, 900)).fit();
    List<Map<String, String>> unseen = InventedOrganisations.labelled(2, 900);

    assertThat(fit.problems()).isEmpty();
    assertThat(Trials.bCubedF1(EntityTypeVariants.withStartingModel(timid, fit.model()), unseen))
        .isGreaterThan(Trials.bCubedF1(timid, unseen) + 0.1);
  }

  @Test
  void aComparisonOnWhichTheSampleSaysNothingKeepsItsValues() {
    List<Map<String, String>> rows = InventedOrganisations.rows(1, 200);
    rows.forEach(row -> row.remove("post_name"));
    List<Factor> start = Trials.timid().startingModel().factors();

    List<Factor> trained = modelAfter(Trials.timid(), rows).model().factors();

    assertThat(trained.get(1)).isNotEqualTo(start.get(1));
    assertThat(trained.get(2)).isEqualTo(start.get(2));
  }

  @Test
  void oneNameRepeatedTeachesNothing() {
    List<Map<String, String>> rows =
        IntStream.range(0, 200)
            .mapToObj(
                i ->
                    Map.of(
                        "mention_id",
                        "m" + i,
                        "legal_name",
                        "Barkor Bau GmbH",
                        "country_code",
                        "DEU"))
            .toList();

    assertThat(modelAfter(DEFAULT, rows).origin()).isEqualTo(ModelVersion.Origin.KEPT);
  }

  @Test
  void theSampleStandsForAllPairsAtALinearCost() {
    Matcher matcher = Trials.timid().matcher();
    List<Profile> profiles =
        InventedOrganisations.rows(1, 1_000).stream()
            .filter(row -> row.get("country_code").equals("DEU"))
            .map(row -> matcher.profile(Values.of(row)))
            .toList();

    List<PairSample.Pair> pairs =
        PairSample.of(profiles, matcher, Rarity.NONE).stream().flatMap(List::stream).toList();

    double all = profiles.size() * (profiles.size() - 1) / 2.0;
    assertThat(pairs).hasSizeLessThan(20 * profiles.size());
    assertThat(pairs.stream().mapToDouble(PairSample.Pair::standsFor).sum())
        .isBetween(0.999 * all, 1.001 * all);
  }

  @Test
  void aBugInTrainingFailsNoMention() {
    EntityType timid = Trials.timid();
    Matcher failing =
        new Matcher(
            "ORGANISATION",
            List.of(new Failing()),
            List.of(new BlockingRule(List.of("legal_name"), null, null)),
            "country_code",
            Map.of());
    Model start = new Model(0.1, List.of(new Factor("failing", new Failing().levels())));
    EntityType type =
        new EntityType(
            timid.name(),
            timid.fields(),
            timid.codes(),
            failing,
            start,
            0.7,
            1,
            10,
            -5,
            2,
            timid.shortlist());

    ModelVersion model =
        modelAfter(
            type,
            List.of(
                Map.of("mention_id", "a", "legal_name", "A", "country_code", "DEU"),
                Map.of("mention_id", "b", "legal_name", "B", "country_code", "DEU")));

    assertThat(model.origin()).isEqualTo(ModelVersion.Origin.KEPT);
  }

  private static ModelVersion modelAfter(EntityType type, List<Map<String, String>> rows) {
    Resolver resolver = Resolvers.onHeap(List.of(type), new NoStore());
    Resolvers.resolve(resolver, type, rows);
    ModelVersion model = resolver.model(type.name());
    assertThat(model.firstMention())
        .as("the mention at which training ran")
        .isEqualTo(type.trainAt());
    return model;
  }

  /** Fails on any pair, and blocking leaves pairs to training alone. */
  private record Failing() implements Comparison<Boolean> {
    @Override
    public String name() {
      return "failing";
    }

    @Override
    public List<Level> levels() {
      return List.of(new Level("any", 1, 1));
    }

    @Override
    public String definition() {
      return name();
    }

    @Override
    public void encode(Values values, ByteWriter out) {}

    @Override
    public Boolean decode(ByteReader in) {
      return true;
    }

    @Override
    public int level(Boolean incoming, Boolean stored, Counts counts, NameAgreement names) {
      throw new IllegalStateException("planted");
    }

    @Override
    public String describe(Boolean features) {
      return "";
    }
  }
}
