package ere.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import ere.adapter.file.Output;
import ere.adapter.report.ExplanationReport;
import ere.app.operation.Explain;
import ere.app.operation.FindMentions;
import ere.app.review.Explanation;
import ere.app.review.Subject;
import ere.domain.match.EntityType;
import ere.domain.mention.MentionId;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ArgGroup;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "explain",
    description = {
      "Says why two mentions do or do not match. A stored link is shown as it was decided.",
      "A stored mention is its id, its row's id, or 'source_id=S;request_id=R'. A typed one is a name, 'FIELD=VALUE;FIELD=VALUE', or a JSON object."
    },
    footer = {
      "%nExamples:",
      "  ere explain 'Acme GmbH' 'ACME G.m.b.H.' --country DE",
      "  ere explain row-17 row-204 --store data/app.duckdb"
    })
final class ExplainCommand implements Action {
  @Parameters(index = "0", paramLabel = "A", description = "A stored or typed mention.")
  private String a = "";

  @Parameters(index = "1", paramLabel = "B", description = "Another.")
  private String b = "";

  @Option(
      names = "--country",
      paramLabel = "COUNTRY",
      description = "The country of typed mentions that have none.")
  private @Nullable String country;

  @Option(
      names = "--type",
      paramLabel = "TYPE",
      description = "The entity type (default: the first configured).")
  private @Nullable String typeName;

  @Mixin private StoreOption store = new StoreOption();

  @ArgGroup private MentionDetails shown = new MentionDetails();

  static final class MentionDetails {
    @Option(names = "--json", description = "Print JSON.")
    boolean json;

    @Option(
        names = "--html",
        paramLabel = "FILE",
        description = "Write a page with a waterfall of the weights.")
    @Nullable Path html;
  }

  @Override
  public int run(Invocation given) throws IOException {
    Invocation invocation = store.applyTo(given);
    EntityType type = EntityType.named(typeName, invocation.settings().types());
    Path database = invocation.settings().database().path();
    boolean stored = database != null && Files.exists(database);
    Map<String, MentionId> rows =
        stored ? invocation.store().call(new FindMentions(List.of(a, b))).ids() : Map.of();
    Function<String, Subject> subject =
        text ->
            Subjects.parse(
                rows.containsKey(text) ? rows.get(text).toString() : text, type, country);
    Explain request = new Explain(subject.apply(a), subject.apply(b), type.name());
    boolean typed = request.a().id() == null && request.b().id() == null;
    try (Output output = invocation.outputOfStore(shown.html)) {
      Explanation explanation =
          typed && !stored
              ? invocation.settings().temporaryResolvers().use(type, request::on)
              : invocation.store().call(request);
      if (shown.html != null) {
        new ExplanationReport(explanation).html(new OutputStreamWriter(output.stream(), UTF_8));
      } else {
        String text =
            shown.json
                ? JsonOutput.of(explanation) + "\n"
                : new ExplanationReport(explanation).text();
        output.stream().write(text.getBytes(UTF_8));
      }
      output.commit();
    }
    return 0;
  }

  @Override
  public boolean onlyPrints() {
    return true;
  }
}
