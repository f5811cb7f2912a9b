package ere.app.resolve;

import ere.app.store.ModelVersion;
import ere.domain.InvalidInputException;
import ere.domain.compare.Model;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Keeps the {@link ModelFile} in step with the store, which is the truth. Only a file that holds
 * nothing but models of this store is ever replaced, and no fault of the file stops resolving.
 */
final class ModelCopy {
  private static final Logger LOG = LoggerFactory.getLogger(ModelCopy.class);

  private final ModelFile file;
  private final String mainType;

  ModelCopy(ModelFile file, String mainType) {
    this.file = file;
    this.mainType = mainType;
  }

  /** The models in the file that the store has never had. */
  Map<String, Model> unknownTo(List<ModelVersion> stored) {
    try {
      return file.read(mainType).map(contents -> unknown(contents, stored)).orElse(Map.of());
    } catch (InvalidInputException e) {
      LOG.error("{} It is left as it is, and not used.", e.getMessage());
      return Map.of();
    }
  }

  private static Map<String, Model> unknown(
      ModelFile.Contents contents, List<ModelVersion> stored) {
    Map<String, Model> unknown = new LinkedHashMap<>(contents.models());
    for (ModelVersion version : stored) {
      unknown.remove(version.type(), version.model());
    }
    return unknown;
  }

  void update(List<ModelVersion> stored) {
    Map<String, Model> frozen = new LinkedHashMap<>();
    for (ModelVersion version : stored) {
      if (version.origin().followsConfiguration()) {
        frozen.remove(version.type());
      } else {
        frozen.put(version.type(), version.model());
      }
    }
    try {
      Optional<ModelFile.Contents> found = file.read(mainType);
      if (found.map(ModelFile.Contents::models).orElse(Map.of()).equals(frozen)) {
        return;
      }
      if (found.isEmpty() || (found.get().ours() && unknown(found.get(), stored).isEmpty())) {
        file.write(frozen);
      } else if (!frozen.isEmpty()) {
        LOG.warn(
            "{} is not a copy of the model in force, which is in the database. Move it away to get a copy at the next start.",
            file.name());
      }
    } catch (InvalidInputException e) {
      if (!frozen.isEmpty()) {
        LOG.warn("The model in force is safe in the database, but has no copy: {}", e.getMessage());
      }
    }
  }
}
