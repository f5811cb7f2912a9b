package ere.app.review;

import ere.app.resolve.Inspector;
import ere.app.resolve.Resolver;
import ere.app.resolve.Transaction;
import ere.app.store.ModelVersion;
import ere.app.store.StoredLinks;
import ere.domain.InvalidInputException;
import ere.domain.cluster.Link;
import ere.domain.compare.Evidence;
import ere.domain.compare.Model;
import ere.domain.compare.Rarity;
import ere.domain.match.BlockingRule;
import ere.domain.match.EntityType;
import ere.domain.match.Profile;
import ere.domain.mention.Code;
import ere.domain.mention.MentionId;
import ere.domain.mention.RegisterRow;
import ere.domain.mention.Values;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Explains pairs of mentions. Changes nothing, and needs the resolver's turn. */
public final class Explainer {
  /** Later than any stored mention. */
  private static final int TYPED = Integer.MAX_VALUE;

  private record Party(int mention, Values values, Profile profile) {
    boolean isStored() {
      return mention != TYPED;
    }
  }

  /** A pair's link, and what blocking makes of it. */
  private record Scored(
      ModelVersion model, Link link, int rule, boolean compared, boolean asDecided) {}

  private final Resolver resolver;
  private final Inspector inspector;

  public Explainer(Resolver resolver) {
    this.resolver = resolver;
    this.inspector = new Inspector(resolver);
  }

  /**
   * A typed mention is taken as arriving after a stored one, and the second of two after the first.
   *
   * @param typedAs the entity type, if neither is stored
   */
  public Explanation explain(Subject a, Subject b, String typedAs) {
    int first = find(a);
    int second = find(b);
    if (first == second && first != TYPED) {
      throw new InvalidInputException("Both are the same mention.");
    }
    EntityType type = type(first, second, typedAs);
    Party earlier = first <= second ? party(first, a, type) : party(second, b, type);
    Party later = first <= second ? party(second, b, type) : party(first, a, type);
    List<String> notes = new ArrayList<>();
    Scored scored = scoreNow(type, earlier, later);
    if (later.isStored()) {
      scored = preferStored(scored, earlier, later, notes);
    }
    if (!scored.compared()) {
      notes.add(whyNotCompared(type, scored, earlier, later));
    }
    Model model = scored.model().model();
    return new Explanation(
        type.name(),
        side(earlier),
        side(later),
        scored.asDecided(),
        scored.model().number(),
        scored.model().origin(),
        scored.rule() < 0 ? null : type.matcher().rules().get(scored.rule()).toString(),
        scored.compared(),
        model.priorWeight(),
        type
            .matcher()
            .reasons(model, scored.link().evidence(), later.profile(), earlier.profile())
            .stream()
            .map(Explanation.Evidence::of)
            .toList(),
        scored.link().weight(),
        scored.link().probability(),
        type.threshold(),
        notes);
  }

  private int find(Subject subject) {
    String id = subject.id();
    return id == null
        ? TYPED
        : MentionId.parse(id).stream()
            .flatMapToInt(parsed -> resolver.find(parsed).stream())
            .findFirst()
            .orElseThrow(
                () -> new InvalidInputException("No stored mention has the id " + id + "."));
  }

  private EntityType type(int first, int second, String typedAs) {
    List<String> stored =
        IntStream.of(first, second)
            .filter(mention -> mention != TYPED)
            .mapToObj(inspector::typeOf)
            .distinct()
            .toList();
    if (stored.size() > 1) {
      throw new InvalidInputException(
          "The mentions are of the types %s and %s, which are never compared."
              .formatted(stored.get(0), stored.get(1)));
    }
    return resolver.type(stored.isEmpty() ? typedAs : stored.get(0));
  }

  private Party party(int mention, Subject subject, EntityType type) {
    if (mention != TYPED) {
      return new Party(mention, resolver.store().values(mention), inspector.profile(mention));
    }
    Values.Builder typed = Values.builder();
    for (Map.Entry<String, List<String>> field : subject.fields().entrySet()) {
      if (!type.fields().contains(field.getKey())) {
        throw new InvalidInputException(
            "%s is not a field of %s, which has %s."
                .formatted(field.getKey(), type.name(), String.join(", ", type.fields())));
      }
      typed.putAll(field.getKey(), field.getValue());
    }
    Values values = type.canonical(typed.build());
    return new Party(TYPED, values, type.matcher().profile(values));
  }

