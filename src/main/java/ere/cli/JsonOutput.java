package ere.cli;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.PropertyNamingStrategies;
import com.fasterxml.jackson.databind.json.JsonMapper;
import ere.runtime.Settings;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;

/** Records as JSON with keys in snake case, for scripts and between a worker and a command. */
final class JsonOutput {
  private static final ObjectMapper JSON =
      JsonMapper.builder().propertyNamingStrategy(PropertyNamingStrategies.SNAKE_CASE).build();

  private JsonOutput() {}

  /** One line. */
  static void write(Object value, OutputStream out) throws IOException {
    out.write(JSON.writeValueAsBytes(value));
    out.write('\n');
  }

  /** Runs an operation that writes one value, and reads it back. */
  static <T> T fetch(Settings settings, StoreOperation operation, Class<T> type)
      throws IOException {
    ByteArrayOutputStream written = new ByteArrayOutputStream();
    new StoreAccess(settings).run(operation, written);
    return JSON.readValue(written.toByteArray(), type);
  }
}
