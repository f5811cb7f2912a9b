package ere.adapter.report;

import ere.app.review.Explanation;
import ere.domain.compare.Model;
import ere.domain.text.OneLine;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** An explanation as text, or as a page with a waterfall of its weights. */
public final class ExplanationReport {
  private static final List<String> SIDES = List.of("", "Earlier", "Later");
  private static final List<String> WEIGHTS = List.of("", "Earlier", "Later", "Finding", "Bits");

  private static final String START = "any two mentions are seldom the same";
  private static final String SCALE = "each bit doubles the odds, or halves them";

  private final Explanation explanation;

  public ExplanationReport(Explanation explanation) {
    this.explanation = explanation;
  }

  public String text() {
    return String.join(
        "\n",
        verdict() + "\n",
        TextTable.of(SIDES, mentions()),
        TextTable.of(WEIGHTS, weights().stream().map(Report.Line::cells).toList()),
        remarks().stream().map(remark -> OneLine.of(remark) + "\n").collect(Collectors.joining()));
  }

  public void html(OutputStream out) {
    try (Report report = new Report(out)) {
      report.add("title", "Explanation of a pair");
      report.add("notes", verdict());
      remarks().forEach(remark -> report.add("notes", remark));
      List<Report.Line> mentions = mentions().stream().map(Report.Line::new).toList();
      report.add("tables", new Report.Table("Mentions", "", SIDES, mentions, false));
      report.add("tables", new Report.Table("Weights", "", WEIGHTS, weights(), false));
    }
  }

  private String verdict() {
    boolean reaches = explanation.probability() >= explanation.threshold();
    String result = !explanation.compared() ? "Not compared" : reaches ? "Match" : "No match";
    return "%s: probability %s, %s the threshold of %s (%s bits)."
        .formatted(
            result,
            Figures.probability(explanation.probability()),
            reaches ? "which reaches" : "below",
            explanation.threshold(),
            needed());
  }

  private String needed() {
    return Figures.bits(Model.weightOf(explanation.threshold()));
  }

  private List<String> remarks() {
    List<String> remarks = new ArrayList<>();
    remarks.add(
        "%s, with %s (model %d)."
            .formatted(
                explanation.asDecided() ? "The stored link, as it was decided" : "Scored now",
                Figures.origin(explanation.modelOrigin()),
                explanation.model()));
    String rule = explanation.blockingRule();
    remarks.add(
        rule != null
            ? "Blocking passes them by the rule: " + rule + "."
            : explanation.asDecided()
                ? "Blocking passed them then, but would not now."
                : "No blocking rule passes them.");
    String cluster = explanation.earlier().clusterId();
    if (cluster != null && explanation.later().clusterId() != null) {
      remarks.add(
          cluster.equals(explanation.later().clusterId())
              ? "They are in one cluster."
              : "They are in different clusters.");
    }
    remarks.addAll(explanation.notes());
    return remarks;
  }

  private List<List<String>> mentions() {
    List<List<String>> rows = new ArrayList<>();
    rows.add(
        row("mention", side -> side.mentionId() == null ? "(typed)" : start(side.mentionId())));
    if (explanation.earlier().clusterId() != null) {
      rows.add(row("cluster", side -> side.clusterId() == null ? "" : start(side.clusterId())));
    }
    Stream.of(explanation.earlier(), explanation.later())
        .flatMap(side -> side.values().keySet().stream())
        .distinct()
        .forEach(
            field ->
                rows.add(
                    row(
                        field,
                        side -> String.join(" | ", side.values().getOrDefault(field, List.of())))));
    return rows;
  }

  private static String start(String id) {
    return id.substring(0, 12) + "…";
  }

  private List<String> row(String name, Function<Explanation.Side, String> cell) {
    return List.of(
        name,
        Figures.shortened(cell.apply(explanation.earlier())),
        Figures.shortened(cell.apply(explanation.later())));
  }

  /** A field is named on the first of its lines. One that neither mention has is left out. */
  private List<Report.Line> weights() {
    List<Report.Line> lines = new ArrayList<>();
    double sum = explanation.priorWeight();
    lines.add(line(0, sum, "start", "", "", START));
    String field = "";
    for (Explanation.Evidence one : evidence()) {
      lines.add(
          line(
              sum,
              one.weight(),
              one.name().equals(field) ? "" : one.name(),
              Figures.shortened(one.earlier()),
              Figures.shortened(one.later()),
              level(one)));
      field = one.name();
      sum += one.weight();
    }
    lines.add(line(0, explanation.weight(), "total", "", "", SCALE));
    return lines;
  }

  private static Report.Line line(double from, double weight, String... texts) {
    List<String> cells = Stream.concat(Stream.of(texts), Stream.of(Figures.bits(weight))).toList();
    return new Report.Line(cells, "", List.of(from, from + weight));
  }

  private List<Explanation.Evidence> evidence() {
    return explanation.comparisons().stream()
        .filter(one -> one.level() != null || !(one.earlier() + one.later()).isEmpty())
        .toList();
  }

  private static String level(Explanation.Evidence evidence) {
    return Objects.requireNonNullElse(evidence.level(), "nothing to compare");
  }
}
