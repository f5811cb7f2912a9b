package ere.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import ere.adapter.file.Output;
import ere.adapter.report.ExplanationReport;
import ere.app.operation.Explain;
import ere.app.operation.FindMentions;
import ere.app.review.Explanation;
import ere.app.review.Subject;
import ere.domain.match.EntityType;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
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
      "A stored mention is its row's id, its id from ere or the first 8 or more digits of that, or 'source_id=S;request_id=R'. A typed one is a name, 'FIELD=VALUE;FIELD=VALUE', or a JSON object."
    },
    footer = {
      "%nExamples:",
      "  ere explain 'Acme GmbH' 'ACME G.m.b.H.' --country DE",
      "  ere explain row-17 row-204 --store data/app.duckdb",
      "  ere explain 'Heron Optics' 'Heron Optic' --stored"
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

  @Mixin private TypeOption typeOption = new TypeOption();

  @Option(
      names = "--stored",
      description =
          "Both are stored: a name stands for the one row, or the identical ones, that it fits.")
  private boolean bothStored;

  @Mixin private StoreOption store = new StoreOption();

  @ArgGroup private Presentation presentation = new Presentation();

  static final class Presentation {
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
    Invocation invocation = typeOption.applyTo(store.applyTo(given));
    EntityType type = typeOption.in(invocation);
    Path database = invocation.settings().database().path();
    boolean stored = bothStored || (database != null && Files.exists(database));
    // A name is compared as typed unless the user says otherwise, whatever the store holds.
    FindMentions find =
        new FindMentions(
            List.of(a, b), bothStored ? FindMentions.Names.OF_A_ROW : FindMentions.Names.NONE);
    FindMentions.Findings found =
        stored ? invocation.store().call(find) : new FindMentions.Findings(Map.of());
    Explain request = new Explain(subject(a, found, type), subject(b, found, type), type.name());
    boolean typed = request.a().id() == null && request.b().id() == null;
    try (Output output = invocation.outputOfStore(presentation.html)) {
      Explanation explanation =
          typed && !stored
              ? invocation.settings().temporaryResolvers().use(type, request::on)
              : invocation.store().call(request);
      if (presentation.html != null) {
        new ExplanationReport(explanation).html(output.stream());
      } else {
        String text =
            presentation.json
                ? JsonOutput.of(explanation) + "\n"
                : new ExplanationReport(explanation).text();
        output.stream().write(text.getBytes(UTF_8));
      }
      output.commit();
    }
    return 0;
  }

  private Subject subject(String text, FindMentions.Findings found, EntityType type) {
    return bothStored || found.byReference().containsKey(text)
        ? new Subject(found.require(text).ids().get(0).toString(), Map.of())
        : Subjects.parse(text, type, country);
  }

  @Override
  public boolean onlyPrints() {
    return true;
  }
}