  private Scored scoreNow(EntityType type, Party earlier, Party later) {
    int rule =
        type.matcher().blockingRule(later.profile(), earlier.profile(), rarity(type, earlier));
    ModelVersion model = resolver.model(type.name());
    Optional<Link> found = earlier.isStored() ? search(type, earlier, later) : Optional.empty();
    Evidence alone = inspector.evidence(type.name(), later.profile(), earlier.profile());
    return new Scored(
        model,
        found.orElse(new Link(earlier.mention(), model.model().weight(alone), alone)),
        rule,
        earlier.isStored() ? found.isPresent() : rule >= 0,
        false);
  }

  /** The counts as they would be with the earlier mention stored. */
  private Rarity rarity(EntityType type, Party earlier) {
    Rarity stored = resolver.rarity(type.name());
    long[] more =
        earlier.isStored() ? new long[0] : type.matcher().terms(earlier.profile()).counted();
    return term ->
        stored.count(term) + (int) Arrays.stream(more).filter(counted -> counted == term).count();
  }

  /** The link to a stored mention, with what its cluster and its look-alikes add. */
  @SuppressWarnings("try") // the transaction is there to be rolled back
  private Optional<Link> search(EntityType type, Party earlier, Party later) {
    try (Transaction unused = resolver.begin(List.of())) {
      return inspector
          .links(type.name(), later.profile(), later.isStored() ? later.mention() : -1)
          .stream()
          .filter(link -> inspector.areTwins(link.other(), earlier.mention()))
          .findFirst();
    }
  }

  private Scored preferStored(Scored now, Party earlier, Party later, List<String> notes) {
    StoredLinks stored = resolver.store().links(later.mention());
    Link link =
        stored.links().stream()
            .filter(kept -> inspector.areTwins(kept.other(), earlier.mention()))
            .min(Comparator.comparing(kept -> kept.other() != earlier.mention()))
            .orElse(null);
    if (link == null) {
      notes.add(
          "No link between them is stored: when the later one arrived, they were not compared, or scored too low for a link to be kept.");
      return now;
    }
    if (stored.model() < 0) {
      notes.add("The Python engine linked them at %s, and kept no levels.".formatted(shown(link)));
      return now;
    }
    ModelVersion model = resolver.store().models().get(stored.model());
    if (!inspector.canReplay(later.mention(), model.model())) {
      notes.add("An earlier version or other settings linked them at %s.".formatted(shown(link)));
      return now;
    }
    if (link.other() != earlier.mention()) {
      notes.add(
          "The link is stored to %s, which stands for the earlier mention: they are equal once normalised."
              .formatted(inspector.id(link.other())));
    }
    if (link.weight() != now.link().weight()) {
      notes.add(
          "Scored now, with today's model, collection and clusters, they get %s."
              .formatted(shown(now.link())));
    }
    return new Scored(model, link, now.rule(), true, true);
  }

  private static String shown(Link link) {
    return String.format(
        Locale.ROOT,
        "%+.2f bits (probability %.4f)",
        link.weight(),
        Math.min(0.9999, link.probability()));
  }

  private static String whyNotCompared(EntityType type, Scored scored, Party earlier, Party later) {
    if (scored.rule() >= 0) {
      return "A blocking rule holds, but the shortlist does not offer the earlier mention among its best.";
    }
    boolean anyCountry =
        type.matcher().lacksCountry(earlier.profile())
            || type.matcher().lacksCountry(later.profile());
    List<String> lacking =
        type.matcher().rules().stream()
            .flatMap(rule -> rule.same().stream())
            .filter(
                field ->
                    earlier.values().present(field).isEmpty()
                        || later.values().present(field).isEmpty())
            .filter(field -> !anyCountry || type.codes().get(field) != Code.COUNTRY)
            .distinct()
            .toList();
    return "The blocking rules are: %s.%s"
        .formatted(
            type.matcher().rules().stream()
                .map(BlockingRule::toString)
                .collect(Collectors.joining("; or ")),
            lacking.isEmpty() ? "" : " A mention lacks " + String.join(" and ", lacking) + ".");
  }

  private Explanation.Side side(Party party) {
    Map<String, List<String>> values = RegisterRow.fieldsIn(party.values());
    return party.isStored()
        ? new Explanation.Side(
            inspector.id(party.mention()).toString(),
            inspector.id(inspector.founder(party.mention())).toString(),
            values)
        : new Explanation.Side(null, null, values);
  }
}
