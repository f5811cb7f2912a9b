package ere.testing;

import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import ere.domain.InvalidInputException;
import ere.domain.cluster.Candidate;
import ere.domain.mention.MentionId;
import ere.domain.mention.Triad;
import java.io.IOException;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.format.DateTimeParseException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Reads a response as strictly as ERS does. */
public final class StrictResponses {
  private static final ObjectMapper MAPPER =
      new ObjectMapper().enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS);
  private static final Set<String> RESOLUTION_KEYS =
      Set.of("type", "@type", "ere_request_id", "timestamp", "entity_mention_id", "candidates");
  private static final Set<String> ERROR_KEYS =
      Set.of(
          "type",
          "@type",
          "ere_request_id",
          "timestamp",
          "error_type",
          "error_title",
          "error_detail",
          "error_trace");
  private static final Set<String> TRIAD_KEYS = Set.of("source_id", "request_id", "entity_type");
  private static final Set<String> CANDIDATE_KEYS =
      Set.of("cluster_id", "confidence_score", "similarity_score");

  private StrictResponses() {}

  public static Response read(byte[] message) {
    JsonNode root;
    try {
      root = MAPPER.readTree(message);
    } catch (IOException e) {
      throw discarded("it is not JSON");
    }
    String id = text(root, "ere_request_id");
    Instant at;
    try {
      at = OffsetDateTime.parse(text(root, "timestamp").replace(' ', 'T')).toInstant();
    } catch (DateTimeParseException e) {
      throw discarded("its timestamp is not ISO 8601 with a zone");
    }
    return switch (text(root, "type")) {
      case "EntityMentionResolutionResponse" -> {
        allow(root, RESOLUTION_KEYS);
        yield new Response(
            id,
            at,
            triad(root.path("entity_mention_id")),
            candidates(root.path("candidates")),
            null,
            null);
      }
      case "EREErrorResponse" -> {
        allow(root, ERROR_KEYS);
        yield new Response(
            id,
            at,
            null,
            List.of(),
            text(root, "error_type"),
            root.path("error_detail").textValue());
      }
      default -> throw discarded("its type is unknown");
    };
  }

  private static Triad triad(JsonNode node) {
    allow(node, TRIAD_KEYS);
    return new Triad(text(node, "source_id"), text(node, "request_id"), text(node, "entity_type"));
  }

  private static List<Candidate> candidates(JsonNode array) {
    if (!array.isArray() || array.isEmpty()) {
      throw discarded("it has no candidates");
    }
    List<Candidate> candidates = new ArrayList<>();
    for (JsonNode node : array) {
      allow(node, CANDIDATE_KEYS);
      MentionId cluster =
          MentionId.parse(text(node, "cluster_id"))
              .orElseThrow(() -> discarded("a cluster_id is not a SHA-256 digest"));
      candidates.add(
          new Candidate(cluster, score(node, "confidence_score"), score(node, "similarity_score")));
    }
    return List.copyOf(candidates);
  }

  private static double score(JsonNode candidate, String key) {
    JsonNode score = candidate.path(key);
    if (!score.isNumber() || score.doubleValue() < 0 || score.doubleValue() > 1) {
      throw discarded(key + " is not a number from 0 to 1");
    }
    return score.doubleValue();
  }

  private static String text(JsonNode object, String key) {
    if (!object.path(key).isTextual()) {
      throw discarded(key + " is missing or not a string");
    }
    return object.path(key).textValue();
  }

  private static void allow(JsonNode object, Set<String> keys) {
    for (Map.Entry<String, JsonNode> property : object.properties()) {
      if (!keys.contains(property.getKey())) {
        throw discarded("it has the unknown key " + property.getKey());
      }
    }
  }

  private static InvalidInputException discarded(String reason) {
    return new InvalidInputException("The response breaks the protocol: " + reason + ".");
  }
}
