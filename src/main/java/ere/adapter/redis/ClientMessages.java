package ere.adapter.redis;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import ere.domain.InvalidInputException;
import ere.domain.cluster.Candidate;
import ere.domain.mention.Hints;
import ere.domain.mention.MentionId;
import ere.domain.mention.Triad;
import ere.domain.mention.Values;
import java.io.IOException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.NoSuchElementException;
import org.jspecify.annotations.Nullable;

/** The client's side of the protocol. */
public final class ClientMessages {
  /** Apart, so that the worker, which warms up on a request, does not load the mapper. */
  private static final class Trees {
    static final ObjectMapper MAPPER = new ObjectMapper();
  }

  private ClientMessages() {}

  public static byte[] request(
      String requestId,
      Triad triad,
      String content,
      String contentType,
      Hints hints,
      @Nullable Instant sentAt) {
    return JsonMessage.of(
        Json.REQUEST,
        requestId,
        sentAt,
        json -> {
          json.writeObjectFieldStart("entity_mention");
          JsonMessage.writeTriad(json, "identifiedBy", triad);
          JsonMessage.writeText(json, "content_type", contentType);
          JsonMessage.writeText(json, "content", content);
          json.writeEndObject();
          writeIds(json, "proposed_cluster_ids", hints.proposed());
          writeIds(json, "excluded_cluster_ids", hints.excluded());
        });
  }

  /** Some fields' values as a JSON object. */
  static String content(Values values, List<String> fields) {
    Map<String, List<@Nullable String>> known = values.asRaw();
    known.keySet().retainAll(fields);
    return Trees.MAPPER.valueToTree(known).toString();
  }

  private static void writeIds(JsonGenerator json, String key, List<String> ids)
      throws IOException {
    json.writeFieldName(key);
    json.writeArray(ids.toArray(String[]::new), 0, ids.size());
  }

  /** What a sender needs of a response: the candidates, or else an error's type and detail. */
  public record Answer(
      String requestId,
      @Nullable MentionId mention,
      List<Candidate> candidates,
      @Nullable String error) {}

  /** Throws {@link InvalidInputException} for a message that is no response. */
  public static Answer answer(byte[] message) {
    try {
      JsonNode root = Trees.MAPPER.readTree(message);
      List<Candidate> candidates = new ArrayList<>();
      for (JsonNode candidate : root.path("candidates")) {
        candidates.add(
            new Candidate(
                MentionId.parse(candidate.required("cluster_id").asText()).orElseThrow(),
                candidate.required("confidence_score").doubleValue(),
                candidate.required("similarity_score").doubleValue()));
      }
      String error =
          candidates.isEmpty()
              ? root.required("error_type").asText()
                  + ": "
                  + root.path("error_detail").asText("no detail")
              : null;
      JsonNode triad = root.path("entity_mention_id");
      MentionId mention =
          error != null
              ? null
              : new Triad(
                      triad.path("source_id").asText(),
                      triad.path("request_id").asText(),
                      triad.path("entity_type").asText())
                  .id();
      return new Answer(root.required("ere_request_id").asText(), mention, candidates, error);
    } catch (IOException | IllegalArgumentException | NoSuchElementException e) {
      throw new InvalidInputException("A response breaks the protocol.");
    }
  }
}
