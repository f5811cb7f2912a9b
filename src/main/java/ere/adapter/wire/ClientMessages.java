package ere.adapter.wire;

import ere.domain.mention.Hints;
import ere.domain.mention.Triad;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The client's side of the protocol. */
public final class ClientMessages {
  private ClientMessages() {}

  public static byte[] request(
      String requestId,
      Triad triad,
      String content,
      String contentType,
      Hints hints,
      @Nullable Instant sentAt) {
    StringBuilder json = Json.open(Json.REQUEST, requestId, sentAt);
    Json.appendTriad(json.append(",\"entity_mention\":{\"identifiedBy\":"), triad);
    Json.appendString(json.append(",\"content_type\":"), contentType);
    Json.appendString(json.append(",\"content\":"), content).append('}');
    appendIds(json.append(",\"proposed_cluster_ids\":"), hints.proposed());
    appendIds(json.append(",\"excluded_cluster_ids\":"), hints.excluded());
    return Json.close(json);
  }

  private static void appendIds(StringBuilder json, List<String> ids) {
    json.append('[');
    for (int i = 0; i < ids.size(); i++) {
      Json.appendString(i == 0 ? json : json.append(','), ids.get(i));
    }
    json.append(']');
  }

  /**
   * Reads a response.
   *
   * @throws InvalidInputException for any that ERS would discard
   */
  public static Response parse(byte[] message) {
    return ResponseReader.read(message);
  }
}
