package ere.adapter.http;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.contentOf;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import ere.testing.Await;
import ere.testing.Programs;
import ere.testing.RedisServer;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.URLEncoder;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * A real OpenRefine reconciles a column and pulls others, by the commands that its page would give
 * it.
 */
class OpenRefineTest {
  private static final String SUPPLIERS =
      """
      Supplier,Town
      PENNARD OPTICS LTD,Leeds
      Mueller und Soehne Maschinenbau,Ulm
      Tarn Bakery Ltd,Skipton
      Tarn Bakery Ltd,
      Ashgrove Plumbing,York
      """;

  private static final String ALL_ROWS = "{\"facets\": [], \"mode\": \"row-based\"}";

  private final HttpClient http =
      HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
  private final int port = RedisServer.freePort();
  private Process refine;

  @TempDir Path folder;

  @AfterEach
  void stopOpenRefine() {
    if (refine != null) {
      refine.descendants().forEach(ProcessHandle::destroyForcibly);
      refine.destroyForcibly().onExit().join();
    }
  }

  @Test
  void reconcilesAColumnAndPullsTwo() throws IOException {
    startOpenRefine();
    try (Served served = Served.in(folder)) {
      String project = createProject();

      JsonNode guessed =
          command(
              "guess-types-of-column",
              Map.of("project", project, "columnName", "Supplier", "service", served.url()));
      assertThat(guessed.at("/types/0/id").asText()).as("%s", guessed).isEqualTo("ORGANISATION");

      String config =
          """
          {"mode": "standard-service", "service": "%s", "identifierSpace": "urn:ere:entity:companiescsv",
           "schemaSpace": "urn:ere:field", "type": {"id": "ORGANISATION", "name": "Organisation"}, "autoMatch": true,
           "limit": 0, "columnDetails": [{"column": "Town", "propertyName": "Post name", "propertyID": "post_name"}]}"""
              .formatted(served.url());
      command(
          "reconcile",
          Map.of(
              "project", project, "columnName", "Supplier", "config", config, "engine", ALL_ROWS));

      JsonNode rows = finishedRows(project);
      List<String> results = new ArrayList<>();
      for (JsonNode row : rows.get("rows")) {
        JsonNode recon = rows.at("/pool/recons").path(row.at("/cells/0/r").asText());
        results.add(
            recon.has("m") ? recon.at("/m/id").asText() : recon.path("c").size() + " candidates");
      }
      assertThat(results)
          .containsExactly("04410392", "HRB 88213", "11873001", "2 candidates", "0 candidates");

      pull(project, served, "Status", "Company Number");
      assertThat(finishedRows(project).get("rows"))
          .extracting(row -> row.at("/cells/2/v").asText() + "/" + row.at("/cells/3/v").asText())
          .containsExactly("active/04410392", "/HRB 88213", "dissolved/11873001", "/", "/");
      assertThat(
              get("get-models?project=" + project)
                  .at("/columnModel/columns")
                  .findValuesAsText("originalName"))
          .containsExactly("Supplier", "Status", "Company Number", "Town");
    }
  }

  private void pull(String project, Served served, String... columns) {
    List<Map<String, String>> properties =
        Stream.of(columns).map(column -> Map.of("id", column, "name", column)).toList();
    command(
        "extend-data",
        Map.of(
            "project",
            project,
            "baseColumnName",
            "Supplier",
            "columnInsertIndex",
            "1",
            "endpoint",
            served.url(),
            "identifierSpace",
            "urn:ere:entity:companiescsv",
            "schemaSpace",
            "urn:ere:field",
            "extension",
            new ObjectMapper().valueToTree(Map.of("properties", properties)).toString(),
            "engine",
            ALL_ROWS));
  }

  private JsonNode finishedRows(String project) {
    Await.until(
        "OpenRefine to finish",
        () -> get("get-processes?project=" + project).get("processes").isEmpty());
    return get("get-rows?project=" + project);
  }

  private void startOpenRefine() throws IOException {
    ProcessBuilder builder =
        new ProcessBuilder(
                Programs.required("openrefine").toString(),
                "-i",
                "127.0.0.1",
                "-p",
                "" + port,
                "-d",
                folder.resolve("refine").toString(),
                "-m",
                "256M",
                "-x",
                "refine.headless=true")
            .redirectErrorStream(true)
            .redirectOutput(folder.resolve("refine.log").toFile());
    builder.environment().keySet().retainAll(List.of("PATH", "JAVA_HOME"));
    builder.environment().put("HOME", folder.toString());
    refine = builder.start();
    Await.until(
        "OpenRefine to start",
        () -> {
          assertThat(refine.isAlive())
              .as(() -> contentOf(folder.resolve("refine.log").toFile()))
              .isTrue();
          try {
            return get("get-version").has("version");
          } catch (UncheckedIOException notYet) {
            return false;
          }
        });
  }

  private String createProject() {
    String body =
        Map.of(
                "project-name\"",
                "suppliers",
                "project-file\"; filename=\"suppliers.csv\"",
                SUPPLIERS)
            .entrySet()
            .stream()
            .map(
                part ->
                    "--part\r\nContent-Disposition: form-data; name=\"%s\r\n\r\n%s\r\n"
                        .formatted(part.getKey(), part.getValue()))
            .collect(Collectors.joining("", "", "--part--\r\n"));
    String location =
        post("create-project-from-upload", "multipart/form-data; boundary=part", body)
            .headers()
            .firstValue("Location")
            .orElseThrow();
    return location.substring(location.indexOf("project=") + "project=".length());
  }

  private JsonNode command(String name, Map<String, String> fields) {
    String form =
        fields.entrySet().stream()
            .map(field -> field.getKey() + "=" + URLEncoder.encode(field.getValue(), UTF_8))
            .collect(Collectors.joining("&"));
    return json(post(name, "application/x-www-form-urlencoded", form));
  }

  private HttpResponse<String> post(String command, String type, String body) {
    String token = get("get-csrf-token").get("token").asText();
    return send(
        request(command + "?csrf_token=" + token)
            .header("Content-Type", type)
            .POST(HttpRequest.BodyPublishers.ofString(body)));
  }

  private JsonNode get(String command) {
    return json(send(request(command)));
  }

  private HttpRequest.Builder request(String command) {
    return HttpRequest.newBuilder(
        URI.create("http://127.0.0.1:%d/command/core/%s".formatted(port, command)));
  }

  private HttpResponse<String> send(HttpRequest.Builder request) {
    try {
      return http.send(request.build(), HttpResponse.BodyHandlers.ofString());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    } catch (InterruptedException e) {
      throw new IllegalStateException(e);
    }
  }

  private static JsonNode json(HttpResponse<String> response) {
    try {
      return new ObjectMapper().readTree(response.body());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
