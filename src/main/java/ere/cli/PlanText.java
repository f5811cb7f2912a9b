package ere.cli;

import ere.app.table.Backfill;
import ere.app.table.FrequentItems;
import ere.app.table.Plan;
import ere.app.table.Planner;
import ere.domain.text.OneLine;
import java.io.PrintStream;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;

/** A backfill's plan, for a person. */
final class PlanText {
  private static final int HOT = 10;

  // Rough figures for real names on two cores.
  private static final double ROWS_A_SECOND = 20_000;
  private static final double BYTES_A_SECOND = 20e6;
  private static final double STORED_BYTES_A_ROW = 125;

  private PlanText() {}

  static void print(Backfill backfill, Planner.Survey survey, PrintStream out) {
    Plan plan = backfill.plan();
    long done = backfill.done().rows();
    StringBuilder text = new StringBuilder("Chunk   First row        Rows         Bytes\n");
    int number = 0;
    for (Plan.Chunk chunk : plan.chunks()) {
      text.append(
          format(
              "%5d %,11d %,11d %,13d%s\n",
              ++number,
              chunk.firstRow() + 1,
              chunk.rows(),
              chunk.bytes(),
              chunk.endRow() <= done ? "  done" : ""));
    }
    text.append(hot("countries", survey.countries(), plan.rows()))
        .append(hot("names", survey.names(), plan.rows()))
        .append(
            format(
                "\n%,d rows and %,d bytes in %,d %s. %,d rows cannot be read.\n",
                plan.rows(),
                plan.bytes(),
                plan.chunks().size(),
                plan.chunks().size() == 1 ? "chunk" : "chunks",
                survey.badRows()));
    double left = 1 - done / (double) Math.max(1, plan.rows());
    text.append(
        format(
            "Estimate: %s at %,.0f rows a second, and %,.0f MB more in the database.\n",
            RowReport.duration(
                left * (plan.rows() / ROWS_A_SECOND + plan.bytes() / BYTES_A_SECOND)),
            ROWS_A_SECOND,
            Math.ceil(left * (plan.rows() * STORED_BYTES_A_ROW + plan.bytes()) / 1e6)));
    out.print(text);
  }

  static String resuming(Backfill backfill) {
    Plan plan = backfill.plan();
    long done = backfill.done().rows();
    return format(
        "Resuming at chunk %d of %d, after %,d rows.",
        plan.chunksWithin(done) + 1, plan.chunks().size(), done);
  }

  private static String hot(String what, FrequentItems counts, long rows) {
    List<FrequentItems.Count> top = counts.top(HOT);
    if (top.isEmpty()) {
      return "";
    }
    String inexact =
        counts.shortfall() == 0
            ? ""
            : format(" (each may have up to %,d more rows)", counts.shortfall());
    return top.stream()
        .map(
            hot ->
                format(
                    "%,11d %5.1f%%  %s\n",
                    hot.count(), 100.0 * hot.count() / rows, OneLine.of(hot.item())))
        .collect(Collectors.joining("", "\nHot " + what + inexact + "\n", ""));
  }

  @SuppressWarnings("AnnotateFormatMethod")
  private static String format(String pattern, Object... arguments) {
    return String.format(Locale.ROOT, pattern, arguments);
  }
}
