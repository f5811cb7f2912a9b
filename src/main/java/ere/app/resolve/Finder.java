package ere.app.resolve;

import ere.app.ParallelList;
import ere.app.store.StoredSchema;
import ere.domain.cluster.Clusters;
import ere.domain.cluster.Link;
import ere.domain.compare.Level;
import ere.domain.compare.Model;
import ere.domain.match.EntityType;
import ere.domain.match.Reason;
import ere.domain.mention.MentionId;
import ere.domain.name.LinkScale;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/** Finds the clusters that fit a mention, and stores nothing. Needs the resolver's turn. */
public final class Finder {
  /**
   * A cluster, found through one of its members.
   *
   * @param namer the member whose name the cluster goes by
   */
  public record Place(int member, StoredSchema schema, int namer, MentionId cluster, int size) {}

  /** A cluster, with the reasons of its member that fits best, if they were asked for. */
  public record ScoredCluster(Place place, List<Reason> reasons, double score) {}

  /**
   * @param best in order of their scores
   */
  public record Ranking(Verdict verdict, List<ScoredCluster> best) {}

  private final Resolver resolver;
  private final Ledger ledger;
  private final Clusters clusters;

  private final List<Level> scale;

  public Finder(Resolver resolver) {
    this(resolver, LinkScale.SHIPPED);
  }

  /** With other weights of the {@link LinkScale} than the shipped ones. */
  public Finder(Resolver resolver, List<Level> scale) {
    this.scale = scale;
    this.resolver = resolver;
    this.ledger = resolver.ledger;
    this.clusters = ledger.clusters();
  }

  /**
   * @param questions at least one, and all of one type
   * @param top the most clusters to give for a question; a match is given in any case
   */
  @SuppressWarnings("try") // the transaction is there to be rolled back
  public List<Ranking> find(List<Submission> questions, int top, boolean explained) {
    try (Transaction unused = resolver.begin(questions)) {
      Population population = ledger.population(questions.get(0).type);
      // Nothing changes the ledger meanwhile, so every step can be on any core.
      return population.source().searchesAhead()
          ? List.copyOf(
              ParallelList.now(
                  questions, Compared.TOGETHER, some -> find(population, some, top, explained)))
          : find(population, questions, top, explained);
    }
  }

  private List<Ranking> find(
      Population population, List<Submission> questions, int top, boolean explained) {
    Rivals rivals = new Rivals(resolver, population.type().name());
    List<Compared> compared =
        Compared.together(
            population,
            rivals.sieve,
            questions.stream().map(one -> population.now(one.profile, one.terms)).toList());
    return IntStream.range(0, questions.size())
        .mapToObj(
            i ->
                rank(
                    rivals.of(questions.get(i), compared.get(i)),
                    population.type(),
                    top,
                    explained))
        .toList();
  }

  private Ranking rank(List<Rival> rivals, EntityType type, int top, boolean explained) {
    Shares shares = Shares.of(rivals, scale, type);
    List<ScoredCluster> best =
        shares.best().stream()
            .limit(shares.verdict() == Verdict.MATCH ? Math.max(1, top) : top)
            .map(
                one ->
                    new ScoredCluster(
                        place(one.rival().link().other()),
                        explained ? reasons(one.rival(), type) : List.of(),
                        one.score()))
            .toList();
    return new Ranking(shares.verdict(), best);
  }

  private List<Reason> reasons(Rival rival, EntityType type) {
    Link link = rival.link();
    Model model = resolver.model(type.name()).model();
    List<Reason> reasons =
        new ArrayList<>(
            Reason.found(
                type.matcher()
                    .reasons(model, link.evidence(), rival.asked(), ledger.profile(link.other()))));
    for (int level : rival.levels()) {
      if (scale.get(level).weight() != 0) {
        reasons.add(
            new Reason("register", "", "", scale.get(level).label(), scale.get(level).weight()));
      }
    }
    return reasons;
  }

  /** For fitting the weights of links. Only for a source that needs no transaction. */
  public List<Rival> rivals(Submission question) {
    Compared whole =
        Compared.now(ledger.population(question.type), question.profile, question.terms);
    return new Rivals(resolver, question.type).of(question, whole);
  }

  /** The largest of the clusters that these mentions are in now, each through the first of them. */
  public List<Place> largest(int[] mentions, int most) {
    Set<Integer> seen = new HashSet<>();
    return Arrays.stream(mentions)
        .filter(mention -> resolver.holds(mention) && seen.add(clusters.of(mention)))
        .boxed()
        .sorted(Comparator.comparingInt(mention -> -clusters.size(clusters.of(mention))))
        .limit(most)
        .map(this::place)
        .toList();
  }

  private Place place(int mention) {
    int cluster = clusters.of(mention);
    return new Place(
        mention,
        ledger.schemaOf(mention),
        clusters.speaker(cluster),
        ledger.id(clusters.founder(cluster)),
        clusters.size(cluster));
  }

  /** The cluster that an id leads to, even a retired one. */
  public Optional<Place> namedBy(MentionId id) {
    int founder = ledger.find(id);
    int cluster = founder < 0 ? Clusters.NONE : clusters.namedAfter(founder);
    return cluster == Clusters.NONE
        ? Optional.empty()
        : Optional.of(place(clusters.speaker(cluster)));
  }

  public StoredSchema schemaOf(int mention) {
    return ledger.schemaOf(mention);
  }

  /** How many mentions of a type were ever stored. */
  public int count(String type) {
    return ledger.population(type).entries().mentionCount();
  }
}
