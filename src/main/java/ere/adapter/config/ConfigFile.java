package ere.adapter.config;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import ere.domain.InvalidInputException;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;

/** The text of a configuration file, and what messages call it. */
public record ConfigFile(String name, String text) {
  /** A file of {@code config/}, as packed into the jar. */
  public static ConfigFile bundled(String fileName) {
    try (InputStream in = ConfigFile.class.getResourceAsStream("/config/" + fileName)) {
      return new ConfigFile(
          "bundled " + fileName, new String(requireNonNull(in, fileName).readAllBytes(), UTF_8));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  public static ConfigFile read(Path path) {
    try {
      return new ConfigFile(path.toString(), Files.readString(path));
    } catch (NoSuchFileException e) {
      throw new InvalidInputException(path + " does not exist");
    } catch (IOException e) {
      throw new InvalidInputException(path + " cannot be read as UTF-8 text: " + e.getMessage());
    }
  }

  public YamlNode parse() {
    return YamlNode.parse(text, name);
  }
}
