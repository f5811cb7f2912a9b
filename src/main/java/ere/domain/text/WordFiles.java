package ere.domain.text;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.zip.CRC32;

/** The files of {@code ere/words} in the resources: what is known of names and addresses. */
public final class WordFiles {
  private WordFiles() {}

  public static String text(String file) {
    return new String(bytes(file), UTF_8);
  }

  private static byte[] bytes(String file) {
    try (InputStream in = WordFiles.class.getResourceAsStream("/ere/words/" + file)) {
      return requireNonNull(in, file).readAllBytes();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** A checksum of these files, so that profiles are made again when one of them is edited. */
  public static String version(String... files) {
    CRC32 checksum = new CRC32();
    for (String file : files) {
      checksum.update(bytes(file));
    }
    return Long.toHexString(checksum.getValue());
  }
}
