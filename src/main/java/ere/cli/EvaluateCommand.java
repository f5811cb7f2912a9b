package ere.cli;

import ere.adapter.config.JsonModelFile;
import ere.adapter.config.ModelJson;
import ere.adapter.file.MentionFile;
import ere.adapter.file.Output;
import ere.adapter.report.EvaluationReport;
import ere.app.operation.Evaluate;
import ere.app.review.Evaluation;
import ere.app.review.LabelledRows;
import ere.domain.InvalidInputException;
import ere.domain.compare.Model;
import ere.domain.match.EntityType;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "evaluate",
    description =
        "Measures accuracy on labelled rows. It resolves them in a throwaway store, and prints precision, recall and F1 beside those of exact names.",
    footer = {"%nExample:", "  ere evaluate labelled.csv --html report.html"})
final class EvaluateCommand implements Action {
  @Parameters(paramLabel = "FILE", description = FileOptions.FORMATS)
  private Path path = Path.of("");

  @Option(
      names = "--html",
      paramLabel = "FILE",
      description = "Also write a page with the best threshold, and the mistakes by kind.")
  private @Nullable Path html;

  @Option(
      names = "--model",
      paramLabel = "FILE",
      description = "Score with this model file instead of the configured weights.")
  private @Nullable Path modelPath;

  @Mixin private LabelOptions options = new LabelOptions();

  @Override
  public int run(Invocation invocation) throws IOException {
    try (MentionFile file = options.open(path, invocation);
        Output page = html == null ? null : invocation.output(html, path, modelPath)) {
      LabelledRows rows = options.labelled(file, invocation);
      Evaluation evaluation =
          new Evaluate(rows, modelPath == null ? null : model(modelPath, file.type())).run();
      EvaluationReport report = new EvaluationReport(evaluation);
      invocation.out().print(report.text());
      if (page != null) {
        report.html(page.stream(), new File(file.name()).getName(), file);
        page.commit();
      }
    }
    return 0;
  }

  private static Model model(Path path, EntityType type) {
    Model model =
        ModelJson.read(new JsonModelFile(path).text(), type.name()).models().get(type.name());
    if (model == null) {
      throw new InvalidInputException("%s has no model for %s.".formatted(path, type.name()));
    }
    return model;
  }
}
