package ere.app.table;

import static java.util.Objects.requireNonNull;

import ere.app.table.BestValues.Spelling;
import ere.domain.mention.MentionId;
import ere.domain.mention.Values;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;

/**
 * What a file's rows say of one cluster.
 *
 * @param size its rows in this file
 * @param best the best value of each field
 * @param spellings its names with their counts of rows, the most frequent first
 * @param lines those of its first rows
 * @param totals one for each {@link Sum}
 */
public record ClusterSummary(
    MentionId id,
    long size,
    Map<String, String> best,
    List<Spelling> spellings,
    List<Long> lines,
    List<BigDecimal> totals) {
  private static final int MAX_LINES = 100;

  /** Empty if no row has one. */
  public String name() {
    return spellings.isEmpty() ? "" : spellings.get(0).name();
  }

  public List<Spelling> otherSpellings() {
    return spellings.subList(Math.min(1, spellings.size()), spellings.size());
  }

  static ClusterSummary of(Iterable<PlacedRow> members, MentionRows file, List<Sum> sums) {

    BestValues best = new BestValues(file.type().nameFields());
    List<Long> lines = new ArrayList<>();
    List<BigDecimal> totals = new ArrayList<>(Collections.nCopies(sums.size(), BigDecimal.ZERO));
    MentionId id = null;
    long size = 0;
    for (PlacedRow member : members) {
      id = member.cluster();
      Values values = file.valuesOf(member.row());

      best.add(values);
      if (size++ < MAX_LINES) {
        lines.add(member.row().line());
      }
      for (int i = 0; i < sums.size(); i++) {
        totals.set(i, totals.get(i).add(sums.get(i).amountIn(member.row())));
      }
    }
    return new ClusterSummary(
        requireNonNull(id), size, best.best(), best.spellings(), lines, totals);
  }
}
