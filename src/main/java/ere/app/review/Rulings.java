package ere.app.review;

import static java.util.Objects.requireNonNull;

import ere.domain.InvalidInputException;
import ere.domain.cluster.Partition;
import ere.domain.match.EntityType;
import ere.domain.mention.MentionId;
import ere.domain.mention.Values;
import java.nio.ByteBuffer;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Rulings that agree with each other, and the entities that they make of their mentions. */
public final class Rulings {
  static final int PROBLEMS_SHOWN = 20;

  /**
   * Identical rows are one subject, whatever their ids.
   *
   * @param profile its bytes; null for values that were too long to carry
   * @param id only where there is no profile
   * @param lacking the fields that do not count
   */
  record Subject(
      String type, @Nullable ByteBuffer profile, @Nullable MentionId id, List<String> lacking) {}

  record Statement(Ruling ruling, Subject a, Subject b) {}

  final List<EntityType> types;
  final List<Statement> statements = new ArrayList<>();

  /** The first side that names each. */
  final Map<Subject, Pair.Side> subjects = new LinkedHashMap<>();

  final Partition<Subject> entities = new Partition<>();

  /**
   * @throws InvalidInputException naming the lines that contradict each other
   */
  public Rulings(List<Ruling> rulings, List<EntityType> types) {
    this.types = types;
    for (Ruling ruling : rulings) {
      Pair pair = ruling.pair();
      EntityType type = EntityType.named(pair.type(), types);
      Statement said = new Statement(ruling, subject(pair.a(), type), subject(pair.b(), type));
      statements.add(said);
      if (ruling.same()) {
        entities.join(said.a(), said.b());
      }
    }
    List<String> problems =
        statements.stream()
            .filter(said -> !said.ruling().same())
            .filter(said -> entities.of(said.a()).equals(entities.of(said.b())))
            .limit(PROBLEMS_SHOWN)
            .map(this::contradiction)
            .collect(Collectors.toCollection(ArrayList::new));
    if (!problems.isEmpty()) {
      problems.add("Nothing was changed.");
      throw new InvalidInputException(problems);
    }
  }

  public List<Ruling> all() {
    return statements.stream().map(Statement::ruling).toList();
  }

  public int size() {
    return statements.size();
  }

  private Subject subject(Pair.Side side, EntityType type) {
    Subject subject =
        side.values().isEmpty()
            ? new Subject(type.name(), null, side.id(), List.of())
            : new Subject(type.name(), profile(side.toValues(), type), null, side.lacking());
    subjects.putIfAbsent(subject, side);
    return subject;
  }

  /** Equal for values that are identical once normalised. */
  public static ByteBuffer profile(Values values, EntityType type) {
    return ByteBuffer.wrap(type.matcher().profile(type.canonical(values)).bytes());
  }

  private String contradiction(Statement different) {
    String place = Ruling.places(List.of(different.ruling()));
    return different.a().equals(different.b())
        ? place + ": the two sides are identical once normalised, so they cannot be different."
        : "%s says different, but the two are the same by %s."
            .formatted(place, Ruling.places(chain(different.a(), different.b())));
  }

  /** The fewest rulings that make two subjects the same. */
  private List<Ruling> chain(Subject from, Subject to) {
    Map<Subject, List<Statement>> naming = new HashMap<>();
    for (Statement said : statements) {
      if (said.ruling().same()) {
        naming.computeIfAbsent(said.a(), any -> new ArrayList<>()).add(said);
        naming.computeIfAbsent(said.b(), any -> new ArrayList<>()).add(said);
      }
    }
    Map<Subject, Statement> reachedBy = new HashMap<>();
    Deque<Subject> waiting = new ArrayDeque<>(List.of(from));
    while (!reachedBy.containsKey(to)) {
      Subject next = waiting.remove();
      for (Statement said : requireNonNull(naming.get(next))) {
        if (reachedBy.putIfAbsent(across(said, next), said) == null) {
          waiting.add(across(said, next));
        }
      }
    }
    List<Ruling> chain = new ArrayList<>();
    for (Subject at = to; !at.equals(from); ) {
      Statement said = requireNonNull(reachedBy.get(at));
      chain.add(said.ruling());
      at = across(said, at);
    }
    return chain;
  }

  private static Subject across(Statement said, Subject from) {
    return said.a().equals(from) ? said.b() : said.a();
  }
}
