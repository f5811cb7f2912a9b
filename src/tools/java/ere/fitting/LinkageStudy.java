package ere.fitting;

import ere.accuracy.Corpora;
import ere.accuracy.LinkageTrial;
import ere.accuracy.LinkageTrial.Tally;
import ere.domain.match.EntityType;
import ere.testing.EntityTypeVariants;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Prints the linking figures of docs/accuracy.md. Run it with {@code make link-accuracy}. */
public final class LinkageStudy {
  private static final int SEEDS = 3;

  private LinkageStudy() {}

  public static void main(String[] args) {
    Predicate<Map<String, String>> first = TrainingData::isInFirstHalf;
    EntityType ofFirstHalf = fitted(first);
    EntityType ofSecondHalf = fitted(first.negate());
    System.out.println("| Set | Questions | Entities held out | Shipped |");
    List<String> fitted = Corpora.LEGAL_ENTITIES;
    for (String set : Stream.concat(fitted.stream(), Corpora.SITES_AND_GROUPS.stream()).toList()) {
      Tally heldOut = new Tally(0, 0, 0);
      Tally shipped = new Tally(0, 0, 0);
      for (int seed = 1; seed <= SEEDS; seed++) {
        LinkageTrial trial = LinkageTrial.of(set, seed);
        heldOut =
            heldOut
                .plus(trial.run(ofFirstHalf, first.negate()))
                .plus(trial.run(ofSecondHalf, first));
        shipped = shipped.plus(trial.run(Corpora.ORGANISATION, row -> true));
      }
      System.out.printf(
          Locale.ROOT,
          "| %s | %,d | %s | %s |%n",
          set,
          LinkageTrial.of(set, 1).questions().size(),
          fitted.contains(set) ? shown(heldOut) : "",
          shown(shipped));
    }
  }

  private static EntityType fitted(Predicate<Map<String, String>> rows) {
    return EntityTypeVariants.withStartingModel(
        Corpora.ORGANISATION, new TrainingData(rows).fitWithout(Set.of()));
  }

  private static String shown(Tally tally) {
    return String.format(Locale.ROOT, "%.3f / %.3f", tally.precision(), tally.f1());
  }
}
