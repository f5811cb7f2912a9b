package ere.accuracy;

import ere.app.resolve.Finder;
import ere.app.resolve.Outcome;
import ere.app.resolve.Resolver;
import ere.app.resolve.Rival;
import ere.app.resolve.Submission;
import ere.app.resolve.Verdict;
import ere.app.store.NoStore;
import ere.domain.cluster.Link;
import ere.domain.compare.Level;
import ere.domain.match.EntityType;
import ere.domain.match.LabelledPairs;
import ere.domain.mention.Hints;
import ere.domain.mention.Mention;
import ere.domain.mention.RegisterRow;
import ere.domain.mention.Triad;
import ere.domain.text.Hashes;
import ere.testing.Resolvers;
import ere.testing.SharedData;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;

/** A labelled set as a register and questions to it. */
public record LinkageTrial(
    List<Map<String, String>> register, List<Map<String, String>> questions) {
  /**
   * @param otherName the matches whose entry is not spelled as the question
   * @param findable the questions whose entity is in the register
   */
  public record Tally(int asked, int right, int matched, int otherName, int findable) {
    public static final Tally NONE = new Tally(0, 0, 0, 0, 0);

    public Tally plus(Tally other) {
      return new Tally(
          asked + other.asked,
          right + other.right,
          matched + other.matched,
          otherName + other.otherName,
          findable + other.findable);
    }

    public double precision() {
      return (double) right / matched;
    }

    public double recall() {
      return (double) right / findable;
    }

    public double f1() {
      return 2.0 * right / (matched + findable);
    }

    public double shareOfOtherNames() {
      return (double) otherName / asked;
    }
  }

  /**
   * The first row of each entity is its entry, as the rows with the role "register" are, and a
   * seeded quarter of the entities have none.
   */
  public static LinkageTrial of(String set, long seed) {
    LinkageTrial trial = new LinkageTrial(new ArrayList<>(), new ArrayList<>());
    Set<String> seen = new HashSet<>();
    for (Map<String, String> row : Corpora.rows(set)) {
      String entity = row.get("entity_id");
      boolean first = seen.add(entity);
      String role = row.getOrDefault("role", "");
      if (role.equals("query") || (!first && !role.equals("register"))) {
        trial.questions.add(row);
      } else if (Hashes.combine(seed, Hashes.of(entity)) >>> 62 != 0) {
        trial.register.add(row);
      }
    }
    return trial;
  }

  /** Every other row of a real register is asked of the rest, so that each match is wrong. */
  public static LinkageTrial ofHalves(String register) {
    LinkageTrial trial = new LinkageTrial(new ArrayList<>(), new ArrayList<>());
    List<Map<String, String>> rows = Corpora.rows(register);
    for (int i = 0; i < rows.size(); i++) {
      (i % 2 == 0 ? trial.register : trial.questions).add(rows.get(i));
    }
    return trial;
  }

  /** Authors' affiliations, with no country, and all of the register. */
  public static LinkageTrial ofAffiliations() {
    LinkageTrial trial = new LinkageTrial(new ArrayList<>(), new ArrayList<>());
    for (Map<String, String> row : SharedData.rows("data/ror-affiliations.csv.gz")) {
      (row.get("role").equals("query") ? trial.questions : trial.register).add(row);
    }
    return trial;
  }

  public LinkageTrial askingAtMost(int most) {
    return new LinkageTrial(register, questions.subList(0, Math.min(most, questions.size())));
  }

  /** With only those of the questions that pass a test. */
  public LinkageTrial asking(Predicate<Map<String, String>> asked) {
    return new LinkageTrial(register, questions.stream().filter(asked).toList());
  }

  public Tally run(EntityType type, List<Level> linkScale) {
    Map<Integer, Map<String, String>> entries = new HashMap<>();
    Resolver resolver = enrolled(type, entries);
    Finder finder = new Finder(resolver, linkScale);
    Set<String> listed = new HashSet<>(Corpora.column(register, "entity_id"));
    Tally tally = Tally.NONE;
    for (Map<String, String> row : questions) {
      Submission question = resolver.prepare(Resolvers.mention(type, row), Hints.NONE);
      Finder.Ranking found = finder.find(List.of(question), 0, false).get(0);
      tally = tally.plus(new Tally(1, 0, 0, 0, listed.contains(row.get("entity_id")) ? 1 : 0));
      if (found.verdict() == Verdict.MATCH) {
        Map<String, String> entry = entries.get(found.best().get(0).place().member());
        boolean right = entry.get("entity_id").equals(row.get("entity_id"));
        boolean alike =
            Joins.spelling(entry.get("legal_name")).equals(Joins.spelling(row.get("legal_name")));
        tally = tally.plus(new Tally(0, right ? 1 : 0, 1, alike ? 0 : 1, 0));
      }
    }
    return tally;
  }

  /** Teaches each question's two likeliest entries, between which it is decided. */
  public void addTo(LabelledPairs pairs, EntityType type) {
    Map<Integer, Map<String, String>> entries = new HashMap<>();
    Resolver resolver = enrolled(type, entries);
    for (Map<String, String> row : questions) {
      new Finder(resolver)
          .rivals(resolver.prepare(Resolvers.mention(type, row), Hints.NONE)).stream()
              .sorted(Comparator.comparing(Rival::link, Link.BEST_FIRST))
              .limit(2)
              .forEach(
                  rival ->
                      pairs.addLink(
                          rival.link().evidence(),
                          rival.levels(),
                          entries
                              .get(rival.link().other())
                              .get("entity_id")
                              .equals(row.get("entity_id"))));
    }
  }

  /** Notes each entry's row under its mention's number. */
  private Resolver enrolled(EntityType type, Map<Integer, Map<String, String>> entries) {
    Resolver resolver = Resolvers.onHeap(List.of(type), new NoStore());
    List<Outcome> outcomes =
        resolver.resolve(register.stream().map(row -> entry(type, row)).toList());
    for (int i = 0; i < outcomes.size(); i++) {
      entries.putIfAbsent(outcomes.get(i).mention(), register.get(i));
    }
    return resolver;
  }

  private static Submission entry(EntityType type, Map<String, String> row) {
    Mention plain = Resolvers.mention(type, row);
    RegisterRow own = new RegisterRow(row.get("entity_id"), List.of(row.get("mention_id")));
    return new Submission(
        type,
        new Mention(
            new Triad("register", own.id(), type.name()),
            plain.type(),
            own.addTo(plain.values()),
            RegisterRow.extractor(List.of())),
        Hints.NONE);
  }
}
