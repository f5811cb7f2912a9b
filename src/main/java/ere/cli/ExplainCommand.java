package ere.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import ere.adapter.duckdb.LinkReader;
import ere.adapter.file.Output;
import ere.adapter.report.ExplanationReport;
import ere.app.explain.Explainer;
import ere.app.explain.Explanation;
import ere.app.explain.Subject;
import ere.app.resolve.Resolver;
import ere.app.store.StoredLinks;
import ere.domain.match.EntityType;
import ere.runtime.Settings;
import ere.runtime.TemporaryResolver;
import ere.runtime.Workspace;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.IntFunction;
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
      "A stored mention is its id, or 'source_id=S;request_id=R'. A typed one is a name, 'FIELD=VALUE;FIELD=VALUE', or a JSON object."
    },
    footer = {
      "%nExamples:",
      "  ere explain 'Acme GmbH' 'ACME G.m.b.H.' --country DE",
      "  ere explain 'source_id=ted;request_id=1' 'source_id=ted;request_id=2'"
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

  @ArgGroup private Shown shown = new Shown();

  static final class Shown {
    @Option(names = "--json", description = "Print JSON.")
    boolean json;

    @Option(
        names = "--html",
        paramLabel = "FILE",
        description = "Write a page with a waterfall of the weights.")
    @Nullable Path html;
  }

  enum Form {
    TEXT,
    JSON,
    HTML
  }

  @Override
  public int run(Invocation invocation) throws IOException {
    Settings settings = store.applyTo(invocation.settings());
    EntityType type =
        typeName == null ? settings.types().get(0) : FileOptions.named(typeName, settings.types());
    Form form = shown.html != null ? Form.HTML : shown.json ? Form.JSON : Form.TEXT;
    Explaining explaining =
        new Explaining(
            Subjects.parse(a, type, country), Subjects.parse(b, type, country), type.name(), form);
    Path database = settings.database().path();
    boolean typed = explaining.a().id() == null && explaining.b().id() == null;
    try (Output output =
        shown.html == null
            ? Output.to(invocation.out())
            : Output.to(shown.html, settings.database().files())) {
      if (typed && (database == null || Files.notExists(database))) {
        AtomicReference<Explanation> result = new AtomicReference<>();
        TemporaryResolver.use(
            type,
            settings,
            empty ->
                result.set(explaining.explain(empty, mention -> new StoredLinks(-1, List.of()))));
        explaining.write(requireNonNull(result.get()), output.stream());
      } else {
        new StoreAccess(settings).run(explaining, output.stream());
      }
      output.commit();
    }
    return 0;
  }

  record Explaining(Subject a, Subject b, String type, Form form) implements StoreOperation {
    @Override
    public void run(Workspace workspace, Settings settings, OutputStream out) throws IOException {
      IntFunction<StoredLinks> links =
          mention -> workspace.read(sql -> LinkReader.read(sql, mention));
      write(workspace.withResolver(resolver -> explain(resolver, links)), out);
    }

    private Explanation explain(Resolver resolver, IntFunction<StoredLinks> links) {
      return new Explainer(resolver, links).explain(a, b, type);
    }

    private void write(Explanation explanation, OutputStream out) throws IOException {
      if (form == Form.JSON) {
        JsonOutput.write(explanation, out);
      } else if (form == Form.HTML) {
        new ExplanationReport(explanation).html(new OutputStreamWriter(out, UTF_8));
      } else {
        out.write(new ExplanationReport(explanation).text().getBytes(UTF_8));
      }
    }
  }
}
