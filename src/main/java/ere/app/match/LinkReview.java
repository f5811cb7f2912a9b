package ere.app.match;

import ere.app.match.RowLinker.Linked;
import ere.app.resolve.Verdict;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.TreeSet;

/** Counts a file's answers, and keeps a bounded number of those that a person should look at. */
public final class LinkReview {
  private static final double SURE = 0.95;
  private static final double NEAR = 0.2;
  private static final int KEPT = 500;

  /** Every answered row is of one kind. */
  public enum Kind {
    TIE,
    DOUBTFUL_MATCH,
    NEAR_MISS,
    SURE_MATCH,
    NOT_FOUND
  }

  private record Ranked(double rank, Linked row) {}

  private final Map<Kind, Long> counts = new EnumMap<>(Kind.class);
  private final Map<Kind, NavigableSet<Ranked>> kept = new EnumMap<>(Kind.class);

  public void add(Linked row) {
    Answer answer = row.answer();
    if (answer == null) {
      return;
    }
    double score = answer.candidates().isEmpty() ? 0 : answer.candidates().get(0).score();
    Kind kind =
        switch (answer.verdict()) {
          case MATCH -> score < SURE ? Kind.DOUBTFUL_MATCH : Kind.SURE_MATCH;
          case TIE -> Kind.TIE;
          case NONE -> score < NEAR ? Kind.NOT_FOUND : Kind.NEAR_MISS;
        };
    counts.merge(kind, 1L, Long::sum);
    NavigableSet<Ranked> rows = rowsOf(kind);
    rows.add(
        new Ranked(
            kind == Kind.NEAR_MISS ? -score : answer.verdict() == Verdict.MATCH ? score : 0, row));
    if (rows.size() > KEPT) {
      rows.pollLast();
    }
  }

  private NavigableSet<Ranked> rowsOf(Kind kind) {
    return kept.computeIfAbsent(
        kind,
        unused ->
            new TreeSet<>(
                Comparator.comparingDouble(Ranked::rank)
                    .thenComparingLong(ranked -> ranked.row().row().line())));
  }

  public long count(Kind kind) {
    return counts.getOrDefault(kind, 0L);
  }

  public long matched() {
    return count(Kind.SURE_MATCH) + count(Kind.DOUBTFUL_MATCH);
  }

  public long unmatched() {
    return count(Kind.NEAR_MISS) + count(Kind.NOT_FOUND);
  }

  /** The least likely matches and the likeliest misses first, and others in the file's order. */
  public List<Linked> rows(Kind kind) {
    return rowsOf(kind).stream().map(Ranked::row).toList();
  }
}
