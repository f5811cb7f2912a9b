package ere.app.review;

import static java.util.Objects.requireNonNull;

import ere.app.resolve.Inspector;
import ere.app.resolve.Resolver;
import ere.app.resolve.Slices;
import ere.app.resolve.Transaction;
import ere.app.resolve.Turns;
import ere.app.review.Rulings.Statement;
import ere.app.review.Rulings.Subject;
import ere.app.store.Changes;
import ere.domain.InvalidInputException;
import ere.domain.cluster.Clusters;
import ere.domain.cluster.Constraints;
import ere.domain.cluster.Correction;
import ere.domain.cluster.Partition;
import ere.domain.cluster.Statement.Kind;
import ere.domain.mention.MentionId;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Applies rulings to the mentions that are identical to their sides, as one correction. It adds no
 * mention. A side that is absent still connects others: if A is B and B is C, then A is C.
 */
public final class Decider {
  /**
   * @param correction its number, by which it is undone; 0 if there was nothing to do
   * @param same how many rulings of "same" found both their sides, and {@code different} likewise
   * @param absent how many did not, and {@code absentAt} their lines
   * @param notified how many notifications the client gets
   */
  public record Applied(
      int correction, int same, int different, int absent, String absentAt, int notified) {}

  private record Step(boolean same, int mention, int other) {}

  private final Rulings rulings;
  private final PartialSides.Rows rows;
  private final Turns turns;
  private final String author;
  private final BiConsumer<Resolver, Changes> committing;

  /** For each subject that is stored, a mention in each cluster that has it. */
  private final Map<Subject, List<Integer>> stored = new LinkedHashMap<>();

  /** The stored mentions of each entity. */
  private final Map<Subject, List<Integer>> byEntity = new HashMap<>();

  private final Map<Integer, List<Integer>> companions = new HashMap<>();
  private int correction;
  private int notified;
  private int stepsDone;

  /**
   * @param committing hears of each transaction before it commits
   */
  public Decider(
      Rulings rulings,
      PartialSides.Rows rows,
      Turns turns,
      String author,
      BiConsumer<Resolver, Changes> committing) {
    this.rulings = rulings;
    this.rows = rows;
    this.turns = turns;
    this.author = author;
    this.committing = committing;
  }

  public Applied run() {
    List<Step> steps = new ArrayList<>();
    try {
      lookUp();
      // Merging joins whole clusters, which may bring together what has to be cut apart.
      steps.addAll(sames());
      steps.addAll(differents());
      turns.through(steps.size(), (resolver, some) -> commit(steps, some, resolver));
    } catch (Stopped early) {
      throw new Stopped(
          correction == 0
              ? "No decision was applied."
              : "Correction %d has the first %d%% of the work. Run it again for the rest, or undo it."
                  .formatted(correction, 100L * stepsDone / steps.size()));
    }
    Map<Boolean, List<Ruling>> found =
        rulings.statements.stream()
            .collect(
                Collectors.partitioningBy(
                    this::isFound, Collectors.mapping(Statement::ruling, Collectors.toList())));
    List<Ruling> applied = requireNonNull(found.get(true));
    List<Ruling> absent = requireNonNull(found.get(false));
    int same = (int) applied.stream().filter(Ruling::same).count();
    return new Applied(
        correction, same, applied.size() - same, absent.size(), Ruling.places(absent), notified);
  }

  private boolean isFound(Statement said) {
    return stored.containsKey(said.a()) && stored.containsKey(said.b());
  }

  private void lookUp() {
    Map<Subject, Set<ByteBuffer>> partial = PartialSides.find(rulings, rows);
    List<Subject> subjects = List.copyOf(rulings.subjects.keySet());
    Set<Subject> ambiguous = new HashSet<>();
    turns.through(
        subjects.size(),
        (resolver, some) ->
            some.forAMoment(
                i -> {
                  Subject subject = subjects.get(i);
                  Set<ByteBuffer> profiles = partial.getOrDefault(subject, Set.of());
                  List<Integer> mentions =
                      subject.lacking().isEmpty()
                          ? mentionsOf(subject, subject.profile(), resolver)
                          : profiles.stream()
                              .flatMap(profile -> mentionsOf(subject, profile, resolver).stream())
                              .toList();
                  if (profiles.size() > 1
                      && mentions.stream()
                              .map(resolver.placements().clusters()::of)
                              .distinct()
                              .count()
                          > 1) {
                    ambiguous.add(subject);
                  } else if (!mentions.isEmpty()) {
                    stored.put(subject, mentions);
                  }
                }));
    Map<Integer, Subject> meaning = new HashMap<>();
    stored.forEach(
        (subject, mentions) ->
            mentions.forEach(
                mention ->
                    rulings.entities.join(
                        meaning.computeIfAbsent(mention, any -> subject), subject)));
    requireClear(ambiguous);
    stored.forEach(
        (subject, mentions) -> {
          List<Integer> entity =
              byEntity.computeIfAbsent(rulings.entities.of(subject), any -> new ArrayList<>());
          entity.addAll(mentions);
          mentions.forEach(mention -> companions.put(mention, entity));
        });
  }

