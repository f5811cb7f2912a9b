package ere.features;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.cucumber.java.en.Given;
import io.cucumber.java.en.Then;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import org.apache.commons.lang3.StringUtils;

/** What a page holds. {@code ReportTest} sees what a browser makes of it. */
public final class PageSteps {
  private static final int NAME = 2;
  private static final int KEY = 6;

  private final Deployment deployment;

  public PageSteps(Deployment deployment) {
    this.deployment = deployment;
  }

  /** A browser ends the data at the first closing tag too. */
  private Stream<JsonNode> pieces(String page) throws IOException {
    String html = Files.readString(deployment.folder.resolve(page));
    return parts(
        new ObjectMapper()
            .readTree(StringUtils.substringBetween(html, "application/json\">", "<")));
  }

  private List<JsonNode> list(String page, String name) throws IOException {
    return pieces(page)
        .filter(piece -> piece.path(0).asText().equals(name))
        .map(piece -> piece.get(1))
        .toList();
  }

  private static Stream<JsonNode> parts(JsonNode node) {
    return StreamSupport.stream(node.spliterator(), false);
  }

  private static Stream<String> texts(JsonNode node) {
    return node.isValueNode() ? Stream.of(node.asText()) : parts(node).flatMap(PageSteps::texts);
  }

  @Then("the page {string} holds, in this order:")
  public void holds(String page, List<String> texts) throws IOException {
    assertThat(String.join("\n", pieces(page).flatMap(PageSteps::texts).toList()))
        .containsSubsequence(texts);
  }

  /** Each is its reason, its sides' names, the first side's rows and the money at stake. */
  @Then("the page {string} has the doubts:")
  public void doubts(String page, List<List<String>> expected) throws IOException {
    List<List<String>> found = new ArrayList<>();
    for (JsonNode doubt : list(page, "doubts")) {
      List<String> others =
          parts(doubt.get(5)).map(other -> other.get(0).get(NAME).asText()).toList();
      JsonNode side = doubt.get(4);
      found.add(
          List.of(
              doubt.get(1).asText(),
              side.get(NAME).asText(),
              String.join(", ", others),
              side.get(4).asText(),
              doubt.get(3).decimalValue().stripTrailingZeros().toPlainString()));
    }
    assertThat(found).isEqualTo(expected);
  }

  @Then("the page {string} has no doubts")
  public void noDoubts(String page) throws IOException {
    assertThat(list(page, "doubts")).isEmpty();
  }

  /** Each is its cluster's name, its own, its rows, and what it was joined to. */
  @Then("the page {string} has the spellings:")
  public void spellings(String page, List<List<String>> expected) throws IOException {
    List<List<String>> found = new ArrayList<>();
    for (JsonNode cluster : list(page, "organisations")) {
      for (JsonNode member : cluster.get(3)) {
        assertThat(member.get(2).isEmpty()).as("has no reasons").isEqualTo(member.get(3).isNull());
        JsonNode side = member.get(0);
        found.add(
            List.of(
                cluster.get(0).asText(),
                side.get(NAME).asText(),
                side.get(4).asText(),
                member.get(3).asText("-")));
      }
    }
    assertThat(found).isEqualTo(expected);
  }

  @Given("on the first card of {string} I call candidate {int} {word}, and save {string}")
  public void choose(String page, int candidate, String decision, String sheet) throws IOException {
    JsonNode doubt = list(page, "doubts").get(0);
    JsonNode other = doubt.get(5).get(candidate - 1).get(0);
    deployment.write(
        sheet,
        "decision,key\n%s,%s.%s\n"
            .formatted(decision, doubt.get(4).get(KEY).asText(), other.get(KEY).asText()));
  }

  @Then("the pages {string} and {string} differ only in their commands")
  public void same(String one, String other) throws IOException {
    assertThat(withoutCommand(one)).hasSizeGreaterThan(100).isEqualTo(withoutCommand(other));
  }

  private List<JsonNode> withoutCommand(String page) throws IOException {
    return pieces(page).filter(piece -> !piece.path(0).asText().equals("saving")).toList();
  }
}
