package ere.adapter.report;

import ere.app.match.LinkReview;
import ere.app.resolve.Verdict;
import ere.app.table.MentionRows;

/** Puts a file's links on the page, with the rows whose entry a person should choose. */
public final class LinkReport {
  private LinkReport() {}

  public static void write(
      Report report, String name, MentionRows file, LinkReview review, long badRows) {
    report.add("title", "Links of " + name);
    report.add("linking", review.doubtfulRows());
    report.fields(file);
    report.figure(Figures.count(review.count(Verdict.MATCH)), "matched");
    report.figure(Figures.count(review.count(Verdict.TIE)), "fit several entries equally");
    report.figure(Figures.count(review.count(Verdict.NONE)), "had no match");
    report.figure(Figures.count(badRows), "were not read");
    review.doubts().forEach(report::doubt);
  }
}
