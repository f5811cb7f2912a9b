package ere.adapter.wire;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.io.NumberOutput;
import ere.app.queue.ContentReader;
import ere.app.queue.Message;
import ere.app.queue.Refusal;
import ere.app.queue.Request;
import ere.app.queue.Wire;
import ere.domain.InvalidInputException;
import ere.domain.cluster.Candidate;
import ere.domain.mention.Hints;
import ere.domain.mention.Mention;
import ere.domain.mention.Triad;
import ere.domain.text.Unicode;
import java.io.IOException;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The worker's side of the protocol that ERS speaks. */
public final class JsonWire implements Wire {
  private static final String UNKNOWN_ID = "unknown";

  private final ContentReader content;
  private final boolean withAtType;

  /** {@code withAtType} repeats each response's {@code type} as {@code @type}. */
  public JsonWire(ContentReader content, boolean withAtType) {
    this.content = content;
    this.withAtType = withAtType;
  }

  /** Loads the classes that the first request would otherwise wait for. */
  public void warmUp() {
    content.warmUp();
    Triad triad = new Triad("warm", "up", "");
    Envelope request =
        EnvelopeReader.read(ClientMessages.request("", triad, "", "", Hints.NONE, Instant.EPOCH));
    answer(request.id(), triad, List.of(new Candidate(triad.id(), 0.5, 0.5)), Instant.EPOCH);
  }

  @Override
  public Request decode(Message message) {
    Envelope envelope;
    try {
      if (message.oversized()) {
        throw new InvalidInputException(
            "The message has %d bytes; the limit is %d."
                .formatted(message.size(), Message.MAX_BYTES));
      }
      envelope = EnvelopeReader.read(message.bytes());
    } catch (InvalidInputException e) {
      return refused(requestId(message), null, Refusal.MALFORMED, e);
    }
    try {
      Envelope.Body body = envelope.body();
      Mention mention = content.read(body.triad(), body.content(), body.contentType());
      return new Request.Valid(envelope.id(), envelope.sentAt(), mention, envelope.hints());
    } catch (InvalidInputException e) {
      return refused(envelope.id(), envelope.sentAt(), Refusal.UNUSABLE, e);
    }
  }

  private static Request refused(
      String id, @Nullable Instant sentAt, Refusal refusal, InvalidInputException reason) {
    return new Request.Refused(id, sentAt, refusal, requireNonNull(reason.getMessage()));
  }

  @Override
  public String requestId(Message message) {
    // Bad bytes are replaced here, so that those in the content do not hide the id.
    String text = new String(message.bytes(), UTF_8);
    try (JsonParser parser = Json.FACTORY.createParser(message.oversized() ? "{" + text : text)) {
      parser.nextToken();
      while (parser.nextToken() == JsonToken.FIELD_NAME) {
        boolean isId = parser.currentName().equals("ere_request_id");
        if (parser.nextToken() == JsonToken.VALUE_STRING && isId) {
          return parser.getTextLength() > EnvelopeReader.MAX_ID_LENGTH
              ? UNKNOWN_ID
              : Unicode.wellFormed(parser.getText());
        }
        parser.skipChildren();
      }
      return UNKNOWN_ID;
    } catch (IOException e) {
      return UNKNOWN_ID;
    }
  }

  @Override
  public byte[] answer(String requestId, Triad triad, List<Candidate> candidates, Instant at) {
    StringBuilder json = Json.open(Json.RESOLUTION, requestId, at);
    Json.appendTriad(json.append(",\"entity_mention_id\":"), triad).append(",\"candidates\":[");
    String separator = "";
    for (Candidate candidate : candidates) {
      json.append(separator).append("{\"cluster_id\":\"").append(candidate.cluster());
      json.append("\",\"confidence_score\":").append(score(candidate.confidence()));
      json.append(",\"similarity_score\":").append(score(candidate.similarity())).append('}');
      separator = ",";
    }
    return close(json.append(']'), Json.RESOLUTION);
  }

  /** The shortest digits that read back exactly, the same on every Java version. */
  private static String score(double score) {
    return NumberOutput.toString(score, true);
  }

  @Override
  public byte[] error(String requestId, Refusal refusal, String detail, Instant at) {
    StringBuilder json = Json.open(Json.ERROR, requestId, at);
    switch (refusal) {
      case MALFORMED -> kind(json, "ProcessingError", "Request processing error");
      case UNUSABLE -> kind(json, "ValueError", "Resolution error");
      case CONFLICT, ERASED -> kind(json, "ConflictError", "Resolution error");
      case INTERNAL -> kind(json, "InternalError", "Unexpected error");
    }
    Json.appendString(json.append(",\"error_detail\":"), detail);
    return close(json.append(",\"error_trace\":null"), Json.ERROR);
  }

  private static void kind(StringBuilder json, String type, String title) {
    Json.appendString(json.append(",\"error_type\":"), type);
    Json.appendString(json.append(",\"error_title\":"), title);
  }

  private byte[] close(StringBuilder json, String type) {
    return Json.close(withAtType ? json.append(",\"@type\":\"").append(type).append('"') : json);
  }
}
