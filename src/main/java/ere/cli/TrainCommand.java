package ere.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import ere.adapter.config.ModelJson;
import ere.adapter.file.Output;
import ere.adapter.report.FitReport;
import ere.domain.InvalidInputException;
import ere.domain.training.Fit;
import ere.runtime.Settings;
import ere.runtime.Workspace;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "train",
    description =
        "Fits a model to labelled rows, or without labels to the store's mentions, and writes it to a file. Nothing uses it until 'ere adopt'.",
    footer = {
      "%nExamples:",
      "  ere train labelled.csv --out model.json",
      "  DUCKDB_PATH=data/app.duckdb ere train --out model.json"
    })
final class TrainCommand implements Action {
  @Parameters(
      arity = "0..1",
      paramLabel = "FILE",
      description = "Labelled rows: " + FileOptions.FORMATS)
  private @Nullable Path path;

  @Option(
      names = {"-o", "--out"},
      required = true,
      paramLabel = "FILE",
      description = "The model file to write.")
  private Path out = Path.of("");

  @Mixin private StoreOption store = new StoreOption();

  @Mixin private LabelOptions options = new LabelOptions();

  /** What training found, in a form that can come from the worker. */
  record Result(String report, String modelJson, List<String> problems) {
    /** Defaults that the sample bears out are a result, and no failure. */
    static Result of(Fit fit, String type, String remark) {
      String kept =
          fit.bearsOutStart()
              ? "\nTraining found nothing better than the defaults, so the model holds those.\n"
              : "";
      return new Result(
          FitReport.text(fit) + remark + kept,
          ModelJson.write(Map.of(type, fit.model())),
          fit.bearsOutStart() ? List.of() : fit.problems());
    }
  }

  record FromStore(String type) implements StoreOperation {
    @Override
    public void run(Workspace workspace, Settings settings, OutputStream out) throws IOException {
      JsonOutput.write(
          Result.of(workspace.withResolver(resolver -> resolver.train(type)), type, ""), out);
    }
  }

  @Override
  public int run(Invocation invocation) throws IOException {
    Settings settings = store.applyTo(invocation.settings());
    // A model in the worker's own file could come into force without being adopted.
    List<Path> used =
        Stream.concat(
                Stream.of(path, settings.modelFile().orElse(null)),
                settings.database().files().stream())
            .filter(Objects::nonNull)
            .toList();
    try (Output model = Output.to(out, used)) {
      Result result =
          path == null
              ? JsonOutput.fetch(
                  settings, new FromStore(options.type(settings.types()).name()), Result.class)
              : fromFile(path, invocation);
      invocation.out().print(result.report());
      if (!result.problems().isEmpty()) {
        throw new InvalidInputException(
            "No model was written: %s.".formatted(String.join("; ", result.problems())));
      }
      model.stream().write(result.modelJson().getBytes(UTF_8));
      model.commit();
    }
    invocation.out().printf("%nWrote %s. To use it for new mentions: ere adopt %1$s%n", out);
    return 0;
  }

  private Result fromFile(Path labelled, Invocation invocation) {
    try (LabelledFile file = options.open(labelled, invocation)) {
      Fit fit = file.fit();
      if (!fit.problems().isEmpty()) {
        return Result.of(fit, file.type().name(), "");
      }
      double before = file.evaluate(fit.start()).accuracy().bCubed().f1();
      double after = file.evaluate(fit.model()).accuracy().bCubed().f1();
      String comparison =
          String.format(
              Locale.ROOT,
              "%nB-cubed F1 on these rows: %.4f with the defaults, %.4f trained. Rows that training has not seen are the fairer test.%n",
              before,
              after);
      return Result.of(after < before ? fit.keepingStart() : fit, file.type().name(), comparison);
    }
  }
}
