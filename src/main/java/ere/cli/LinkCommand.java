package ere.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import ere.adapter.file.Format;
import ere.adapter.file.MentionFile;
import ere.adapter.file.Output;
import ere.adapter.file.SheetWriter;
import ere.adapter.report.LinkReport;
import ere.app.Time;
import ere.app.match.Entities;
import ere.app.match.LinkReview;
import ere.app.match.LinkTable;
import ere.app.match.RowLinker;
import ere.app.operation.DescribeType;
import ere.app.operation.Match;
import ere.app.operation.Operations;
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
import java.io.OutputStreamWriter;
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
  private static final int REPORTED_CANDIDATES = 3;

  private static final int TIES_SHOWN = 10;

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

  @Option(
      names = "--html",
      paramLabel = "FILE",
      description = "Also write a report: ties, doubtful matches and near misses.")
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
    try (MentionFile file = reading.open(input, invocation);
        Output table = register.output(invocation, output.file(), input);
        Output page =
            html == null ? null : register.output(invocation, html, input, output.file())) {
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
      LinkReview review = new LinkReview();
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
            types == null ? cells -> cells : types.conversion(),
            table,
            invocation.err(),
            linked -> {
              report.add(linked.row());
              review.add(linked);
            });
      }
      if (page != null) {
        new LinkReport(file, review, report.tally().bad())
            .write(new OutputStreamWriter(page.stream(), UTF_8), new File(file.name()).getName());
        page.commit();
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
    int candidates = Math.max(top == 0 ? 0 : top + 1, html == null ? 0 : REPORTED_CANDIDATES);
    // Any column has the report describe the member that was found, on which the reasons rest.
    List<String> wanted = html != null && taken.isEmpty() ? Entities.IDS : taken;
    output.write(
        table,
        out -> {
          TableWriter writer = output.format().writer(columns.columns(), out);
          RowLinker.run(
              file,
              candidates,
              questions -> new Match(type, questions, candidates, wanted, html != null).on(store),
              linked -> {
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

  private static String summary(LinkReview review, RowCounts rows) {
    long ties = review.count(LinkReview.Kind.TIE);
    String lines =
        review.rows(LinkReview.Kind.TIE).stream()
            .limit(TIES_SHOWN)
            .map(tie -> String.valueOf(tie.row().line()))
            .collect(
                Collectors.joining(
                    ", ", ties == 1 ? " (line " : " (lines ", ties > TIES_SHOWN ? ", ...)" : ")"));
    return String.format(
        Locale.ROOT,
        "%,d rows: %,d matched, %,d fit several entries equally%s, %,d had no match, %,d were not read.",
        rows.rows(),
        review.matched(),
        ties,
        ties == 0 ? "" : lines,
        review.unmatched(),
        rows.bad());
  }

  @Override
  public boolean onlyPrints() {
    return html == null;
  }
}
