package ere.adapter.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import ere.app.match.Answer;
import ere.app.match.Entity;
import ere.domain.match.Reason;
import java.io.StringWriter;
import java.net.URLEncoder;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a browser is shown at the address of {@code ere serve}. It is a plain form, with no script.
 *
 * @param base the service's address as the caller knows it, without a slash at its end
 * @param types those that are served
 * @param type the one that is shown, of which there are so many {@code records}
 * @param columns what a client can pull
 * @param answer to what the boxes hold; null if they are empty
 */
public record ServicePage(
    String name,
    String base,
    List<String> types,
    String type,
    int records,
    List<String> columns,
    List<Box> boxes,
    @Nullable Answer answer) {
  private static final String STYLE = Page.resource("service.css");

  /** A box of the form, with what was typed in it. */
  public record Box(String parameter, String label, String typed) {}

  public String html() {
    StringWriter html = new StringWriter();
    try (Page page = new Page(html, "ere: " + name, STYLE, "")) {
      page.paragraph(
          "Says which entry a name means, among %s %s of the type %s. Nothing that you ask is stored."
              .formatted(Figures.count(records), records == 1 ? "record" : "records", type));
      form(page);
      if (answer != null) {
        show(answer, page);
      }
      openRefine(page);
    }
    return html.toString();
  }

  private void form(Page page) {
    page.heading("Try a name").fill("<form>\n");
    for (Box box : boxes) {
      page.fill(
          "<label>%s <input name=\"%s\" value=\"%s\" dir=\"auto\"></label>\n",
          box.label(), box.parameter(), box.typed());
    }
    if (types.size() > 1) {
      page.fill("<label>Type <select name=\"type\">\n");
      for (String one : types) {
        page.fill("<option%s>%s</option>\n", one.equals(type) ? " selected" : "", one);
      }
      page.fill("</select></label>\n");
    }
    page.fill("<button>Find</button>\n</form>\n");
  }

  private void show(Answer answer, Page page) {
    answer.warnings().forEach(warning -> page.fill("<p class=\"warning\">%s</p>\n", warning));
    page.fill("<p role=\"status\">%s</p>\n", MatchText.verdict(answer));
    answer.match().ifPresent(match -> show(match, "match", page));
    answer.runnersUp().forEach(candidate -> show(candidate, "other", page));
  }

  private void show(Answer.Candidate candidate, String kind, Page page) {
    Entity entity = candidate.entity();
    page.fill(
        """
        <article class="%s">
        <h3><a href="%s/preview?id=%s"><bdi>%s</bdi></a> <small>score %s</small></h3>
        <p><bdi>%s</bdi> <small>id <bdi>%s</bdi></small></p>
        """,
        kind,
        base,
        URLEncoder.encode(entity.id(), UTF_8),
        Figures.shortened(entity.name()),
        Figures.probability(candidate.score()),
        Figures.shortened(entity.details()),
        Figures.shortened(entity.id()));
    page.table(List.of(), candidate.reasons().stream().map(ServicePage::line).toList());
    page.fill("</article>\n");
  }

  private static List<String> line(Reason reason) {
    return List.of(
        Figures.bits(reason.weight()) + " bits",
        reason.comparison(),
        Figures.shortened(reason.text()));
  }

  private void openRefine(Page page) {
    page.heading("Use it in OpenRefine")
        .fill(
            """
            <ol>
            <li>In a column's menu, choose <b>Reconcile</b>, then <b>Start reconciling</b>.
            <li>Choose <b>Add standard service</b>, and enter <code>%s/</code>
            <li>Afterwards, <b>Edit column</b>, then <b>Add columns from reconciled values</b> pulls any of: %s.
            </ol>
            """,
            base, String.join(", ", columns))
        .paragraph(
            "Other programs find version 0.2 of the Reconciliation API at the same address.");
  }
}
