package ere.app.store;

import ere.domain.compare.Model;

/**
 * A model, and since when it has scored its type's new mentions.
 *
 * @param firstMention the number of mentions, of any type, stored before it
 */
public record ModelVersion(int number, String type, Origin origin, int firstMention, Model model) {
  /** Only a {@link #CONFIGURED} model is still to be trained. */
  public enum Origin {
    /** The configuration's starting values. */
    CONFIGURED,
    /** The starting values, kept because training gave nothing better. */
    KEPT,
    TRAINED,
    /** From a file. */
    ADOPTED;

    /** Whether the configuration's weights, when they change, replace such a model. */
    public boolean followsConfiguration() {
      return this == CONFIGURED || this == KEPT;
    }
  }
}
