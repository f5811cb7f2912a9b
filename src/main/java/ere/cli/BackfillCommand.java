package ere.cli;

import ere.adapter.file.MentionFile;
import ere.app.Time;
import ere.app.match.RegisterRows;
import ere.app.operation.BackfillProgress;
import ere.app.operation.LoadHistory;
import ere.app.operation.Workspace;
import ere.app.store.StoreBusy;
import ere.app.table.Backfill;
import ere.app.table.Journal;
import ere.app.table.MentionRows;
import ere.app.table.Plan;
import ere.app.table.Planner;
import ere.domain.InvalidInputException;
import ere.runtime.Settings;
import ere.runtime.StoreAccess;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import org.slf4j.LoggerFactory;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "backfill",
    description = {
      "Loads a history or a register into the database. The client's later requests for its rows are repeats.",
      "Stop the worker first. After a kill, run the same command again to resume."
    },
    footer = {
      "%nExamples:",
      "  ere backfill history.csv.gz --source TED --plan",
      "  DUCKDB_PATH=data/app.duckdb ere backfill history.csv.gz --source TED"
    })
final class BackfillCommand implements Action {
  @Parameters(paramLabel = "FILE", description = FileOptions.FORMATS)
  private Path input;

  @Mixin private FileOptions reading;
  @Mixin private StoreOption store;

  @Option(
      names = "--plan",
      description = "Show the chunks, the hot countries and names, and an estimate. Load nothing.")
  private boolean planOnly;

  @Option(
      names = "--chunk-bytes",
      paramLabel = "N",
      description = "The uncompressed size of a chunk (default: 4000000).")
  private long chunkBytes = 4_000_000;

  @Option(
      names = "--replan",
      description = "Load a file that has changed since its backfill was interrupted.")
  private boolean replan;

  @Mixin private LoadingOptions loading;

  @Option(names = "--progress", description = "Print the rate and the time left.")
  private boolean progress;

  @Option(
      names = "--register",
      description =
          "The file is a register for ere link: its rows are distinct entities unless they share an id, and all its columns are kept.")
  private boolean register;

  @Override
  public int run(Invocation given) {
    Invocation invocation = reading.applyTo(store.applyTo(given));
    Settings settings = invocation.settings();
    if (chunkBytes < 1) {
      throw new InvalidInputException("--chunk-bytes must be at least 1.");
    } else if (register && loading.update) {
      throw new InvalidInputException(
          "A register is not updated: load its new edition into a new store.");
    }
    try (MentionFile file = reading.open(input, invocation)) {
      if (planOnly) {
        RowReport.remarks(file, invocation.err());
        Planner.Survey survey = Planner.survey(rowsOf(file), chunkBytes);
        Backfill backfill =
            new Backfill(
                survey.plan(),
                file.location(),
                storedJournal(settings),
                replan,
                loading.of(file, settings));
        PlanText.print(backfill, survey, invocation.out());
        return 0;
      }
      return load(file, settings, invocation);
    }
  }

  private int load(MentionFile file, Settings settings, Invocation invocation) {
    if (settings.database().path() == null) {
      throw new InvalidInputException(
          "The storage is in memory, so a backfill would be lost. Name a file with --store.");
    } else if (!register && file.hasIdsWithoutSource()) {
      throw new InvalidInputException(
          "A mention's id is made from the client's source_id and request_id, and %s has no source_id column. Give the client's with --source, or its later requests would not be repeats."
              .formatted(file.name()));
    }
    MentionRows rows = rowsOf(file);
    Plan plan = Planner.survey(rows, chunkBytes).plan();
    RowReport report;
    try (Workspace workspace = StoreOption.openForRows(settings)) {
      Backfill backfill =
          new Backfill(
              plan,
              file.location(),
              workspace.call(new BackfillProgress()),
              replan,
              loading.of(file, settings));
      report =
          new RowReport(
              invocation.err(), file.name(), plan.rows(), backfill.done(), !progress, Time.SYSTEM);
      if (backfill.isFinished()) {
        invocation
            .err()
            .println(
                "Nothing is left to load. "
                    + (register ? RegisterFile.summary(report.tally()) : report.summary()));
        return backfill.done().bad() == 0 ? 0 : 1;
      } else if (backfill.done().rows() > 0) {
        invocation.err().println(PlanText.resuming(backfill));
      } else if (rows instanceof RegisterRows listed) {
        RegisterFile.requireRoom(workspace, file, reading);
        RegisterFile.remarks(file, listed).forEach(invocation.err()::println);
      } else {
        RowReport.remarks(file, invocation.err());
      }
      workspace.run(new LoadHistory(backfill, rows), report::add);
    }
    return register ? report.finish(RegisterFile.summary(report.tally())) : report.finish();
  }

  private MentionRows rowsOf(MentionFile file) {
    return register ? RegisterFile.rows(file, reading) : file;
  }

  /** A plan can be shown without a database, and beside another backfill. */
  private static Journal storedJournal(Settings settings) {
    Path database = settings.database().path();
    try {
      if (database != null && Files.exists(database)) {
        return new StoreAccess(settings, Duration.ZERO).call(new BackfillProgress());
      }
    } catch (StoreBusy | InvalidInputException unavailable) {
      LoggerFactory.getLogger(BackfillCommand.class)
          .warn("Earlier progress is not shown. {}", unavailable.getMessage());
    }
    return new Journal(Map.of());
  }
}
