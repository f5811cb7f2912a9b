package ere.app.operation;

import ere.app.resolve.Resolver;
import ere.app.review.Doubt;
import ere.app.review.Organisation;
import ere.app.table.ClusteredRows;
import ere.app.table.Overview;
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
    Map<Integer, Totals> amounts = new HashMap<>();
    if (!rows.sums().isEmpty()) {
      Overview.visit(
          rows,
          cluster ->
              cluster
                  .spellings()
                  .forEach(
                      spelling ->
                          amounts.merge(spelling.mention(), spelling.totals(), Totals::plus)));
    }
    return listing.apply(new ListDoubts(ListDoubts.FOR_A_SHEET, null, amounts));
  }

  /** The largest first. */
  public Overview.Counts organisations(Consumer<Organisation> results) {
    Organisations organisations = new Organisations(explaining, results);
    Overview.Counts counts = Overview.visit(rows, organisations::add);
    organisations.flush();
    return counts;
  }
}
