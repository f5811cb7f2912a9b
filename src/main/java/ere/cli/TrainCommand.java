package ere.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import ere.adapter.config.ModelJson;
import ere.adapter.file.MentionFile;
import ere.adapter.file.Output;
import ere.adapter.report.FitReport;
import ere.app.operation.Train;
import ere.app.operation.TrainOnCuration;
import ere.app.operation.TrainOnLabels;
import ere.app.operation.TrainOnSheets;
import ere.app.review.CuratedPairs;
import ere.app.review.Rulings;
import ere.domain.InvalidInputException;
import ere.domain.match.EntityType;
import ere.domain.match.Fit;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "train",
    description =
        "Fits a model to your data, and writes it to a file. It learns from labelled rows, from curators' decisions, or without labels from the store's mentions. Nothing uses the model until 'ere adopt'.",
    footer = {
      "%nExamples:",
      "  ere train labelled.csv --out model.json",
      "  ere train suppliers.csv --decisions cases.xlsx --out model.json",
      "  ere train --curated --out model.json",
      "  DUCKDB_PATH=data/app.duckdb ere train --out model.json"
    })
final class TrainCommand implements Action {
  @Parameters(
      arity = "0..1",
      paramLabel = "FILE",
      description =
          "Labelled rows, or with --decisions the rows that were reviewed: " + FileOptions.FORMATS)
  private @Nullable Path path;

  @Option(
      names = {"-o", "--out"},
      required = true,
      paramLabel = "FILE",
      description = "The model file to write.")
  private Path out = Path.of("");

  @Option(
      names = "--curated",
      description = "Learn from the store's hints, merges, splits and review sheets.")
  private boolean curated;

  @Mixin private SheetOptions decided = new SheetOptions();

  @Mixin private StoreOption store = new StoreOption();

  @Mixin private LabelOptions options = new LabelOptions();

  @Override
  public int run(Invocation given) throws IOException {
    Invocation invocation = options.applyTo(store.applyTo(given));
    EntityType type = options.type(invocation.settings().types());
    if (curated && (path != null || !decided.sheets().isEmpty())) {
      throw new InvalidInputException(
          "--curated learns from the store, so it takes no FILE and no --decisions.");
    }
    Rulings rulings = decided.rulings(type, invocation);
    Path[] inputs =
        Stream.concat(Stream.ofNullable(path), decided.sheets().stream()).toArray(Path[]::new);
    try (Output model = invocation.output(out, inputs)) {
      Fit fit =
          curated || rulings != null
              ? onDecisions(rulings, type, invocation)
              : onRows(type, invocation);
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
      model.stream().write(ModelJson.write(Map.of(type.name(), fit.model())).getBytes(UTF_8));
      model.commit();
    }
    invocation
        .out()
        .printf(
            "%nWrote %s. To use it for new mentions: %s%n",
            out, invocation.typed().next("adopt", out));
    return 0;
  }

  private Fit onRows(EntityType type, Invocation invocation) {
    TrainOnLabels.LabelledFit result =
        path == null
            ? new TrainOnLabels.LabelledFit(invocation.store().call(new Train(type.name())), null)
            : fromFile(path, invocation);
    invocation.out().print(FitReport.text(result.fit()) + comparison(result.gain()));
    return result.fit();
  }

  private Fit onDecisions(@Nullable Rulings rulings, EntityType type, Invocation invocation) {
    CuratedPairs.CuratedFit result;
    try (MentionFile file = path == null ? null : options.open(path, invocation)) {
      result =
          rulings == null
              ? invocation.store().call(new TrainOnCuration(type.name()))
              : new TrainOnSheets(rulings, type, file)
                  .run(invocation.settings().temporaryResolvers());
    }
    Fit fit = result.fit();
    int same = fit.matched();
    int different = result.pairs() - same;
    if (Math.min(same, different) < Fit.MIN_MATCHED) {
      throw new InvalidInputException(
          "No model was written: %d pairs are decided as same and %d as different, and %d of each are needed."
              .formatted(same, different, Fit.MIN_MATCHED));
    }
    invocation
        .out()
        .printf(
            Locale.ROOT,
            "Trained on %,d pairs decided as same and %,d as different. Weights are in bits.%n%n%s%nOf these pairs the defaults get %,d right, and the trained weights %,d. Pairs that training has not seen are the fairer test.%n",
            same,
            different,
            FitReport.table(fit),
            result.rightWithDefaults(),
            result.rightTrained());
    return fit;
  }

  private TrainOnLabels.LabelledFit fromFile(Path labelled, Invocation invocation) {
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
