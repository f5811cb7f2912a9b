package ere.cli;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import ere.domain.InvalidInputException;
import java.io.IOException;
import java.util.List;
import java.util.Map;

/** The operations that a worker runs for others, and their form in Redis: a name, then JSON. */
final class StoreOperations {
  private static final List<Class<? extends StoreOperation>> ALL =
      List.of(
          // One to a line.
          AdoptCommand.Adoption.class,
          ExplainCommand.Explaining.class,
          TrainCommand.FromStore.class,
          ExportCommand.Export.class,
          BackupCommand.Copy.class,
          ForgetCommand.Erasing.class,
          HistoryCommand.Listing.class,
          ReviewCommand.Listing.class,
          StatusCommand.Counting.class);

  private static final ObjectMapper JSON = new ObjectMapper();

  private StoreOperations() {}

  static byte[] encode(StoreOperation operation) throws IOException {
    if (!ALL.contains(operation.getClass())) {
      throw new IllegalArgumentException("not listed: " + operation.getClass());
    }
    return JSON.writeValueAsBytes(
        Map.of("operation", name(operation.getClass()), "arguments", operation));
  }

  static StoreOperation decode(byte[] encoded) {
    try {
      JsonNode call = JSON.readTree(encoded);
      for (Class<? extends StoreOperation> known : ALL) {
        if (name(known).equals(call.path("operation").asText())
            && call.path("arguments").isObject()) {
          return JSON.treeToValue(call.get("arguments"), known);
        }
      }
      throw unknown();
    } catch (IOException e) {
      throw unknown();
    }
  }

  static String name(Class<?> operation) {
    return operation.getName().substring(operation.getPackageName().length() + 1);
  }

  private static InvalidInputException unknown() {
    return new InvalidInputException(
        "The worker does not know this command. Use the version of ere that it runs.");
  }
}
