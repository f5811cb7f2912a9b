package ere.cli;

import ere.adapter.file.MentionFile;
import ere.app.Time;
import ere.app.resolve.Outcome;
import ere.app.table.Row;
import ere.app.table.RowCounts;
import ere.app.table.RowResult;
import ere.domain.text.OneLine;
import java.io.PrintStream;
import java.time.Duration;
import java.util.Locale;
import java.util.function.Function;

/** Tells the user how a run over a file goes: progress, each bad row, and a summary. */
final class RowReport {
  public static final int DOUBTS_SHOWN = 10;
  private static final Duration INTERVAL = Duration.ofSeconds(2);

  private final PrintStream err;
  private final Function<Row, String> fileOf;
  private final long total;
  private final boolean quiet;
  private final Time time;
  private boolean started;
  private long began;
  private final long rowsBefore;
  private RowCounts tally;
  private long nextProgress;
  private long doubts;
  private long updates;
  private long totals;

  /**
   * @param before what earlier runs did
   * @param quiet whether to leave out progress
   */
  public RowReport(
      PrintStream err, String file, long total, RowCounts before, boolean quiet, Time time) {
    this(err, row -> file, total, before, quiet, time);
  }

  /** For rows of several files. */
  RowReport(
      PrintStream err,
      Function<Row, String> fileOf,
      long total,
      RowCounts before,
      boolean quiet,
      Time time) {
    this.err = err;
    this.fileOf = fileOf;
    this.total = total;
    this.tally = before;
    this.rowsBefore = before.rows();
    this.quiet = quiet;
    this.time = time;
  }

  public static void remarks(MentionFile file, PrintStream err) {
    file.remarks().forEach(remark -> err.println(OneLine.of(remark)));
    omissions(file, err);
  }

  /** What even a quiet run says. */
  static void omissions(MentionFile file, PrintStream err) {
    file.omissions().forEach(omission -> err.println(OneLine.of(omission)));
  }

  public void add(RowResult result) {
    if (result.isTotal()) {
      totals++;
      return;
    }
    updates += result.guard() == Outcome.Guard.UPDATED ? 1 : 0;
    add(result.row(), tally.plus(result));
  }

  /** For a run that makes no clusters, and so has a summary of its own. */
  public void add(Row row) {
    boolean bad = row.problem() != null;
    add(row, new RowCounts(tally.founded() + (bad ? 0 : 1), 0, 0, tally.bad() + (bad ? 1 : 0), 0));
  }

  public RowCounts tally() {
    return tally;
  }

  /**
   * Starts the clock, which else starts at the first row: opening a store, or waiting for a worker,
   * says nothing about the rate. For a run whose first row comes only after a large batch.
   */
  public void start() {
    started = true;
    began = time.nanos();
  }

  private void add(Row row, RowCounts after) {
    if (!started) {
      start();
    }
    if (tally.rows() == rowsBefore) {
      // However late it comes, one row gives no rate.
      nextProgress = time.nanos() + INTERVAL.toNanos();
    }
    tally = after;
    if (row.problem() != null) {
      line(row, "not resolved: " + row.problem());
    } else if (row.doubt() != null && ++doubts <= DOUBTS_SHOWN) {
      line(row, "warning: " + row.doubt());
    }
    if (!quiet && time.nanos() - nextProgress > 0) {
      nextProgress = time.nanos() + INTERVAL.toNanos();
      err.printf(
          Locale.ROOT,
          "%,d of %,d rows, %,.0f a second, %s left%n",
          tally.rows() + totals,
          total,
          rate(),
          duration((total - totals - tally.rows()) / rate()));
    }
  }

  /** Of the rows that started a cluster, so many have ended in another. */
  public void joinedLater(long rows) {
    tally = tally.joining(rows);
  }

  private void line(Row row, String text) {
    err.println(
        OneLine.of(fileOf.apply(row) + ", line " + row.line() + ": " + text)
            + (text.endsWith(".") ? "" : "."));
  }

  private double seconds() {
    return Math.max(1, time.nanos() - began) / 1e9;
  }

  private double rate() {
    return (tally.rows() - rowsBefore) / seconds();
  }

  public static String duration(double seconds) {
    long whole = Math.round(seconds);
    return whole < 60
        ? String.format(Locale.ROOT, seconds < 10 ? "%.1f s" : "%.0f s", seconds)
        : whole / 60 + " min " + whole % 60 + " s";
  }

  public String summary() {
    return String.format(
        Locale.ROOT,
        "%,d rows: %,d started a cluster, %,d joined one, %,d were repeats, %s%s%,d were not resolved.%s",
        tally.rows() + totals,
        tally.founded(),
        tally.joined(),
        tally.repeats() - updates,
        updates == 0 ? "" : String.format(Locale.ROOT, "%,d were updated, ", updates),
        totals == 0 ? "" : String.format(Locale.ROOT, "%,d were labelled as totals, ", totals),
        tally.bad(),
        tally.withPlaceholder() == 0
            ? ""
            : String.format(
                Locale.ROOT,
                " %,d had a placeholder such as \"N/A\" or \"redacted\", which counts as missing.",
                tally.withPlaceholder()));
  }

  /** Prints the summary, and returns the exit status: 1 if any row was not resolved. */
  public int finish() {
    return finish(summary());
  }

  public int finish(String summary) {
    if (doubts > DOUBTS_SHOWN) {
      err.printf(Locale.ROOT, "%,d more rows have warnings.%n", doubts - DOUBTS_SHOWN);
    }
    boolean timed = tally.rows() > rowsBefore && seconds() >= 1;
    err.println(
        summary
            + (timed
                ? String.format(
                    Locale.ROOT,
                    " That took %s, at %,.0f rows a second.",
                    duration(seconds()),
                    rate())
                : ""));
    return tally.bad() == 0 ? 0 : 1;
  }
}
