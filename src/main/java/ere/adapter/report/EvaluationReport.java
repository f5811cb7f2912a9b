package ere.adapter.report;

import static java.util.Objects.requireNonNull;

import ere.app.review.Accuracy;
import ere.app.review.Choices;
import ere.app.review.Evaluation;
import ere.app.review.LabelledMention;
import ere.app.review.Mistake;
import ere.domain.cluster.Link;
import ere.domain.compare.Factor;
import ere.domain.compare.Model;
import java.io.Writer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** An evaluation as a few lines of text, or as a page with its charts and mistakes. */
public final class EvaluationReport {
  private static final List<String> MEASURES =
      List.of(
          "", "Pairwise P", "Pairwise R", "Pairwise F1", "B-cubed P", "B-cubed R", "B-cubed F1");
  private static final List<Double> THRESHOLDS =
      List.of(0.05, 0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9, 0.95, 0.99, 0.999);
  private static final int BANDS = 10;

  private final Evaluation evaluation;

  public EvaluationReport(Evaluation evaluation) {
    this.evaluation = evaluation;
  }

  public String text() {
    return String.join(
        "\n", summary() + "\n", TextTable.of(MEASURES, measures()), floor(), blocking() + "\n");
  }

  /** Takes the {@link Evaluation#rowsNamed} by number. */
  public void html(Writer out, String fileName, Map<Integer, LabelledMention> rows) {
    try (Page page = new Page(out, "Evaluation of " + fileName)) {
      page.paragraph(summary())
          .table(MEASURES, measures())
          .paragraph(floor())
          .paragraph(blocking());
      thresholds(page);
      calibration(page);
      weights(page);
      sizes(page);
      mistakes(page.heading("Worst wrong merges"), evaluation.wrongMerges(), "Joined", rows);
      mistakes(page.heading("Worst misses"), evaluation.misses(), "Should have joined", rows);
    }
  }

  private String summary() {
    return "%s labelled rows of %s entities gave %s clusters, at a threshold of %s with %s.%s"
        .formatted(
            Figures.count(evaluation.labelled()),
            Figures.count(evaluation.entitySizes().size()),
            Figures.count(evaluation.clusterSizes().size()),
            evaluation.type().threshold(),
            Figures.origin(evaluation.model().origin()),
            evaluation.unlabelled() == 0
                ? ""
                : " Rows without a label, resolved but not counted: %s."
                    .formatted(Figures.count(evaluation.unlabelled())));
  }

  private List<List<String>> measures() {
    return List.of(
        measures("ere", evaluation.accuracy()), measures("Exact-name floor", evaluation.floor()));
  }

  private static List<String> measures(String name, Accuracy accuracy) {
    Stream<String> figures =
        Stream.of(accuracy.pairwise(), accuracy.bCubed())
            .flatMap(score -> Stream.of(score.precision(), score.recall(), score.f1()))
            .map(Figures::share);
    return Stream.concat(Stream.of(name), figures).toList();
  }

  private String floor() {
    return "The floor groups rows that are equal, once normalised, in %s."
        .formatted(String.join(" and ", evaluation.floorFields()));
  }

  private String blocking() {
    Evaluation.Blocking blocking = evaluation.blocking();
    return "Blocking recall: %s of rows whose entity came before, %s of true pairs. Shortlists cut by their budget: %s."
        .formatted(
            Figures.share(blocking.rows()),
            Figures.share(blocking.pairs()),
            Figures.count(blocking.cut()));
  }

  private void thresholds(Page page) {
    page.heading("Precision and recall by threshold")
        .paragraph(
            "Each row joins the cluster of its best link if that reaches the threshold. Precision is the share of joins that go to a row of the same entity; recall is the share of rows whose entity came before that make such a join.")
        .chart(
            Chart.lines("Threshold", "Share")
                .line("Precision", byThreshold(Accuracy.Score::precision))
                .line("Recall", byThreshold(Accuracy.Score::recall))
                .line("F1", byThreshold(Accuracy.Score::f1)));
  }

