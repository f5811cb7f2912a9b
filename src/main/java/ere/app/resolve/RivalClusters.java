package ere.app.resolve;

import ere.domain.address.AddressComparison;
import ere.domain.cluster.Link;
import ere.domain.compare.Model;
import ere.domain.compare.NameAgreement;
import ere.domain.identifier.RegistrationComparison;
import ere.domain.match.EntityType;
import ere.domain.match.Linkage;
import ere.domain.match.Profile;
import ere.domain.name.NameComparison;
import ere.domain.text.Trigrams;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;

/** The clusters that one question is linked to, as {@link Linkage} weighs them. */
final class RivalClusters {
  /** Links down to this weight are look-alikes: names in conflict, but not unrelated ones. */
  private static final double LOOK_ALIKE_BITS = -12;

  /** With no name to cast doubt on it, a number counts as it does between related names. */
  private static final double NAMELESS_BITS = 10;

  /** An entry's number under another name is a new name or a slip: no match, but worth a look. */
  private static final double RENAMED_WEIGHT = -3;

  private final Profile question;
  private final Ledger ledger;
  private final int name;
  private final int address;
  private final int number;

  /** Each cluster's links. The best come first, within it and among them. */
  private final List<List<Link>> clusters;

  /** How many of the first clusters are candidates. The others are only look-alikes. */
  private final int candidates;

  private double[] resemblances = {};

  /**
   * @param links those down to {@link #weakestLink}
   */
  RivalClusters(Profile question, List<Link> links, EntityType type, Ledger ledger) {
    this.question = question;
    this.ledger = ledger;
    this.name = type.matcher().position(NameComparison.class);
    this.address = type.matcher().position(AddressComparison.class);
    this.number = type.matcher().position(RegistrationComparison.class);
    double least = weakestLookAlike(type);
    List<Link> weighed =
        links.stream()
            .map(this::weighedByNumber)
            .filter(link -> link.weight() >= least)
            .sorted(Link.BEST_FIRST)
            .toList();
    Map<Integer, List<Link>> byCluster = new LinkedHashMap<>();
    for (Link link : weighed) {
      byCluster
          .computeIfAbsent(ledger.clusters().of(link.other()), unused -> new ArrayList<>(1))
          .add(link);
    }
    this.clusters = List.copyOf(byCluster.values());
    this.candidates =
        (int) clusters.stream().filter(own -> own.get(0).weight() >= type.minLinkWeight()).count();
  }

  /** Whoever has the question's number is of interest, however little else fits. */
  static double weakestLink(Compared question, EntityType type) {
    int number = type.matcher().position(RegistrationComparison.class);
    for (Compared.Pair pair : question.pairs()) {
      if (number >= 0 && RegistrationComparison.isSameButUnrelated(pair.evidence().level(number))) {
        return Double.NEGATIVE_INFINITY;
      }
    }
    return weakestLookAlike(type);
  }

  private static double weakestLookAlike(EntityType type) {
    return Math.min(type.minLinkWeight(), LOOK_ALIKE_BITS);
  }

  private Link weighedByNumber(Link link) {
    if (name < 0 || !RegistrationComparison.isSameButUnrelated(level(link, number))) {
      return link;
    }
    double weight =
        level(link, name) == Model.MISSING ? link.weight() + NAMELESS_BITS : link.weight();
    return new Link(link.other(), Math.max(weight, RENAMED_WEIGHT), link.evidence());
  }

  /** To the member that fits best, of the cluster at this place among the {@link #rivals}. */
  Link link(int rival) {
    return clusters.get(rival).get(0);
  }

  List<Linkage.Rival> rivals() {
    List<Linkage.Rival> rivals = new ArrayList<>(candidates);
    for (int rival = 0; rival < candidates; rival++) {
      Link link = link(rival);
      int place = level(link, address);
      int nearness = place == Model.MISSING ? 0 : AddressComparison.nearness(place);
      int words = level(link, name);
      boolean restsOnLetters =
          nearness <= 0
              && words != Model.MISSING
              && NameComparison.extent(words) != NameAgreement.Extent.WHOLE;
      rivals.add(
          new Linkage.Rival(
              link.weight(),
              isSpelledAlike(rival),
              nearness,
              restsOnLetters ? lead(rival) : OptionalDouble.empty()));
    }
    return rivals;
  }

  private static int level(Link link, int comparison) {
    return comparison < 0 ? Model.MISSING : link.evidence().level(comparison);
  }

  /** Other comparisons than a name's have a level for equal spellings. */
  private boolean isSpelledAlike(int rival) {
    return candidates > 1
        && name >= 0
        && clusters.get(rival).stream()
            .anyMatch(link -> question.isSpelledLike(ledger.profile(link.other())));
  }

  private OptionalDouble lead(int rival) {
    if (resemblances.length == 0) {
      List<Trigrams> asked = question.trigrams();
      if (asked.isEmpty()) {
        return OptionalDouble.empty();
      }
      resemblances =
          clusters.stream().mapToDouble(links -> resemblance(asked, links.get(0))).toArray();
    }
    double next = 0;
    for (int other = 0; other < resemblances.length; other++) {
      next = other == rival ? next : Math.max(next, resemblances[other]);
    }
    return OptionalDouble.of(resemblances[rival] - next);
  }

  private double resemblance(List<Trigrams> asked, Link link) {
    double best = 0;
    for (Trigrams theirs : ledger.profile(link.other()).trigrams()) {
      for (Trigrams ours : asked) {
        best = Math.max(best, ours.resemblance(theirs));
      }
    }
    return best;
  }
}
