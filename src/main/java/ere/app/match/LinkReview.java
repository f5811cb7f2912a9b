package ere.app.match;

import ere.app.resolve.Verdict;
import ere.app.review.Doubt;
import ere.app.review.Pair;
import ere.app.review.Rulings;
import ere.app.table.Totals;
import ere.domain.match.EntityType;
import ere.domain.mention.MentionId;
import ere.domain.mention.RegisterRow;
import ere.domain.mention.Values;
import ere.domain.text.OneLine;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Counts a file's answers, and keeps a bounded number of those that a person should look at. */
public final class LinkReview {
  private static final int SHOWN = 2_000;
  private static final int KEPT = 10_000;
  private static final int TIE_LINES = 10;
  private static final double SURE = 0.95;
  private static final double NEAR = 0.2;

  /** A candidate below this is not worth reading. */
  private static final double UNLIKELY = 0.01;

  /** A link's sides are found by their values and the register's ids alone. */
  private static final MentionId NO_ID = new MentionId(0, 0, 0, 0);

  /** The rows that ask the same, once normalised. */
  private record Asked(Doubt.Kind kind, Values question, Answer answer, long line, long rows) {
    double gain() {
      double score = answer.candidates().get(0).score();
      return rows * (kind == Doubt.Kind.TIE ? 1 : kind.isJoin() ? 1 - score : score);
    }
  }

  private final EntityType type;
  private final boolean keepsDoubts;
  private final Map<Verdict, Long> counts = new EnumMap<>(Verdict.class);
  private final List<Long> tieLines = new ArrayList<>();
  private final Map<ByteBuffer, Asked> kept = new HashMap<>();
  private long doubtfulRows;

  public LinkReview(EntityType type, boolean keepsDoubts) {
    this.type = type;
    this.keepsDoubts = keepsDoubts;
  }

  public void add(RowLinker.Linked row) {
    Answer answer = row.answer();
    if (answer == null) {
      return;
    }
    counts.merge(answer.verdict(), 1L, Long::sum);
    if (answer.verdict() == Verdict.TIE && tieLines.size() < TIE_LINES) {
      tieLines.add(row.row().line());
    }
    Doubt.Kind kind = keepsDoubts && !answer.candidates().isEmpty() ? kind(answer) : null;
    if (kind != null) {
      doubtfulRows++;
      Values question = row.question().get();
      kept.merge(
          Rulings.profile(question, type),
          new Asked(kind, question, answer, row.row().line(), 1),
          (first, next) ->
              new Asked(
                  first.kind(), first.question(), first.answer(), first.line(), first.rows() + 1));
      if (kept.size() > KEPT) {
        Set<Long> lines = mostTelling().map(Asked::line).collect(Collectors.toSet());
        kept.values().removeIf(asked -> !lines.contains(asked.line()));
      }
    }
  }

  private static Doubt.@Nullable Kind kind(Answer answer) {
    double score = answer.candidates().get(0).score();
    return switch (answer.verdict()) {
      case MATCH -> score < SURE ? Doubt.Kind.WEAK_JOIN : null;
      case TIE -> Doubt.Kind.TIE;
      case NONE -> score < NEAR ? null : Doubt.Kind.NEAR_MISS;
    };
  }

  public long count(Verdict verdict) {
    return counts.getOrDefault(verdict, 0L);
  }

  /** Those of the first few. */
  public List<Long> tieLines() {
    return tieLines;
  }

  /** Whether or not they are among the {@link #doubts}. */
  public long doubtfulRows() {
    return doubtfulRows;
  }

  /** Those that would put the most rows right come first. */
  public List<Doubt> doubts() {
    return mostTelling().map(this::doubt).toList();
  }

  private Stream<Asked> mostTelling() {
    return kept.values().stream()
        .sorted(Comparator.comparingDouble(Asked::gain).reversed().thenComparingLong(Asked::line))
        .limit(SHOWN);
  }

  private Doubt doubt(Asked asked) {
    List<Answer.Candidate> all = asked.answer().candidates();
    List<Doubt.Counterpart> entries =
        all.stream()
            .filter(next -> next.score() >= Math.min(UNLIKELY, all.get(0).score()))
            .map(next -> new Doubt.Counterpart(side(next.entity()), next.score(), next.reasons()))
            .toList();
    return new Doubt(
        asked.kind(),
        type.name(),
        side("line " + asked.line(), asked.question(), asked.rows()),
        entries,
        asked.gain());
  }

  private Doubt.Side side(Entity entry) {
    Values.Builder values = Values.builder();
    for (String field : type.fields()) {
      values.put(
          field, Doubt.Side.cell(List.of(OneLine.tidy(entry.values().getOrDefault(field, "")))));
    }
    String reference =
        "id " + entry.id() + (entry.foundAs().equals(entry.name()) ? "" : ", " + entry.name());
    return side(reference, new RegisterRow(entry.id(), List.of()).addTo(values.build()), 0);
  }

  private Doubt.Side side(String reference, Values values, long rows) {
    return Doubt.Side.of(0, reference, type, values, rows)
        .with(Totals.NONE, Pair.Side.of(NO_ID, values).half(type.name()));
  }
}
