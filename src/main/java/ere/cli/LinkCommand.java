package ere.cli;

import ere.adapter.file.Format;
import ere.adapter.file.MentionFile;
import ere.adapter.file.Output;
import ere.adapter.file.SheetWriter;
import ere.adapter.report.LinkReport;
import ere.adapter.report.Report;
import ere.app.Time;
import ere.app.match.Entities;
import ere.app.match.LinkChoices;
import ere.app.match.LinkReview;
import ere.app.match.LinkTable;
import ere.app.match.RowLinker;
import ere.app.operation.DescribeType;
import ere.app.operation.Match;
import ere.app.operation.Operations;
import ere.app.resolve.Verdict;
import ere.app.table.Cell;
import ere.app.table.RowCounts;
import ere.app.table.SheetTypes;
import ere.app.table.TableWriter;
import ere.domain.InvalidInputException;
import ere.domain.mention.RegisterRow;
import ere.domain.text.OneLine;
import ere.domain.text.Suggestions;
import java.io.File;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "link",
    description = {
      "Finds each row of a file in a register. It writes the rows back with their entries' ids, names and scores. Stores nothing.",
      "A row that fits two entries equally gets neither. A row that cannot be read gives status 1."
    },
    footer = {
      "%nExamples:",
      "  ere link suppliers.csv --to companies.csv --take Status > linked.csv",
      "  ere backfill companies.csv --register --store companies.duckdb",
      "  ere link suppliers.xlsx --to companies.duckdb --top 2 \\",
      "      --out linked.xlsx --html linked.html"
    })
final class LinkCommand implements Action {
  /** The report shows what a row was torn between. */
  private static final int REPORTED_CANDIDATES = 5;

  @Parameters(paramLabel = "FILE", description = FileOptions.FORMATS)
  private Path input;

  @Mixin private RegisterOptions register;

  @Option(
      names = "--top",
      paramLabel = "N",
      description = "Add the N best entries that are not the match.")
  private int top;

  @Option(
      names = "--take",
      paramLabel = "COLUMN",
      description = "Add this column of the register. May be repeated.")
  private List<String> take = new ArrayList<>();

  @Mixin private FileOptions reading;

  @Mixin private OutputOptions output;

  @Mixin private SheetOptions decided;

  @Option(
      names = "--html",
      paramLabel = "FILE",
      description = "Also write a page on which to choose among the candidates of doubtful rows.")
  private @Nullable Path html;

  @Option(
      names = {"-q", "--quiet"},
      description = "Print no progress.")
  private boolean quiet;

  @Override
  public int run(Invocation given) throws IOException {
    if (top < 0 || top >= Match.MAX_TOP) {
      throw new InvalidInputException("--top must be from 0 to %d.".formatted(Match.MAX_TOP - 1));
    }
    Invocation invocation = register.applyTo(reading.applyTo(given), input);
    RowRun.Outputs any = (path, others) -> register.output(invocation, path, others);
    RowRun.Outputs outputs = any.sparing(decided.sheets());
    try (MentionFile file = reading.open(input, invocation);
        Output table = outputs.open(output.file(), input);
        Output page = html == null ? null : outputs.open(html, input, output.file())) {
      LinkChoices choices = new LinkChoices(decided.read(file.type(), invocation), file.type());
      SheetTypes types =
          output.format() == Format.XLSX ? new SheetTypes(file, null, reading.dates()) : null;
      RowReport report =
          new RowReport(
              invocation.err(),
              file.name(),
              survey(file, types, invocation.err()),
              RowCounts.NONE,
              quiet,
              Time.SYSTEM);
      LinkReview review = new LinkReview(file.type(), page != null);
      boolean whole;
      try (OpenRegister open =
          register.open(
              reading, invocation, quiet, headers -> taken(headers, file.type().fields()))) {
        whole = open.whole();
        List<String> taken = taken(open.store(), file.type().name(), invocation.err());
        report.start();
        write(
            file,
            open.store(),
            taken,
            choices,
            types == null ? cells -> cells : types.conversion(),
            table,
            invocation.err(),
            linked -> {
              report.add(linked.row());
              review.add(linked);
            });
      }
      if (page != null) {
        String saved = decided.nextSheet();
        try (Report shown = new Report(page.stream())) {
          shown.decidedBy(saved, invocation.typed().againWith(saved));
          LinkReport.write(
              shown, new File(file.name()).getName(), file, review, report.tally().bad());
        }
        page.commit();
      }
      if (!choices.isEmpty()) {
        invocation.err().println(summary(choices));
      }
      return Math.max(report.finish(summary(review, report.tally())), whole ? 0 : 1);
    }
  }

