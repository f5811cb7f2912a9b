package ere.adapter.redis;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import ere.adapter.rdf.RdfContent;
import ere.app.queue.Message;
import ere.app.queue.Refusal;
import ere.app.queue.Request;
import ere.app.queue.Wire;
import ere.domain.InvalidInputException;
import ere.domain.cluster.Candidate;
import ere.domain.mention.Mention;
import ere.domain.mention.Triad;
import java.time.Instant;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The worker's side of the protocol that ERS speaks. */
public final class JsonWire implements Wire {
  private final RdfContent content;
  private final boolean withAtType;

  /** {@code withAtType} repeats each response's {@code type} as {@code @type}. */
  public JsonWire(RdfContent content, boolean withAtType) {
    this.content = content;
    this.withAtType = withAtType;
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
      envelope = envelope(message.bytes());
    } catch (InvalidInputException e) {
      return refused(requestId(message), null, Refusal.MALFORMED, e);
    }
    try {
      Mention mention = mention(envelope.body());
      return new Request.Valid(envelope.id(), envelope.sentAt(), mention, envelope.hints());
    } catch (InvalidInputException e) {
      return refused(envelope.id(), envelope.sentAt(), Refusal.UNUSABLE, e);
    }
  }

  private Mention mention(Envelope.Body body) {
    List<String> fields = content.fields(body.triad());
    // Text read from a file often keeps its byte-order mark.
    String text = body.content().substring(body.content().startsWith("\uFEFF") ? 1 : 0);
    if (text.isBlank()) {
      throw new InvalidInputException("The content is blank.");
    }
    String mediaType = mediaType(body.contentType());
    return mediaType.equals("application/json")
        ? content.arrange(
            body.triad(), JsonFields.read(text, body.triad().entityType(), fields), text.length())
        : content.read(body.triad(), text, mediaType);
  }

  private static String mediaType(String contentType) {
    int parameters = contentType.indexOf(';');
    return (parameters < 0 ? contentType : contentType.substring(0, parameters))
        .strip()
        .toLowerCase(Locale.ROOT);
  }

  private static Request refused(
      String id, @Nullable Instant sentAt, Refusal refusal, InvalidInputException reason) {
    return new Request.Refused(id, sentAt, refusal, requireNonNull(reason.getMessage()));
  }

  @Override
  public String requestId(Message message) {
    String text = new String(message.bytes(), UTF_8);
    return RequestIds.of(message.oversized() ? "{" + text : text).requestId();
  }

  @Override
  public byte[] answer(String requestId, Triad triad, List<Candidate> candidates, Instant at) {
    return response(
        Json.RESOLUTION,
        requestId,
        at,
        json -> {
          JsonMessage.writeTriad(json, "entity_mention_id", triad);
          json.writeArrayFieldStart("candidates");
          for (Candidate candidate : candidates) {
            json.writeStartObject();
            json.writeStringField("cluster_id", candidate.cluster().toString());
            json.writeNumberField("confidence_score", candidate.confidence());
            json.writeNumberField("similarity_score", candidate.similarity());
            json.writeEndObject();
          }
          json.writeEndArray();
        });
  }

  @Override
  public byte[] error(String requestId, Refusal refusal, String detail, Instant at) {
    return switch (refusal) {
      case MALFORMED -> error(requestId, "ProcessingError", "Request processing error", detail, at);
      case UNUSABLE -> error(requestId, "ValueError", "Resolution error", detail, at);
      case CONFLICT, ERASED -> error(requestId, "ConflictError", "Resolution error", detail, at);
      case INTERNAL -> error(requestId, "InternalError", "Unexpected error", detail, at);
    };
  }

  private byte[] error(String requestId, String type, String title, String detail, Instant at) {
    return response(
        Json.ERROR,
        requestId,
        at,
        json -> {
          json.writeStringField("error_type", type);
          json.writeStringField("error_title", title);
          JsonMessage.writeText(json, "error_detail", detail);
          json.writeNullField("error_trace");
        });
  }

  private byte[] response(String type, String requestId, Instant at, JsonMessage.Body body) {
    return JsonMessage.of(
        type,
        requestId,
        at,
        json -> {
          body.writeTo(json);
          if (withAtType) {
            json.writeStringField("@type", type);
          }
        });
  }

  private static Envelope envelope(byte[] message) {
    try {
      return PlainEnvelope.read(message);
    } catch (NotPlainException e) {
      return EnvelopeReader.read(message);
    }
  }
}