  private void requireClear(Set<Subject> ambiguous) {
    List<String> problems = new ArrayList<>();
    for (Statement said : rulings.statements) {
      String place = Ruling.places(List.of(said.ruling()));
      if (ambiguous.contains(said.a()) || ambiguous.contains(said.b())) {
        problems.add(
            "%s: side %s fits different rows in several clusters. Add a column that tells them apart."
                .formatted(place, ambiguous.contains(said.a()) ? "a" : "b"));
      } else if (!said.ruling().same()
          && rulings.entities.of(said.a()).equals(rulings.entities.of(said.b()))) {
        problems.add(
            place
                + " says different, but its sides fit the same row, or rows that are called the same.");
      }
    }
    if (!problems.isEmpty()) {
      throw new InvalidInputException(
          Stream.concat(
                  problems.stream().limit(Rulings.PROBLEMS_SHOWN),
                  Stream.of("No decision was applied."))
              .toList());
    }
  }

  /**
   * The one in the named mention's cluster is first. A twin that a curator parted from it is not.
   */
  private List<Integer> mentionsOf(
      Subject subject, @Nullable ByteBuffer carried, Resolver resolver) {
    Inspector inspector = new Inspector(resolver);
    Clusters clusters = resolver.placements().clusters();
    MentionId id = requireNonNull(rulings.subjects.get(subject)).id();
    int named = id == null ? -1 : resolver.find(id).orElse(-1);
    int home = named < 0 ? Clusters.NONE : clusters.of(named);
    if (carried == null && home == Clusters.NONE) {
      return List.of();
    }
    @SuppressWarnings("ByteBufferBackingArray") // it wraps a whole array
    byte[] profile = carried == null ? inspector.profile(named).bytes() : carried.array();
    List<Integer> holders =
        Arrays.stream(inspector.holders(subject.type(), profile))
            .boxed()
            .sorted(Comparator.comparing(holder -> clusters.of(holder) != home))
            .toList();
    Constraints constraints = new Constraints(resolver.placements());
    return holders.stream()
        .filter(
            holder ->
                holder.equals(holders.get(0))
                    || (!constraints.holds(holder)
                        && !constraints.keepsOut(clusters.of(holders.get(0)), holder)))
        .toList();
  }

  private List<Step> sames() {
    Set<Step> steps = new LinkedHashSet<>();
    Partition<Subject> joined = new Partition<>();
    List<Statement> sames =
        rulings.statements.stream().filter(said -> said.ruling().same()).toList();
    for (Statement said : sames) {
      if (isFound(said)) {
        steps.add(new Step(true, first(said.a()), first(said.b())));
        joined.join(said.a(), said.b());
      }
    }
    Map<Subject, Subject> anchors = new HashMap<>();
    for (Statement said : sames) {
      for (Subject side : List.of(said.a(), said.b())) {
        List<Integer> mentions = stored.getOrDefault(side, List.of());
        if (!mentions.isEmpty()) {
          mentions.stream().skip(1).forEach(twin -> steps.add(new Step(true, twin, first(side))));
          Subject anchor = anchors.computeIfAbsent(rulings.entities.of(side), any -> side);
          if (!joined.of(anchor).equals(joined.of(side))) {
            steps.add(new Step(true, first(side), first(anchor)));
            joined.join(anchor, side);
          }
        }
      }
    }
    return List.copyOf(steps);
  }

  private List<Step> differents() {
    Set<Step> steps = new LinkedHashSet<>();
    for (Statement said : rulings.statements) {
      if (!said.ruling().same()) {
        for (int mention : standingFor(said.a())) {
          standingFor(said.b()).forEach(other -> steps.add(new Step(false, mention, other)));
        }
      }
    }
    return List.copyOf(steps);
  }

  private int first(Subject subject) {
    return requireNonNull(stored.get(subject)).get(0);
  }

  /** Its own mentions, or if it is absent one that was ruled the same. */
  private List<Integer> standingFor(Subject subject) {
    List<Integer> entity = byEntity.getOrDefault(rulings.entities.of(subject), List.of());
    return stored.getOrDefault(subject, entity.subList(0, Math.min(1, entity.size())));
  }

  private void commit(List<Step> steps, Slices some, Resolver resolver) {
    int number =
        correction > 0 ? correction : resolver.placements().statements().correctionCount() + 1;
    try (Transaction transaction = resolver.begin(List.of())) {
      some.forAMoment(i -> apply(steps.get(i), number, transaction, resolver));
      Changes changes = transaction.changes();
      if (correction == 0 && !changes.statements.isEmpty()) {
        correction = number;
        changes.history.add(
            new Changes.HistoryEntry(
                author,
                "asked by an operator: apply a review sheet; CORRECTION=%d DECISIONS=%d"
                    .formatted(number, rulings.size())));
      }
      notified += (int) changes.decisions.stream().filter(one -> one.reason().isNotified()).count();
      committing.accept(resolver, changes);
      transaction.commit();
    }
  }

  private void apply(Step step, int number, Transaction transaction, Resolver resolver) {
    int mention = step.mention();
    int other = step.other();
    stepsDone++;
    Correction next = transaction.correction(number, resolver.placements().typeOf(mention));
    if (step.same()) {
      next.same(Kind.SAME, mention, other);
    } else {
      next.different(mention, other, member -> companions.getOrDefault(member, List.of(member)));
    }
  }
}
