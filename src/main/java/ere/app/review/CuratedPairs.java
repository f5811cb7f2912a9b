package ere.app.review;

import ere.app.resolve.Inspector;
import ere.app.resolve.Resolver;
import ere.app.resolve.Submission;
import ere.app.resolve.Turns;
import ere.domain.cluster.Clusters;
import ere.domain.cluster.Link;
import ere.domain.cluster.Placements;
import ere.domain.cluster.Statements;
import ere.domain.compare.Evidence;
import ere.domain.compare.Model;
import ere.domain.match.EntityType;
import ere.domain.match.Fit;
import ere.domain.match.LabelledPairs;
import ere.domain.mention.Hints;
import ere.domain.mention.Mention;
import ere.domain.mention.Triad;
import ere.domain.text.IntPair;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Fits a model to the pairs that people have decided. */
public final class CuratedPairs {
  /** Of a cluster that a person spoke of, so many distinct members are compared. */
  private static final int COMPARED = 32;

  private record Example(Link link, boolean same) {}

  /** How many of the pairs that it was fitted to each model puts on the right side. */
  public record CuratedFit(Fit fit, int pairs, int rightWithDefaults, int rightTrained) {}

  private CuratedPairs() {}

  /** From a store's hints, merges, splits and sheets. */
  public static CuratedFit ofStore(Turns turns, EntityType type) {
    Map<Long, Example> byPair = new LinkedHashMap<>();

    turns.through(
        turns.withResolver(Resolver::mentionCount),
        (resolver, some) -> some.forAMoment(mention -> note(mention, type, resolver, byPair)));
    return fit(byPair.values(), type);
  }

  /**
   * Where a person named only one mention, they judged by the likeliest pair, and the rest would
   * teach that unlike names match.
   */
  private static void note(
      int mention, EntityType type, Resolver resolver, Map<Long, Example> byPair) {
    Placements placements = resolver.placements();
    if (!resolver.holds(mention) || !placements.typeOf(mention).equals(type.name())) {
      return;
    }
    Clusters clusters = placements.clusters();
    Inspector inspector = new Inspector(resolver);
    for (Statements.Said said :
        placements.statements().naming(mention).filter(own -> own.mention() == mention).toList()) {
      boolean same = said.kind().isTogether();
      int cluster = clusters.continuation(said.otherPlace());
      int[] others =
          said.kind().namesBoth()
              ? new int[] {said.other()}
              : cluster == Clusters.NONE
                  ? new int[0]
                  : placements.representatives(cluster, COMPARED);
      Arrays.stream(others)
          .filter(
              other ->
                  resolver.holds(other) && same == (clusters.of(other) == clusters.of(mention)))
          .filter(other -> !inspector.scorer(type.name()).areTwins(mention, other))
          .mapToObj(other -> example(other, inspector.evidence(mention, other), same, type))
          .max(Comparator.comparingDouble(example -> example.link().weight()))
          .ifPresent(
              example -> byPair.put(IntPair.unordered(mention, example.link().other()), example));
    }
  }

  /**
   * From rulings of the type.
   *
   * @param resolver an empty one, or one with the rows by which to tell rare words from common
   */
  public static CuratedFit ofRulings(Rulings rulings, EntityType type, Resolver resolver) {
    Map<Rulings.Subject, Submission> sides = new LinkedHashMap<>();
    rulings.subjects.forEach(
        (subject, side) -> {
          if (subject.type().equals(type.name()) && subject.profile() != null) {
            Triad triad = new Triad("review sheet", Integer.toString(sides.size()), type.name());
            Mention mention = new Mention(triad, type.name(), side.toValues(), Mention.COLUMNS);
            sides.put(subject, resolver.prepare(mention, Hints.NONE));
          }
        });
    resolver.resolve(List.copyOf(sides.values()));
    Map<Set<Rulings.Subject>, Example> examples = new LinkedHashMap<>();
    for (Rulings.Statement said : rulings.statements) {
      Submission a = sides.get(said.a());
      Submission b = sides.get(said.b());
      if (a != null && b != null && !said.a().equals(said.b())) {
        Evidence evidence = new Inspector(resolver).evidence(type.name(), a.profile(), b.profile());
        examples.put(Set.of(said.a(), said.b()), example(-1, evidence, said.ruling().same(), type));
      }
    }
    return fit(examples.values(), type);
  }

  private static Example example(int other, Evidence evidence, boolean same, EntityType type) {
    return new Example(new Link(other, type.startingModel().weight(evidence), evidence), same);
  }

  private static CuratedFit fit(Collection<Example> examples, EntityType type) {
    LabelledPairs pairs = new LabelledPairs(type.matcher());
    examples.forEach(example -> pairs.add(example.link().evidence(), example.same()));
    Fit fit = pairs.fit(type.startingModel(), examples.size());
    int before = right(examples, fit.start(), type);
    int after = right(examples, fit.model(), type);
    return new CuratedFit(
        after < before ? fit.keepingStart() : fit, examples.size(), before, after);
  }

  private static int right(Collection<Example> examples, Model model, EntityType type) {
    int right = 0;
    for (Example example : examples) {
      double score = Model.probability(model.weight(example.link().evidence()));
      right += (score >= type.threshold()) == example.same() ? 1 : 0;
    }
    return right;
  }
}
