package ere.app.queue;

import ere.domain.mention.Mention;
import ere.domain.mention.Triad;

/** Extracts mentions from requests' content. Implementations are used from several threads. */
public interface ContentReader {
  /**
   * Reads the one entity that the content describes.
   *
   * @throws InvalidInputException if the entity type or the content cannot be used
   */
  Mention read(Triad triad, String content, String contentType);

  /** Loads what the first ordinary request would otherwise wait for. */
  void warmUp();
}
