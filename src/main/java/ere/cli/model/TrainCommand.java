package ere.cli.model;

import static java.nio.charset.StandardCharsets.UTF_8;

import ere.adapter.config.ModelJson;
import ere.adapter.file.MentionFile;
import ere.adapter.file.Output;
import ere.adapter.report.FitReport;
import ere.app.operation.Train;
import ere.app.operation.TrainOnLabels;
import ere.cli.common.Action;
import ere.cli.common.FileOptions;
import ere.cli.common.Invocation;
import ere.cli.common.StoreOption;
import ere.domain.InvalidInputException;
import ere.domain.training.Fit;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Map;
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
public final class TrainCommand implements Action {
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

  @Override
  public int run(Invocation given) throws IOException {
    Invocation invocation = options.applyTo(store.applyTo(given));
    String type = options.type(invocation.settings().types()).name();
    try (Output model = invocation.output(out, path)) {
      TrainOnLabels.Result result =
          path == null
              ? new TrainOnLabels.Result(invocation.store().call(new Train(type)), null)
              : fromFile(path, invocation);
      Fit fit = result.fit();
      invocation.out().print(FitReport.text(fit) + comparison(result.gain()));
      // Defaults that the sample bears out are a result, and no failure.
      if (fit.bearsOutStart()) {
        invocation
            .out()
            .println(
                "\nTraining found nothing better than the defaults, so the model holds those.");
      } else if (!fit.problems().isEmpty()) {
        throw new InvalidInputException(
            "No model was written: %s.".formatted(String.join("; ", fit.problems())));
      }
      model.stream().write(ModelJson.write(Map.of(type, fit.model())).getBytes(UTF_8));
      model.commit();
    }
    invocation.out().printf("%nWrote %s. To use it for new mentions: ere adopt %1$s%n", out);
    return 0;
  }

  private TrainOnLabels.Result fromFile(Path labelled, Invocation invocation) {
    try (MentionFile file = options.open(labelled, invocation)) {
      return new TrainOnLabels(options.labelled(file, invocation)).run();
    }
  }

  private static String comparison(TrainOnLabels.@Nullable Gain gain) {
    return gain == null
        ? ""
        : String.format(
            Locale.ROOT,
            "%nB-cubed F1 on these rows: %.4f with the defaults, %.4f trained. Rows that training has not seen are the fairer test.%n",
            gain.withDefaults(),
            gain.trained());
  }
}