  /** Returns the number of rows. */
  private long survey(MentionFile file, @Nullable SheetTypes types, PrintStream err) {
    long total =
        file.survey(
            row -> {
              if (types != null && row.mention() != null) {
                types.observe(row.row());
              }
            });
    if (types != null) {
      SheetWriter.requireRoomFor(total);
    }
    if (!quiet) {
      RowReport.remarks(file, err);
    } else {
      RowReport.omissions(file, err);
    }
    return total;
  }

  private void write(
      MentionFile file,
      Operations store,
      List<String> taken,
      LinkChoices choices,
      UnaryOperator<List<Cell>> typing,
      Output table,
      PrintStream err,
      Consumer<RowLinker.Linked> observer)
      throws IOException {
    String type = file.type().name();
    LinkTable columns = new LinkTable(file.columns(), taken, top);
    if (!columns.renamed().isEmpty()) {
      err.println(
          OneLine.of(
              "Some names were taken, so there are results in %s."
                  .formatted(String.join(", ", columns.renamed()))));
    }
    int candidates =
        Math.max(
            top == 0 ? 0 : top + 1, html == null && choices.isEmpty() ? 0 : REPORTED_CANDIDATES);
    List<String> wanted =
        html == null
            ? taken
            : Stream.concat(taken.stream(), file.type().fields().stream()).toList();
    output.write(
        table,
        out -> {
          TableWriter writer = output.format().writer(columns.columns(), out);
          RowLinker.run(
              file,
              candidates,
              questions -> new Match(type, questions, candidates, wanted, html != null).on(store),
              asked -> {
                RowLinker.Linked linked = choices.applyTo(asked);
                observer.accept(linked);
                List<Cell> own = linked.row().cells();
                writer.writeUnchecked(
                    columns.row(
                        linked.answer() == null ? own : typing.apply(own), linked.answer()));
              });
          writer.finish();
        });
  }

  /** Refuses an empty register, and waits until its index is built. */
  private List<String> taken(Operations store, String type, PrintStream err) {
    DescribeType.TypeContents outline = store.call(new DescribeType(type));
    if (outline.mentions() == 0) {
      throw new InvalidInputException("The register holds no %s.".formatted(type));
    } else if (outline.headers().isEmpty() && !quiet) {
      err.println(
          "The store holds clusters, so match_id is a cluster's id, and --take request_id adds the found row's own. To keep a register's rows apart, load it with ere backfill --register.");
    }
    return taken(outline.headers(), outline.fields());
  }

  /** The columns that --take means, as the register spells them. */
  private List<String> taken(List<String> headers, List<String> fields) {
    List<String> known =
        Stream.of(headers, fields, Entities.IDS)
            .flatMap(List::stream)
            .map(RegisterRow::header)
            .distinct()
            .toList();
    List<String> taken = new ArrayList<>();
    for (String typed : take) {
      String wanted = RegisterRow.header(typed);
      taken.add(
          Stream.concat(
                  known.stream().filter(wanted::equals),
                  known.stream().filter(wanted::equalsIgnoreCase))
              .findFirst()
              .orElseThrow(
                  () ->
                      new InvalidInputException(
                          OneLine.of(
                              "--take %s is not a column of the register%s"
                                  .formatted(typed, Suggestions.among(typed, known))))));
    }
    return taken.stream().distinct().toList();
  }

  private static String summary(LinkChoices choices) {
    return String.format(Locale.ROOT, "Rows that follow a decision: %,d.", choices.followed())
        + (choices.absent() == 0
            ? ""
            : String.format(
                Locale.ROOT,
                " Rows without a match, since their chosen entry is no candidate any more: %,d.",
                choices.absent()));
  }

  private static String summary(LinkReview review, RowCounts rows) {
    long ties = review.count(Verdict.TIE);
    String lines =
        review.tieLines().stream()
            .map(String::valueOf)
            .collect(
                Collectors.joining(
                    ", ",
                    ties == 1 ? " (line " : " (lines ",
                    ties > review.tieLines().size() ? ", ...)" : ")"));
    return String.format(
        Locale.ROOT,
        "%,d rows: %,d matched, %,d fit several entries equally%s, %,d had no match, %,d were not read.",
        rows.rows(),
        review.count(Verdict.MATCH),
        ties,
        ties == 0 ? "" : lines,
        review.count(Verdict.NONE),
        rows.bad());
  }

  @Override
  public boolean onlyPrints() {
    return html == null;
  }
}
