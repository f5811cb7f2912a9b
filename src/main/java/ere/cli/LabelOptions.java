package ere.cli;

import ere.adapter.file.MentionFile;
import ere.domain.match.EntityType;
import java.nio.file.Path;
import java.util.List;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options of the commands that read labelled rows: a picocli mixin. */
final class LabelOptions {
  @Option(
      names = "--label",
      paramLabel = "HEADER",
      description = "The column that names each row's true entity (default: entity_id).")
  private String label = "entity_id";

  @Mixin private FileOptions reading = new FileOptions();

  EntityType type(List<EntityType> types) {
    return reading.type(types);
  }

  LabelledFile open(Path path, Invocation invocation) {
    MentionFile file = reading.open(path, invocation);
    try {
      return new LabelledFile(file, label, invocation);
    } catch (RuntimeException e) {
      file.close();
      throw e;
    }
  }
}
