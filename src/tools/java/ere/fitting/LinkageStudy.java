package ere.fitting;

import ere.accuracy.Corpora;
import ere.accuracy.LinkageTrial;
import ere.accuracy.LinkageTrial.Tally;
import ere.domain.compare.Level;
import ere.domain.compare.Model;
import ere.domain.match.EntityType;
import ere.domain.name.LinkScale;
import ere.testing.EntityTypeVariants;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Prints the linking figures of docs/accuracy.md. Run it with {@code make link-accuracy}. */
public final class LinkageStudy {
  private LinkageStudy() {}

  private record Fitted(EntityType type, List<Level> links) {
    static Fitted to(Predicate<Map<String, String>> rows) {
      Model model = new TrainingData(rows).fitWithout(Set.of());
      return new Fitted(
          EntityTypeVariants.withStartingModel(Corpora.ORGANISATION, model),
          TrainingData.fitLinks(model, rows));
    }

    Tally run(LinkageTrial trial) {
      return trial.run(type, links);
    }
  }

  /**
   * Each question is scored by weights that were fitted without its entity, to half of the data.
   */
  public static void main(String[] args) {
    Predicate<Map<String, String>> first = TrainingData::isInFirstHalf;
    Fitted toFirst = Fitted.to(first);
    Fitted toSecond = Fitted.to(first.negate());
    Function<LinkageTrial, Tally> heldOut =
        trial -> toFirst.run(trial.asking(first.negate())).plus(toSecond.run(trial.asking(first)));

    System.out.println("| Set | Questions | Precision | Recall | F1 |");
    print(
        "ror-affiliations",
        LinkageTrial.ofAffiliations().run(Corpora.ORGANISATION, LinkScale.SHIPPED));
    for (String set :
        Stream.concat(Corpora.LEGAL_ENTITIES.stream(), Corpora.SITES_AND_GROUPS.stream())
            .toList()) {
      print(set, heldOut.apply(LinkageTrial.of(set, 1)));
    }
    System.out.println("\n| Register | Questions | Matched to another name |");
    for (String register : Corpora.REGISTERS) {
      Tally tally = heldOut.apply(LinkageTrial.ofHalves(register));
      System.out.printf(
          Locale.ROOT,
          "| %s | %,d | %.2f%% |%n",
          register,
          tally.asked(),
          100 * tally.shareOfOtherNames());
    }
  }

  private static void print(String set, Tally tally) {
    System.out.printf(
        Locale.ROOT,
        "| %s | %,d | %.3f | %.3f | %.3f |%n",
        set,
        tally.asked(),
        tally.precision(),
        tally.recall(),
        tally.f1());
  }
}
