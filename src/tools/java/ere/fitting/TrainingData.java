package ere.fitting;

import static ere.accuracy.Corpora.ORGANISATION;

import ere.accuracy.Corpora;
import ere.accuracy.LinkageTrial;
import ere.app.review.LabelledMention;
import ere.app.review.Trial;
import ere.domain.compare.Comparison;
import ere.domain.compare.Factor;
import ere.domain.compare.Level;
import ere.domain.compare.Model;
import ere.domain.compare.Rarity;
import ere.domain.match.EntityType;
import ere.domain.match.LabelledPairs;
import ere.domain.match.Matcher;
import ere.domain.match.Profile;
import ere.domain.text.Hashes;
import ere.testing.EntityTypeVariants;
import ere.testing.Resolvers;
import ere.testing.WrittenPairs;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * What the default weights are fitted to. The pairs of a set are those that {@code ere train} would
 * learn from, and each counts once, whatever its set.
 */
final class TrainingData {
  /** Written pairs stand for kinds of pair that the sets hold too few of. */
  private static final double WRITTEN = 5;

  /** So that the large registers do not outweigh all else. */
  private static final int QUESTIONS_A_REGISTER = 5_000;

  /** With weights that have seen no label. */
  private static final EntityType UNFITTED =
      EntityTypeVariants.withStartingModel(ORGANISATION, unfitted())
          .withTrainingAt(0)
          .withMinLinkWeight(Double.NEGATIVE_INFINITY);

  private final Map<String, LabelledPairs> bySet = new LinkedHashMap<>();
  private final LabelledPairs written = written();

  /** Takes those rows of the labelled sets that pass a test. */
  TrainingData(Predicate<Map<String, String>> used) {
    for (String set : Corpora.LEGAL_ENTITIES) {
      List<Map<String, String>> rows = Corpora.rows(set).stream().filter(used).toList();
      LabelledPairs pairs = pairs(rows, "nuts_code", "post_code", "post_name", "thoroughfare");
      // Without this, having an address would stand for being of one of these sets.
      if (rows.stream().anyMatch(row -> !row.get("post_name").isEmpty())) {
        pairs.addAll(pairs(rows), 1);
      }
      bySet.put(set, pairs);
    }
    for (String set : Corpora.REGISTERS) {
      List<Map<String, String>> rows = Corpora.rows(set).stream().filter(used).toList();
      bySet.put(set, pairs(rows, "post_code", "post_name", "thoroughfare"));
    }
  }

  /** Parts the entities of a set into two halves. */
  static boolean isInFirstHalf(Map<String, String> row) {
    return (Hashes.of(row.get("entity_id")) & 1) == 0;
  }

  Model fitWithout(Set<String> leftOut) {
    LabelledPairs all = new LabelledPairs(UNFITTED.matcher());
    all.addAll(written, WRITTEN);
    bySet.forEach(
        (set, pairs) -> {
          if (!leftOut.contains(set)) {
            all.addAll(pairs, 1);
          }
        });
    return all.fit(UNFITTED.startingModel(), 0).model();
  }

  /** The weights of links, from the questions that pass a test. No affiliation is among them. */
  static List<Level> fitLinks(Model model, Predicate<Map<String, String>> used) {
    EntityType type = EntityTypeVariants.withStartingModel(ORGANISATION, model);
    LabelledPairs pairs = new LabelledPairs(type.matcher());
    Stream.concat(
            Corpora.LEGAL_ENTITIES.stream().map(set -> LinkageTrial.of(set, 1)),
            Corpora.REGISTERS.stream()
                .map(
                    register -> LinkageTrial.ofHalves(register).askingAtMost(QUESTIONS_A_REGISTER)))
        .forEach(trial -> trial.asking(used).addTo(pairs, type));
    return pairs.fitLinks(model);
  }

  private static Model unfitted() {
    List<Comparison<?>> comparisons = ORGANISATION.matcher().comparisons();
    return new Model(
        ORGANISATION.startingModel().prior(),
        comparisons.stream()
            .map(
                one ->
                    new Factor(
                        one.name(), one.scale() == null ? one.levels() : one.scale().starts()))
            .toList());
  }

  /** Of the rows with their names, their countries and these fields. */
  private static LabelledPairs pairs(List<Map<String, String>> rows, String... fields) {
    Trial trial = new Trial(Resolvers.onHeap(List.of(UNFITTED), new Corpora.Forgetful()));
    for (Map<String, String> row : rows) {
      Map<String, String> shown = new HashMap<>();
      for (String field : List.of("mention_id", "legal_name", "country_code")) {
        shown.put(field, row.get(field));
      }
      for (String field : fields) {
        shown.put(field, row.get(field));
      }
      trial.add(
          new LabelledMention(
              0, row.get("entity_id"), Resolvers.mention(UNFITTED, shown).values()));
    }
    return trial.pairs();
  }

  private static LabelledPairs written() {
    Matcher matcher = UNFITTED.matcher();
    LabelledPairs pairs = new LabelledPairs(UNFITTED.matcher());
    for (WrittenPairs.Pair pair : WrittenPairs.read("organisation-pairs.txt")) {
      if (!pair.a().containsKey("identifier")) {
        pairs.add(matcher.compare(profile(pair.b()), profile(pair.a()), Rarity.NONE), pair.same());
      }
    }
    return pairs;
  }

  private static Profile profile(Map<String, String> row) {
    return UNFITTED
        .matcher()
        .profile(UNFITTED.canonical(Resolvers.mention(UNFITTED, row).values()));
  }
}
