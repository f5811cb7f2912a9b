package ere.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import ere.adapter.config.ConfigFile;
import ere.adapter.config.JsonModelFile;
import ere.adapter.config.ModelJson;
import ere.domain.InvalidInputException;
import ere.domain.match.EntityType;
import ere.domain.model.Model;
import ere.runtime.Settings;
import ere.runtime.Workspace;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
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
  public int run(Invocation invocation) throws IOException {
    Settings settings = store.applyTo(invocation.settings());
    ConfigFile file = choice.file == null ? null : new JsonModelFile(choice.file).text();
    new StoreAccess(settings).run(new Adoption(file, type, settings.operator()), invocation.out());
    return 0;
  }

  /** Without a file, of the configured weights. */
  record Adoption(@Nullable ConfigFile file, @Nullable String type, String author)
      implements StoreOperation {
    @Override
    public void run(Workspace workspace, Settings settings, OutputStream out) throws IOException {
      Map<String, Model> models = models(settings.types());
      String setting = "model=" + (file == null ? "configured" : file.name());
      List<String> changed =
          workspace.withResolver(resolver -> resolver.adopt(models, author, setting));
      for (String name : models.keySet()) {
        String result =
            changed.contains(name)
                ? "new mentions get these weights; stored ones stay as they are"
                : "these weights are already in force";
        out.write("%s: %s.\n".formatted(name, result).getBytes(UTF_8));
      }
    }

    private Map<String, Model> models(List<EntityType> types) {
      String chosen = (type == null ? types.get(0) : FileOptions.named(type, types)).name();
      Map<String, Model> models = new LinkedHashMap<>();
      if (file == null) {
        types.forEach(each -> models.put(each.name(), each.startingModel()));
      } else {
        models.putAll(ModelJson.read(file, chosen).models());
      }
      if (type != null) {
        models.keySet().retainAll(Set.of(chosen));
      }
      if (models.isEmpty()) {
        throw new InvalidInputException("The file has no model for " + chosen + ".");
      }
      return models;
    }
  }
}
