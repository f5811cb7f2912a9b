package ere.cli;

import ere.adapter.config.ConfigFile;
import ere.adapter.config.JsonModelFile;
import ere.adapter.config.ModelJson;
import ere.app.operation.Adopt;
import ere.domain.compare.Model;
import ere.domain.match.EntityType;
import ere.runtime.Settings;
import java.nio.file.Path;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ArgGroup;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "adopt",
    description =
        "Puts a model in force for new mentions. Stored scores and clusters stay as they are.",
    footer = {"%nExamples:", "  ere adopt model.json", "  ere adopt --configured"})
final class AdoptCommand implements Action {
  @ArgGroup(multiplicity = "1")
  private Choice choice = new Choice();

  static final class Choice {
    @Parameters(
        paramLabel = "MODEL.json",
        description = "A model from 'ere train', or one that Splink saved.")
    @Nullable Path file;

    @Option(
        names = "--configured",
        description = "Go back to the weights of resolver.yaml, with no automatic training.")
    boolean configured;
  }

  @Option(
      names = "--type",
      paramLabel = "TYPE",
      description = "Only this entity type (default: all in the file, or all configured).")
  private @Nullable String type;

  @Mixin private StoreOption store = new StoreOption();

  @Override
  public int run(Invocation given) {
    Invocation invocation = store.applyTo(given);
    Settings settings = invocation.settings();
    ConfigFile file = choice.file == null ? null : new JsonModelFile(choice.file).text();
    Map<String, Model> offered =
        file == null
            ? null
            : ModelJson.read(file, EntityType.named(type, settings.types()).name()).models();
    invocation
        .store()
        .run(
            new Adopt(
                offered, file == null ? "configured" : file.name(), type, settings.operator()),
            result ->
                invocation
                    .out()
                    .println(
                        result.type()
                            + (result.changed()
                                ? ": new mentions get these weights; stored ones stay as they are."
                                : ": these weights are already in force.")));
    return 0;
  }
}