  private List<Chart.Point> byThreshold(ToDoubleFunction<Accuracy.Score> measure) {
    return THRESHOLDS.stream()
        .map(at -> new Chart.Point(at, measure.applyAsDouble(evaluation.choices().at(at))))
        .toList();
  }

  private void calibration(Page page) {
    List<Choices.Band> bands = evaluation.choices().calibration(BANDS);
    page.heading("Calibration")
        .paragraph(
            "Best links, grouped by their probability. Above the diagonal the model is too cautious, and below it too sure.")
        .chart(
            Chart.lines("Probability given", "Share that is right")
                .line(
                    "Best links",
                    bands.stream()
                        .map(band -> new Chart.Point(band.meanProbability(), band.shareRight()))
                        .toList())
                .line("Perfect", List.of(new Chart.Point(0, 0), new Chart.Point(1, 1))))
        .table(
            List.of("Probability", "Links", "Mean probability", "Share right"),
            bands.stream()
                .map(
                    band ->
                        List.of(
                            band.from() + " to " + band.to(),
                            Figures.count(band.links()),
                            Figures.share(band.meanProbability()),
                            Figures.share(band.shareRight())))
                .toList());
  }

  private void weights(Page page) {
    Model model = evaluation.model().model();
    page.heading("Weights")
        .paragraph(
            "A pair starts from the prior of %s bits, adds one weight for each comparison, and matches from %s bits."
                .formatted(
                    Figures.bits(model.priorWeight()),
                    Figures.bits(Model.weightOf(evaluation.type().threshold()))));
    for (Factor factor : model.factors()) {
      page.subheading(factor.name())
          .chart(
              Chart.spans(
                  "Bits",
                  factor.levels().stream()
                      .map(level -> new Chart.Span(level.label(), 0, level.weight(), false))
                      .toList()));
    }
  }

  /** In ranges that double: 1, 2, 3 to 4, 5 to 8. */
  private void sizes(Page page) {
    int ranges =
        1
            + range(
                Math.max(
                    Collections.max(evaluation.entitySizes()),
                    Collections.max(evaluation.clusterSizes())));
    List<String> names =
        IntStream.range(0, ranges)
            .mapToObj(range -> (range < 2 ? "" : ((1L << (range - 1)) + 1) + "–") + (1L << range))
            .toList();
    page.heading("Cluster sizes")
        .chart(
            Chart.columns("Rows", "Number", names)
                .bars("Clusters found", histogram(evaluation.clusterSizes(), ranges))
                .bars("True entities", histogram(evaluation.entitySizes(), ranges))
                .logarithmicY());
  }

  private static int range(long size) {
    return Long.SIZE - Long.numberOfLeadingZeros(size - 1);
  }

  private static List<Long> histogram(Collection<Long> sizes, int ranges) {
    long[] counts = new long[ranges];
    sizes.forEach(size -> counts[range(size)]++);
    return Arrays.stream(counts).boxed().toList();
  }

  private void mistakes(
      Page page, List<Mistake> mistakes, String earlier, Map<Integer, LabelledMention> rows) {
    if (mistakes.isEmpty()) {
      page.paragraph("None.");
      return;
    }
    page.table(
        List.of("Pairs wrong", "Row", earlier, "Why"),
        mistakes.stream()
            .map(
                one ->
                    List.of(
                        Figures.count(one.pairs()),
                        row(requireNonNull(rows.get(one.row()))),
                        row(requireNonNull(rows.get(one.earlier()))),
                        why(one)))
            .toList());
  }

  private static String row(LabelledMention row) {
    String values =
        row.values().fields().stream()
            .map(field -> Figures.shortened(String.join(" | ", row.values().present(field))))
            .collect(Collectors.joining(" · "));
    return "%s\n(line %d, entity %s)"
        .formatted(values, row.line(), Figures.shortened(row.entity()));
  }

  private String why(Mistake mistake) {
    Link link = mistake.link();
    if (link == null) {
      return mistake.compared() ? "Scored too low for a link" : "Never compared";
    }
    List<String> lines =
        new ArrayList<>(List.of("Probability " + Figures.probability(link.probability())));
    mistake.reasons().forEach(reason -> lines.add(reason.text()));
    return String.join("\n", lines);
  }
}
