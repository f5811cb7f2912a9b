package ere.app.review;

import ere.app.resolve.Inspector;
import ere.app.resolve.Resolver;
import ere.app.resolve.Submission;
import ere.domain.cluster.Bonds;
import ere.domain.cluster.Link;
import ere.domain.cluster.Review;
import ere.domain.cluster.Scorer;
import ere.domain.encoding.IntPair;
import ere.domain.match.EntityType;
import ere.domain.mention.Hints;
import ere.domain.mention.Mention;
import ere.domain.mention.Triad;
import ere.domain.model.Evidence;
import ere.domain.model.Model;
import ere.domain.training.Fit;
import ere.domain.training.LabelledPairs;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BinaryOperator;

/** Fits a model to the pairs that people have decided. */
public final class CuratedPairs {
  /** One pair speaks for all the bonds that one word of a curator made. */
  private record Word(boolean same, int correction, long about) {}

  private record Example(Link link, boolean same) {}

  /** How many of the pairs that it was fitted to each model puts on the right side. */
  public record Result(Fit fit, int pairs, int rightWithDefaults, int rightTrained) {}

  private static final BinaryOperator<Example> LIKELIER =
      BinaryOperator.maxBy(Comparator.comparingDouble(example -> example.link().weight()));

  private CuratedPairs() {}

  /** From a store's hints, merges, splits and sheets. */
  public static Result ofStore(Turns turns, EntityType type) {
    Map<Word, Example> likeliest = new LinkedHashMap<>();
    int[] count = new int[1];
    turns.take(resolver -> count[0] = resolver.mentionCount());
    turns.through(
        count[0],
        (resolver, some) -> some.forAMoment(mention -> note(mention, type, resolver, likeliest)));
    return fit(likeliest.values(), type);
  }

  /**
   * A merge ties every member to one mention, and an exclusion bars many. The curator judged by the
   * likeliest pair, and the rest would teach that unlike names match.
   */
  private static void note(
      int mention, EntityType type, Resolver resolver, Map<Word, Example> likeliest) {
    List<Bonds.Bond> bonds = resolver.placements().bonds().of(mention);
    if (bonds.isEmpty() || !resolver.placements().typeOf(mention).equals(type.name())) {
      return;
    }
    Inspector inspector = new Inspector(resolver);
    Scorer scorer = inspector.scorer(type.name());
    int own = inspector.founder(mention);
    Map<Integer, Example> tiesByCorrection = new TreeMap<>();
    for (Bonds.Bond bond : bonds) {
      if (bond.subject() == mention && !scorer.areTwins(mention, bond.other())) {
        boolean same = bond.kind() == Bonds.Kind.TOGETHER;
        Example example =
            example(bond.other(), inspector.evidence(mention, bond.other()), same, type);
        int theirs = inspector.founder(bond.other());
        if (bond.correction() == 0) {
          likeliest.merge(new Word(same, 0, IntPair.of(mention, theirs)), example, LIKELIER);
        } else if (same) {
          tiesByCorrection.merge(bond.correction(), example, LIKELIER);
        } else {
          likeliest.merge(
              new Word(false, bond.correction(), Review.pair(own, theirs)), example, LIKELIER);
        }
      }
    }
    tiesByCorrection.forEach(
        (correction, tie) ->
            likeliest.merge(new Word(true, correction, tie.link().other()), tie, LIKELIER));
  }

  /**
   * From rulings of the type.
   *
   * @param resolver an empty one, or one with the rows by which to tell rare words from common
   */
  public static Result ofRulings(Rulings rulings, EntityType type, Resolver resolver) {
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

  private static Result fit(Collection<Example> examples, EntityType type) {
    LabelledPairs pairs = new LabelledPairs(type.matcher());
    examples.forEach(example -> pairs.add(example.link().evidence(), example.same()));
    Fit fit = pairs.fit(type.startingModel(), examples.size());
    int before = right(examples, fit.start(), type);
    int after = right(examples, fit.model(), type);
    return new Result(after < before ? fit.keepingStart() : fit, examples.size(), before, after);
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
