package ere.app.operation;

import static java.util.Objects.requireNonNull;

import ere.app.operation.Rebuild.Kind;
import ere.app.resolve.Resolver;
import ere.domain.cluster.Regrouping;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;

/** Counts a rebuild's regroupings, and keeps the largest few as examples. */
final class RebuildTally {
  private static final int PARTS_SHOWN = 5;

  private record Kept(
      int moved,
      List<Regrouping.Part> before,
      int clustersBefore,
      List<Regrouping.Part> after,
      int clustersAfter) {}

  private final int limit;

  /** How many had been made when the rebuild began. */
  private final int statements;

  private final Map<Kind, Long> counts = new EnumMap<>(Kind.class);
  private final Map<Kind, TreeSet<Kept>> largest = new EnumMap<>(Kind.class);
  private long moved;
  private long untold;
  private long passedOver;

  RebuildTally(int limit, Resolver resolver) {
    statements = resolver.placements().statements().count();
    this.limit = limit;
    Arrays.stream(Kind.values()).forEach(kind -> counts.put(kind, 0L));
  }

  long moved() {
    return moved;
  }

  /** Returns whether the regrouping moves something, and may. */
  boolean admit(Regrouping regrouping, Resolver resolver) {
    int moving = (int) regrouping.moving().count();
    if (moving == 0) {
      return false;
    } else if (regrouping.isSpokenOfAfter(statements)) {
      passedOver++;
      return false;
    }
    List<Regrouping.Part> before = regrouping.before();
    List<Regrouping.Part> after = regrouping.after();
    Kind kind = after.size() == 1 ? Kind.MERGE : before.size() == 1 ? Kind.SPLIT : Kind.MOVE;
    counts.merge(kind, 1L, Long::sum);
    moved += moving;
    untold += regrouping.moving().filter(mention -> !resolver.knowsTriad(mention)).count();
    TreeSet<Kept> kept =
        largest.computeIfAbsent(
            kind,
            first ->
                new TreeSet<>(
                    Comparator.comparing((Kept one) -> -one.moved())
                        .thenComparing(one -> one.before().get(0).oldest())));
    kept.add(new Kept(moving, few(before), before.size(), few(after), after.size()));
    if (kept.size() > limit) {
      kept.pollLast();
    }
    return true;
  }

  private static List<Regrouping.Part> few(List<Regrouping.Part> parts) {
    return parts.stream().limit(PARTS_SHOWN).toList();
  }

  Rebuild.Differences result(Workspace workspace) {
    Map<Integer, MentionDetails> shown =
        MentionDetails.all(
            largest.values().stream()
                .flatMap(Set::stream)
                .flatMap(kept -> Stream.concat(kept.before().stream(), kept.after().stream()))
                .map(Regrouping.Part::oldest)
                .toList(),
            workspace);
    List<Rebuild.Example> examples = new ArrayList<>();
    largest.forEach(
        (kind, all) ->
            all.forEach(
                kept ->
                    examples.add(
                        new Rebuild.Example(
                            kind,
                            kept.moved(),
                            kept.clustersBefore(),
                            kept.clustersAfter(),
                            named(kept.before(), shown),
                            named(kept.after(), shown)))));
    return new Rebuild.Differences(moved, untold, counts, passedOver, examples);
  }

  private static List<Rebuild.Part> named(
      List<Regrouping.Part> parts, Map<Integer, MentionDetails> shown) {
    return parts.stream()
        .map(part -> new Rebuild.Part(requireNonNull(shown.get(part.oldest())), part.size()))
        .toList();
  }
}
