package ere.app.operation;

import ere.app.resolve.Resolver;
import ere.app.review.Amounts;
import ere.app.review.Doubt;
import ere.app.review.Organisation;
import ere.app.table.ClusteredRows;
import ere.app.table.Overview;
import ere.app.table.Standing;
import ere.app.table.Totals;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;

/**
 * What a person is shown of a file whose rows are placed, while their resolver is still at hand.
 */
public final class RowReview {
  private final ClusteredRows rows;
  private final Function<ListDoubts, List<Doubt>> listing;
  private final Function<ExplainJoins, ExplainJoins.Joins> explaining;

  private RowReview(
      ClusteredRows rows,
      Function<ListDoubts, List<Doubt>> listing,
      Function<ExplainJoins, ExplainJoins.Joins> explaining) {
    this.rows = rows;
    this.listing = listing;
    this.explaining = explaining;
  }

  /** The doubts are those of the whole store. */
  public static RowReview inStore(ClusteredRows rows, Operations store) {
    return new RowReview(rows, request -> request.on(store), store::call);
  }

  /** For a temporary resolver, which holds these rows and no others. */
  public static RowReview in(ClusteredRows rows, Resolver resolver) {
    return new RowReview(
        rows, request -> request.on(resolver, rows.file()), request -> request.on(resolver));
  }

  public ClusteredRows rows() {
    return rows;
  }

  public List<Doubt> doubts() {
    Amounts amounts = rows.sums().isEmpty() ? Amounts.NONE : amounts();
    return listing.apply(new ListDoubts(ListDoubts.FOR_A_SHEET, null, amounts));
  }

  private Amounts amounts() {
    Map<Integer, Totals> byMention = new HashMap<>();
    Overview.visit(
        rows,
        cluster ->
            cluster
                .spellings()
                .forEach(next -> byMention.merge(next.mention(), next.totals(), Totals::plus)));
    long listed = byMention.values().stream().mapToLong(Totals::rows).sum();
    return new Amounts(byMention, listed == rows.count(Standing.NAMED));
  }

  /** The largest first. */
  public Overview.Counts organisations(Consumer<Organisation> results) {
    Organisations organisations = new Organisations(explaining, results);
    Overview.Counts counts = Overview.visit(rows, organisations::add);
    organisations.flush();
    return counts;
  }
}
