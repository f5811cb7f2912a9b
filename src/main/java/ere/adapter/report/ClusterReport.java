package ere.adapter.report;

import ere.app.operation.ListOrganisations;
import ere.app.operation.Operations;
import ere.app.operation.RowReview;
import ere.app.operation.Status;
import ere.app.review.Doubt;
import ere.app.store.StoreStatus;
import ere.app.table.Account;
import ere.app.table.ClusteredRows;
import ere.app.table.Overview;
import ere.app.table.Standing;
import ere.app.table.Sum;
import ere.domain.match.EntityType;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** Puts clusters and their doubts on the page, for someone who has never seen this program. */
public final class ClusterReport {
  private ClusterReport() {}

  /**
   * @param remarks how the file was read
   */
  public static void ofFile(
      Report report, String name, RowReview review, List<Doubt> doubts, List<String> remarks) {
    ClusteredRows rows = review.rows();
    report.fields(rows.file());
    Overview.Counts counts = review.organisations(report::organisation);
    long all = Stream.of(Standing.values()).mapToLong(rows::count).sum();
    overview(report, name, List.of(rows.file().type().name()), all, counts.clusters(), doubts);
    report.figure(Figures.count(counts.respelled()), "spelled in several ways");
    for (int i = 0; i < rows.sums().size(); i++) {
      Sum sum = rows.sums().get(i);
      Account account = rows.accounts().get(i);
      report.add("sums", List.of(sum.header(), sum.unit(), account.amount(Standing.NAMED)));
      account.gaps().forEach(gap -> report.add("notes", gap));
    }
    for (Standing standing : Standing.values()) {
      if (standing != Standing.NAMED && rows.count(standing) > 0) {
        List<?> amounts = rows.accounts().stream().map(sum -> sum.amount(standing)).toList();
        report.add("leftOut", List.of(rows.count(standing), standing.description(), amounts));
      }
    }
    remarks.forEach(remark -> report.add("remarks", remark));
  }

  public static void ofStore(
      Report report, String name, Operations store, List<EntityType> types, List<Doubt> doubts) {
    types.forEach(
        type -> type.fields().forEach(field -> report.field(type, field, field.replace('_', ' '))));
    store.run(new ListOrganisations(), report::organisation);
    List<StoreStatus.Type> held =
        store.call(new Status()).types().stream().filter(type -> type.mentions() > 0).toList();
    overview(
        report,
        name,
        held.stream().map(StoreStatus.Type::name).toList(),
        held.stream().mapToLong(StoreStatus.Type::mentions).sum(),
        held.stream().mapToLong(StoreStatus.Type::clusters).sum(),
        doubts);
  }

  private static void overview(
      Report report,
      String name,
      List<String> types,
      long rows,
      long clusters,
      List<Doubt> doubts) {
    String type = types.size() == 1 ? types.get(0) : "CLUSTER";
    String noun =
        type.equals("PERSON") ? "people" : type.toLowerCase(Locale.ROOT).replace('_', ' ') + "s";
    report.add("title", StringUtils.capitalize(noun) + " in " + name);
    report.add("clusters", List.of(noun, clusters));
    report.figure(Figures.count(rows), rows == 1 ? "row" : "rows");
    report.figure(Figures.count(clusters), noun);
    doubts.forEach(report::doubt);
  }
}
