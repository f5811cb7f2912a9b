package ere.adapter.config;

import static java.util.Objects.requireNonNull;

import ere.app.resolve.ModelFile;
import ere.domain.InvalidInputException;
import ere.domain.compare.Model;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.Map;
import java.util.Optional;

/** A model file on disk. */
public record JsonModelFile(Path path) implements ModelFile {
  /** A model takes some 10 kB. */
  private static final long MAX_BYTES = 4 << 20;

  @Override
  public String name() {
    return path.toString();
  }

  @Override
  public Optional<Contents> read(String mainType) {
    return Files.notExists(path) ? Optional.empty() : Optional.of(ModelJson.read(text(), mainType));
  }

  /** The file as it is, not yet checked. */
  public ConfigFile text() {
    if (path.toFile().length() > MAX_BYTES) {
      throw new InvalidInputException(
          "The model file %s cannot be used: it is larger than %d bytes."
              .formatted(path, MAX_BYTES));
    }
    return ConfigFile.read(path);
  }

  @Override
  public void write(Map<String, Model> models) {
    Path partial = path.resolveSibling(path.getFileName() + ".partial");
    try {
      if (models.isEmpty()) {
        Files.deleteIfExists(path);
        return;
      }
      Files.createDirectories(requireNonNull(path.toAbsolutePath().getParent()));
      try {
        Files.writeString(
            partial,
            ModelJson.write(models),
            StandardOpenOption.CREATE,
            StandardOpenOption.TRUNCATE_EXISTING,
            StandardOpenOption.SYNC);
        Files.move(partial, path, StandardCopyOption.ATOMIC_MOVE);
      } finally {
        Files.deleteIfExists(partial);
      }
    } catch (IOException e) {
      throw new InvalidInputException("The model file %s cannot be written: %s".formatted(path, e));
    }
  }
}
