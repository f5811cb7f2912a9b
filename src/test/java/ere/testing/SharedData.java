package ere.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.zip.GZIPInputStream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVRecord;

/** Other people's data, kept beside the checkout. A test that asks for absent data is skipped. */
public final class SharedData {
  private static final Path ROOT = Path.of("..", "shared").toAbsolutePath().normalize();

  private SharedData() {}

  public static Path path(String relative) {
    Path path = ROOT.resolve(relative);
    assumeTrue(Files.exists(path), "the evaluation data is absent: " + relative);
    return path;
  }

  /** The rows of a CSV file, gzipped or not. */
  public static List<Map<String, String>> rows(String relative) {
    return rows(path(relative));
  }

  public static List<Map<String, String>> rows(Path path) {
    try (InputStream file = Files.newInputStream(path);
        Reader reader =
            new InputStreamReader(
                path.toString().endsWith(".gz") ? new GZIPInputStream(file) : file, UTF_8)) {
      return CSVFormat.RFC4180.builder().setHeader().get().parse(reader).stream()
          .map(CSVRecord::toMap)
          .toList();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
