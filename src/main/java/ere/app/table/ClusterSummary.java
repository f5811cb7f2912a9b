package ere.app.table;

import ere.app.Flow;
import ere.app.table.BestValues.Spelling;
import ere.domain.mention.MentionId;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What a file's rows say of one cluster.
 *
 * @param id null for the summary of all rows that have no name
 * @param size its rows in this file
 * @param best the best value of each field
 * @param spellings its names with their counts of rows, the most frequent first
 * @param lines those of its first rows
 * @param totals one for each {@link Sum}
 */
public record ClusterSummary(
    @Nullable MentionId id,
    long size,
    Map<String, String> best,
    List<Spelling> spellings,
    List<String> lines,
    List<BigDecimal> totals) {
  private static final int MAX_LINES = 100;

  /** Empty if no row has a real one. */
  public String name() {
    return id == null || spellings.isEmpty() ? "" : spellings.get(0).name();
  }

  public List<Spelling> otherSpellings() {
    return spellings.subList(name().isEmpty() ? 0 : 1, spellings.size());
  }

  static ClusterSummary of(
      @Nullable MentionId id, Flow<Row> members, FileSet files, List<Sum> sums) {
    BestValues best = new BestValues(files.type().nameFields());
    List<String> lines = new ArrayList<>();
    List<BigDecimal> totals = new ArrayList<>(Collections.nCopies(sums.size(), BigDecimal.ZERO));
    long[] size = {0};
    members.forEach(
        member -> {
          best.add(files.valuesOf(member));
          if (size[0]++ < MAX_LINES) {
            lines.add(files.line(member));
          }
          for (int i = 0; i < sums.size(); i++) {
            totals.set(i, totals.get(i).add(sums.get(i).amountIn(member)));
          }
        });
    return new ClusterSummary(
        id, size[0], id == null ? Map.of() : best.best(), best.spellings(), lines, totals);
  }
}
