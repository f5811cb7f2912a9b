package ere.adapter.report;

import static ere.adapter.report.Figures.count;

import ere.app.table.BestValues;
import ere.app.table.ClusterSummary;
import ere.app.table.ClusteredRows;
import ere.app.table.Decisions;
import ere.app.table.Overview;
import ere.app.table.Standing;
import java.io.Writer;
import java.math.BigDecimal;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** A page about a file's clusters, for someone who has seen neither the file nor this program. */
public final class ClusterReport {
  private final ClusteredRows rows;
  private final Map<Decisions.Kind, Decisions.Listing> decisions;
  private final List<String> remarks;
  private final FileLabels labels;
  private final String entities;

  /**
   * @param remarks how the file was read
   */
  public ClusterReport(
      ClusteredRows rows, Map<Decisions.Kind, Decisions.Listing> decisions, List<String> remarks) {
    this.rows = rows;
    this.decisions = decisions;
    this.remarks = remarks;
    labels = new FileLabels(rows.file());
    String type = rows.file().type().name();
    entities =
        type.equals("PERSON") ? "people" : type.toLowerCase(Locale.ROOT).replace('_', ' ') + "s";
  }

  public void write(Writer out, String fileName) {
    Overview overview = new Overview(rows);
    PairSections pairs = new PairSections(rows, decisions, labels);
    String title = StringUtils.capitalize(entities) + " in " + fileName;
    try (Page page =
        new Page(out, title, Page.resource("clusters.css"), Page.resource("clusters.js"))) {
      overview(page, overview, pairs);
      page.fill(
          "<nav><input type=\"search\" placeholder=\"Search names and places\" aria-label=\"Search\">");
      page.fill("<a href=\"#largest\">Largest</a>");
      pairs.links(page);
      page.fill("</nav>\n");
      largest(page, overview);
      pairs.write(page);
      page.heading("How the file was read");
      remarks.forEach(page::paragraph);
    }
  }

  private void overview(Page page, Overview overview, PairSections pairs) {
    page.fill("<ul class=\"figures\">");
    figure(
        page,
        count(Stream.of(Standing.values()).mapToLong(rows::count).sum()),
        rows.file().isSeveral() ? "rows in the files" : "rows in the file");
    figure(page, count(overview.clusters()), "different " + entities);
    figure(page, count(overview.respelled()), "of them spelled in several ways");
    for (int i = 0; i < rows.sums().size(); i++) {
      BigDecimal total = rows.accounts().get(i).amount(Standing.NAMED);
      figure(page, money(total, i), "total of " + rows.sums().get(i).header());
    }
    figure(
        page,
        count(pairs.toCheck()),
        (pairs.toCheck() == 1 ? "decision" : "decisions") + " worth a look");
    page.fill("</ul>\n");
    for (Standing standing : Standing.values()) {
      if (standing != Standing.NAMED && rows.count(standing) > 0) {
        leftOut(page, standing);
      }
    }
    rows.accounts().forEach(account -> account.gaps().forEach(page::paragraph));
  }

  private void leftOut(Page page, Standing standing) {
    String amounts =
        IntStream.range(0, rows.sums().size())
            .mapToObj(
                i ->
                    " %s: %s."
                        .formatted(
                            rows.sums().get(i).header(),
                            money(rows.accounts().get(i).amount(standing), i)))
            .collect(Collectors.joining());
    page.paragraph(
        "Left out: %s %s.%s"
            .formatted(rowCount(rows.count(standing)), standing.description(), amounts));
  }

  private static void figure(Page page, String figure, String meaning) {
    page.fill("<li><strong>%s</strong> %s</li>", figure, meaning);
  }

  private void largest(Page page, Overview overview) {
    List<Overview.Entry> entries = overview.largest();
    page.fill("<section id=\"largest\" data-first=\"25\"><h2>The largest %s</h2>", entities);
    page.paragraph(
        (entries.size() < overview.clusters()
                ? "The list and the search hold the largest %s of %s. "
                    .formatted(count(entries.size()), count(overview.clusters()))
                : "")
            + "A name opens its spellings and its lines in the file.");
    List<String> places = labels.places();
    page.fill("<div class=\"wide\"><table><thead><tr><th>%s", labels.name());
    places.forEach(field -> page.fill("<th>%s", labels.of(field)));
    page.fill("<th class=\"number\">Spellings");
    sortButton(page, "Rows", rows.sums().isEmpty());
    for (int i = 0; i < rows.sums().size(); i++) {
      sortButton(page, rows.sums().get(i).header(), i == 0);
    }
    page.fill("</thead><tbody class=\"items\">\n");
    entries.forEach(entry -> cluster(page, entry, places));
    page.fill("</tbody></table></div></section>\n");
  }

  private static void sortButton(Page page, String label, boolean sorted) {
    page.fill(
        "<th class=\"number\" aria-sort=\"%s\"><button>%s</button>",
        sorted ? "descending" : "none", label);
  }

  private void cluster(Page page, Overview.Entry entry, List<String> places) {
    ClusterSummary cluster = entry.cluster();
    page.fill("<tr><td><details><summary>%s</summary><ul>", FileLabels.shortened(cluster.name()));
    for (BestValues.Spelling spelling : cluster.spellings()) {
      page.fill(
          "<li><bdi>%s</bdi> <small>%s</small>",
          FileLabels.shortened(spelling.name()), rowCount(spelling.rows()));
    }
    if (entry.spellings() > cluster.spellings().size()) {
      page.fill("<li>and %s more", count(entry.spellings() - cluster.spellings().size()));
    }
    page.fill(
        "</ul><small>%s %s%s</small></details>",
        cluster.size() == 1 ? "Line" : "Lines",
        String.join(", ", cluster.lines()),
        cluster.lines().size() < cluster.size() ? " …" : "");
    places.forEach(
        field -> page.fill("<td>%s", FileLabels.shortened(cluster.best().getOrDefault(field, ""))));
    page.fill("<td class=\"number\">%s", count(entry.spellings()));
    page.fill("<td class=\"number\" data-value=\"%s\">%s", cluster.size(), count(cluster.size()));
    for (int i = 0; i < cluster.totals().size(); i++) {
      BigDecimal total = cluster.totals().get(i);
      page.fill(
          "<td class=\"number\" data-value=\"%s\">%s", total.toPlainString(), money(total, i));
    }
    page.fill("</tr>\n");
  }

  private String money(BigDecimal amount, int sum) {
    String unit = rows.sums().get(sum).unit();
    String symbol = Map.of("EUR", "€", "GBP", "£", "", "").getOrDefault(unit, unit + "\u00a0");
    return String.format(
        Locale.ROOT, "%s%s%,.2f", amount.signum() < 0 ? "−" : "", symbol, amount.abs());
  }

  private static String rowCount(long rows) {
    return count(rows) + (rows == 1 ? " row" : " rows");
  }
}
