package ere.adapter.report;

import ere.app.review.Accuracy;
import ere.app.review.Choices;
import ere.app.review.Evaluation;
import ere.app.review.Mistakes;
import ere.app.table.MentionRows;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** An evaluation as a few lines of text, or as a page with its thresholds and mistakes. */
public final class EvaluationReport {
  private static final List<String> MEASURES =
      List.of(
          "", "Pairwise P", "Pairwise R", "Pairwise F1", "B-cubed P", "B-cubed R", "B-cubed F1");

  private static final int BANDS = 10;

  private final Evaluation evaluation;

  public EvaluationReport(Evaluation evaluation) {
    this.evaluation = evaluation;
  }

  public String text() {
    return String.join(
        "\n", summary() + "\n", TextTable.of(MEASURES, measures()), floor(), blocking() + "\n");
  }

  public void html(OutputStream out, String name, MentionRows file) {
    try (Report report = new Report(out)) {
      Accuracy accuracy = evaluation.accuracy();
      report.add("title", "Evaluation of " + name);
      report.fields(file);
      double rate = 1000.0 * accuracy.wrongJoins() / evaluation.labelled();
      String meaning = String.format(Locale.ROOT, "wrong joins, or %.1f in 1,000 rows", rate);
      report.figure(Figures.count(accuracy.wrongJoins()), meaning);
      report.figure(Figures.count(accuracy.missedJoins()), "missed joins");
      report.figure(Figures.share(accuracy.bCubed().f1()), "B-cubed F1");
      report.figure(Figures.share(evaluation.floor().bCubed().f1()), "with exact names alone");
      report.add("notes", summary());
      report.add("tables", thresholds());
      for (Mistakes some : evaluation.mistakes()) {
        report.add("mistakes", List.of(some.kind(), some.count()));
        some.worst().forEach(report::doubt);
      }
      List<Report.Line> measures = measures().stream().map(Report.Line::new).toList();
      report.add(
          "tables",
          new Report.Table("All measures", floor() + " " + blocking(), MEASURES, measures, true));
      report.add("tables", calibration());
    }
  }

  private String summary() {
    return "%s labelled rows of %s entities gave %s clusters, at a threshold of %s with %s.%s"
        .formatted(
            Figures.count(evaluation.labelled()),
            Figures.count(evaluation.entities()),
            Figures.count(evaluation.clusters()),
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

  /** Of equally good ones the present is the best, and then the highest. */
  private Report.Table thresholds() {
    double present = evaluation.type().threshold();
    List<Choices.Trade> trades = evaluation.thresholds();
    double best =
        Collections.max(
                trades,
                Comparator.comparingLong(
                        (Choices.Trade next) -> Math.round(1000 * next.accuracy().bCubed().f1()))
                    .thenComparing(next -> next.threshold() == present)
                    .thenComparing(Choices.Trade::threshold))
            .threshold();
    List<Report.Line> lines = trades.stream().map(trade -> line(trade, present, best)).toList();
    String note =
        "%s To set one, write a line such as \"threshold: %s\" for %s in resolver.yaml, which RESOLVER_CONFIG_PATH can name. Take a higher one if wrong joins harm you more than missed ones. All lines but the present one are estimated from this run's scores."
            .formatted(
                best == present
                    ? "The present threshold has the best F1."
                    : "A threshold of %s has the best F1.".formatted(best),
                best,
                evaluation.type().name());
    List<String> headers = List.of("Threshold", "Wrong joins", "Missed joins", "F1");
    return new Report.Table("Which threshold to take", note, headers, lines, false);
  }

  private static Report.Line line(Choices.Trade trade, double present, double best) {
    double at = trade.threshold();
    String mark =
        at != best ? at == present ? "present" : "" : at == present ? "present and best" : "best";
    String wrong = Figures.count(trade.accuracy().wrongJoins());
    String missed = Figures.count(trade.accuracy().missedJoins());
    String f1 = Figures.share(trade.accuracy().bCubed().f1());
    return new Report.Line(List.of("" + at, wrong, missed, f1), mark, List.of());
  }

  private Report.Table calibration() {
    List<Report.Line> lines = new ArrayList<>();
    for (Choices.Band band : evaluation.choices().calibration(BANDS)) {
      String range = band.from() + " to " + band.to();
      String mean = Figures.share(band.meanProbability());
      String right = Figures.share(band.shareRight());
      lines.add(new Report.Line(List.of(range, Figures.count(band.links()), mean, right)));
    }
    String note = "Each row's best link. If fewer are right than it says, the model is too sure.";
    List<String> headers = List.of("Score", "Links", "Mean score", "Share right");
    return new Report.Table("Calibration", note, headers, lines, true);
  }
}
