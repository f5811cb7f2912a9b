package ere.app.resolve;

import ere.domain.compare.Model;
import java.util.Map;
import java.util.Optional;

/** The readable copy of the frozen models, from which a new store can also take its first. */
public interface ModelFile {
  /** Holds nothing and keeps nothing. */
  ModelFile NONE =
      new ModelFile() {
        @Override
        public String name() {
          return "";
        }

        @Override
        public Optional<Contents> read(String mainType) {
          return Optional.empty();
        }

        @Override
        public void write(Map<String, Model> models) {}
      };

  /**
   * @param models by entity type
   * @param ours false for a file that Splink wrote
   */
  record Contents(Map<String, Model> models, boolean ours) {}

  /** What logs and the history call it. */
  String name();

  /**
   * Empty if there is no file.
   *
   * @param mainType the type of a model that names none
   * @throws InvalidInputException if it is unreadable, damaged or newer
   */
  Optional<Contents> read(String mainType);

  /**
   * Replaces the file in one step, or removes it if there are no models.
   *
   * @throws InvalidInputException if it cannot be written
   */
  void write(Map<String, Model> models);
}
