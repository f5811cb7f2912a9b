package ere.adapter.report;

import static java.util.Objects.requireNonNull;

import ere.app.match.Answer;
import ere.app.match.LinkReview;
import ere.app.match.LinkReview.Kind;
import ere.app.match.RowLinker.Linked;
import ere.app.table.MentionRows;
import ere.domain.mention.Values;
import java.io.Writer;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** A page on how a file was linked to a register, with the rows that a person should look at. */
public record LinkReport(MentionRows file, LinkReview review, long badRows) {
  public void write(Writer out, String fileName) {
    try (Page page = new Page(out, "Links of " + fileName)) {
      page.table(
          List.of("Result", "Rows"),
          List.of(
              List.of("Matched", Figures.count(review.matched())),
              List.of("Fit several entries equally", Figures.count(review.count(Kind.TIE))),
              List.of("No match", Figures.count(review.unmatched())),
              List.of("Not read", Figures.count(badRows))));
      section(
          page,
          Kind.TIE,
          "Ties",
          "Each of these rows fits several entries, and was given none. A town or a number would decide.");
      section(
          page,
          Kind.DOUBTFUL_MATCH,
          "Doubtful matches",
          "Each of these rows was given its first entry, and might be another. The least likely come first.");
      section(
          page,
          Kind.NEAR_MISS,
          "Near misses",
          "These rows have no match, and might be the first entry. The most likely come first.");
    }
  }

  private void section(Page page, Kind kind, String title, String meaning) {
    List<Linked> rows = review.rows(kind);
    long total = review.count(kind);
    page.heading("%s (%s)".formatted(title, Figures.count(total)));
    if (rows.isEmpty()) {
      page.paragraph("None.");
      return;
    }
    page.paragraph(
        meaning
            + (total > rows.size() ? " The page holds the first %d.".formatted(rows.size()) : ""));
    List<List<String>> lines = new ArrayList<>();
    for (Linked row : rows) {
      boolean first = true;
      for (Answer.Candidate candidate : requireNonNull(row.answer()).candidates()) {
        lines.add(
            List.of(
                first ? String.valueOf(row.row().line()) : "",
                first ? shown(file.valuesOf(row.row())) : "",
                Figures.shortened(candidate.entity().id()),
                MatchText.label(candidate.entity()),
                (int) (candidate.score() * 100) + "%",
                String.join("\n", MatchText.reasons(candidate))));
        first = false;
      }
    }
    page.table(List.of("Line", "Row", "Id", "Entry of the register", "Score", "Reasons"), lines);
  }

  private static String shown(Values values) {
    return values.asMap().values().stream()
        .flatMap(List::stream)
        .map(Figures::shortened)
        .collect(Collectors.joining(", "));
  }
}
