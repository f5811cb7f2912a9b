package ere.adapter.report;

import static java.util.Objects.requireNonNull;

import ere.app.table.ClusteredRows;
import ere.app.table.Cursor;
import ere.app.table.Decisions;
import ere.app.table.FileSet;
import ere.app.table.PlacedRow;
import ere.domain.match.Reason;
import ere.domain.mention.Values;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** The part of a {@link ClusterReport} that shows decisions: both sides, and the reasons. */
final class PairSections {

  private record Section(
      Decisions.Kind kind, String id, String title, String meaning, String link) {}

  private static final List<Section> SECTIONS =
      List.of(
          new Section(
              Decisions.Kind.DOUBTFUL_JOIN,
              "joined",
              "Doubtful joins",
              "These rows are counted as one, and might not be. The least likely come first.",
              "joined to"),
          new Section(
              Decisions.Kind.NEAR_MISS,
              "apart",
              "Near misses",
              "These rows are counted apart, and might be one. The most likely come first.",
              "kept apart from"),
          new Section(
              Decisions.Kind.STORED_MATCH,
              "stored",
              "Found in the store",
              "These rows plainly match what the store held before this file.",
              "joined to"));

  /**
   * @param where its line, or that it is in the store
   */
  private record Side(String where, Values values) {}

  private final FileSet file;
  private final Map<Decisions.Kind, Decisions.Listing> decisions;
  private final FileLabels labels;
  private final Map<Integer, Side> sides = new HashMap<>();

  PairSections(
      ClusteredRows rows, Map<Decisions.Kind, Decisions.Listing> decisions, FileLabels labels) {
    this.file = rows.file();
    this.decisions = decisions;
    this.labels = labels;
    Set<Integer> wanted =
        decisions.values().stream()
            .flatMap(listing -> listing.pairs().stream())
            .flatMap(pair -> Stream.of(pair.mention(), pair.other()))
            .collect(Collectors.toCollection(HashSet::new));
    try (Cursor<PlacedRow> all = rows.rows()) {
      for (PlacedRow row; (row = all.next()) != null; ) {

        if (wanted.remove(row.mention())) {
          String where = StringUtils.capitalize(file.place(row.row()));
          sides.put(row.mention(), new Side(where, file.valuesOf(row.row())));
        }
      }
    }
  }

  long toCheck() {
    return listing(Decisions.Kind.DOUBTFUL_JOIN).total()
        + listing(Decisions.Kind.NEAR_MISS).total();
  }

  private Decisions.Listing listing(Decisions.Kind kind) {
    return requireNonNull(decisions.get(kind));
  }

  private List<Section> shown() {
    return SECTIONS.stream()
        .filter(
            section ->
                section.kind() != Decisions.Kind.STORED_MATCH
                    || listing(section.kind()).total() > 0)
        .toList();
  }

  void links(Page page) {
    for (Section section : shown()) {
      page.fill(
          "<a href=\"#%s\">%s (%s)</a>",
          section.id(), section.title(), Figures.count(listing(section.kind()).total()));
    }
  }

  void write(Page page) {
    for (Section section : shown()) {
      Decisions.Listing listing = listing(section.kind());
      page.fill("<section id=\"%s\" data-first=\"5\"><h2>%s</h2>", section.id(), section.title());
      String cut =
          listing.total() > listing.pairs().size()
              ? " The page holds the first %s of %s."
                  .formatted(listing.pairs().size(), Figures.count(listing.total()))
              : "";
      page.paragraph(listing.total() == 0 ? "None." : section.meaning() + cut);
      page.fill("<div class=\"items\">\n");
      listing.pairs().forEach(pair -> pair(page, pair, section));
      page.fill("</div></section>\n");
    }
  }

  private void pair(Page page, Decisions.Pair pair, Section section) {
    Side row = requireNonNull(sides.get(pair.mention()));
    Side other =
        pair.stored() == null
            ? requireNonNull(sides.get(pair.other()))
            : new Side("In the store", pair.stored());
    List<String> naming = file.type().nameFields();
    page.fill(
        "<article><h3><bdi>%s</bdi> <small>%s</small> <bdi>%s</bdi> <span class=\"odds\">%s%% likely the same</span></h3>",
        FileLabels.shortened(row.values().name(naming)),
        section.link(),
        FileLabels.shortened(other.values().name(naming)),
        (int) (pair.probability() * 100));
    List<String> fields =
        file.type().fields().stream()
            .filter(field -> !shown(row, field).isEmpty() || !shown(other, field).isEmpty())
            .filter(
                field ->
                    !file.columnsOf(field).isEmpty()
                        || !shown(row, field).equals(shown(other, field)))
            .toList();
    page.fill("<div class=\"wide\"><table><tr><th>");
    fields.forEach(field -> page.fill("<th>%s", labels.of(field)));
    for (Side side : List.of(row, other)) {
      page.fill("<tr><th>%s", side.where());
      fields.forEach(field -> page.fill("<td>%s", shown(side, field)));
    }
    page.fill("</table></div><ul class=\"reasons\">");
    reasons(page, pair.reasons());
    page.fill("</ul></article>\n");
  }

  private static String shown(Side side, String field) {
    return FileLabels.shortened(String.join(" | ", side.values().present(field)));
  }

  private void reasons(Page page, List<Reason> reasons) {
    for (Reason reason : reasons) {
      String side = reason.weight() < 0 ? "Against" : reason.weight() > 0 ? "For" : "Neutral";
      page.fill(
          "<li class=\"%s\"><b>%s</b> %s: <bdi>%s</bdi>",
          side.toLowerCase(Locale.ROOT), side, labels.of(reason.comparison()), reason.text());
    }
  }
}
