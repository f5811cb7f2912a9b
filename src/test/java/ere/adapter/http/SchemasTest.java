package ere.adapter.http;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.networknt.schema.Schema;
import com.networknt.schema.SchemaLocation;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import ere.testing.ReconciliationClient;
import ere.testing.SharedData;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Our replies against the JSON schemas of the Reconciliation API 0.2. */
class SchemasTest {
  private static final String BASE = "https://reconciliation-api.github.io/specs/0.2/schemas/";

  @TempDir Path folder;

  @Test
  void repliesPassTheSchemas() throws IOException {
    SchemaRegistry schemas = schemas();
    try (Served served = Served.in(folder);
        ReconciliationClient client = new ReconciliationClient(served.address())) {
      JsonNode manifest = client.send("GET", "/", Map.of(), "").json();
      JsonNode results =
          client
              .post(
                  ReconciliationClient.form(
                      Map.of(
                          "a",
                          Map.of("query", "Tarn Bakery"),
                          "b",
                          Map.of("query", ""),
                          "c",
                          Map.of(
                              "properties", List.of(Map.of("pid", "Country", "v", "Atlantis"))))))
              .json();
      JsonNode suggestions = client.send("GET", "/suggest/entity?prefix=opt", Map.of(), "").json();

      assertThat(results.at("/a/result")).hasSize(2);
      assertThat(results.at("/c/warnings")).hasSize(1);
      assertThat(manifest.has("extend")).isTrue();
      assertThat(suggestions.get("result")).hasSize(2);
      assertThat(schema(schemas, "manifest").validate(manifest)).isEmpty();
      assertThat(schema(schemas, "reconciliation-result-batch").validate(results)).isEmpty();
      assertThat(schema(schemas, "suggest-entities-response").validate(suggestions)).isEmpty();
      assertThat(schema(schemas, "manifest").validate(results)).isNotEmpty();
      assertThat(
              schema(schemas, "reconciliation-result-batch")
                  .validate(new ObjectMapper().readTree("{\"a\": {\"result\": [{}]}}")))
          .isNotEmpty();
    }
  }

  private static Schema schema(SchemaRegistry schemas, String name) {
    return schemas.getSchema(SchemaLocation.of(BASE + name + ".json"));
  }

  /**
   * Nothing is fetched. The schemas name no draft, and Swagger's is only for a key that we lack.
   */
  private static SchemaRegistry schemas() throws IOException {
    Map<String, String> texts = new HashMap<>();
    texts.put(
        "http://swagger.io/v2/schema.json",
        "{\"definitions\": {\"securityDefinitions\": {\"additionalProperties\": false}}}");
    for (String name :
        List.of("manifest", "type", "reconciliation-result-batch", "suggest-entities-response")) {
      texts.put(
          BASE + name + ".json",
          Files.readString(SharedData.path("contract/reconciliation/" + name + ".json"))
              .replace(
                  "http://json-schema.org/schema#", "http://json-schema.org/draft-07/schema#"));
    }
    return SchemaRegistry.withDefaultDialect(
        SpecificationVersion.DRAFT_7, builder -> builder.schemas(texts));
  }
}
