package ere.accuracy;

import ere.app.resolve.Finder;
import ere.app.resolve.Resolver;
import ere.app.resolve.Submission;
import ere.app.store.NoStore;
import ere.domain.match.EntityType;
import ere.domain.match.Linkage;
import ere.domain.mention.Hints;
import ere.domain.mention.Mention;
import ere.domain.mention.RegisterRow;
import ere.domain.text.Hashes;
import ere.testing.Resolvers;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;

/**
 * A labelled set as a register and questions to it. The first row of each entity is its entry, as
 * the rows with the role "register" are, and a seeded quarter of the entities have none.
 */
public record LinkageTrial(
    List<Map<String, String>> register, List<Map<String, String>> questions) {
  /**
   * @param findable the questions whose entity is in the register
   */
  public record Tally(int right, int matched, int findable) {
    public Tally plus(Tally other) {
      return new Tally(right + other.right, matched + other.matched, findable + other.findable);
    }

    public double precision() {
      return (double) right / matched;
    }

    public double f1() {
      return 2.0 * right / (matched + findable);
    }
  }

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

  /** Asks those of the questions that pass a test. */
  public Tally run(EntityType type, Predicate<Map<String, String>> asked) {
    Resolver resolver = Resolvers.onHeap(List.of(type), new NoStore());
    resolver.resolve(register.stream().map(row -> entry(type, row)).toList());
    Set<String> listed = new HashSet<>(Corpora.column(register, "entity_id"));
    Tally tally = new Tally(0, 0, 0);
    for (Map<String, String> row : questions.stream().filter(asked).toList()) {
      Submission question = resolver.prepare(Resolvers.mention(type, row), Hints.NONE);
      Finder.Ranking found = new Finder(resolver).find(List.of(question), 0, false).get(0);
      String entity = row.get("entity_id");
      boolean matched = found.verdict() == Linkage.Verdict.MATCH;
      boolean right =
          matched
              && register.get(found.best().get(0).place().member()).get("entity_id").equals(entity);
      tally =
          tally.plus(new Tally(right ? 1 : 0, matched ? 1 : 0, listed.contains(entity) ? 1 : 0));
    }
    return tally;
  }

  private static Submission entry(EntityType type, Map<String, String> row) {
    Mention plain = Resolvers.mention(type, row);
    RegisterRow own = new RegisterRow(row.get("mention_id"), List.of());
    return new Submission(
        type,
        new Mention(
            plain.triad(),
            plain.type(),
            own.addTo(plain.values()),
            RegisterRow.extractor(List.of())),
        Hints.NONE);
  }
}
