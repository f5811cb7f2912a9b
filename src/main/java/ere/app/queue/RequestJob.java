package ere.app.queue;

import static java.util.Objects.requireNonNull;

import ere.app.resolve.Outcome;
import ere.app.resolve.Resolver;
import ere.app.resolve.Submission;
import ere.domain.mention.MentionId;
import ere.domain.mention.Triad;
import ere.domain.text.Hashes;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One request on its way through a bite. Durations are in nanoseconds. */
public final class RequestJob {
  private static final String CONFLICT = "This mention is already stored with other values.";
  private static final String COLLISION =
      "This mention is not stored: " + Outcome.COLLIDES + ". Give it another request_id.";
  private static final String ERASED =
      "This mention was erased after the request was made. Send a new request to store it again.";
  private static final String INTERNAL =
      "The request could not be processed. It is kept as a dead letter.";

  private final Message message;
  private String requestId = "unknown";
  private @Nullable Instant sentAt;
  private @Nullable Triad triad;
  private @Nullable MentionId mentionId;
  private boolean hinted;
  private long digest;
  private @Nullable Submission submission;
  private @Nullable Throwable decodeFailure;
  private @Nullable Outcome outcome;
  private @Nullable Refusal refusal;
  private String detail = "";

  /** How many decisions had been made before it was decided, and how many after. */
  int before;

  int decisions;

  long parseNanos;
  long decideNanos;
  long persistNanos;
  long respondNanos;
  long totalNanos;

  RequestJob(Message message) {
    this.message = message;
  }

  /** Runs on any thread. A bug is kept for the deciding thread to meet in its turn. */
  void decode(Wire wire, Resolver resolver) {
    outcome = null;
    try {
      Request request = wire.decode(message);
      requestId = request.id();
      sentAt = request.sentAt();
      if (request instanceof Request.Valid valid) {
        triad = valid.mention().triad();
        submission = resolver.prepare(valid.mention(), valid.hints());
        mentionId = submission.id();
        hinted = !valid.hints().isEmpty();
        digest = digest(valid, submission.id());
      } else if (request instanceof Request.Refused refused) {
        refusal = refused.refusal();
        detail = refused.detail();
      }
    } catch (RuntimeException | StackOverflowError bug) {
      requestId = wire.requestId(message);
      decodeFailure = bug;
    }
  }

  /** Of all that makes a request this one, except the content, which a repeat cannot change. */
  private static long digest(Request.Valid request, MentionId mention) {
    Instant at = request.sentAt();
    long digest = Hashes.combine(Hashes.of(request.id()), mention.first());
    digest =
        at == null
            ? digest
            : Hashes.combine(Hashes.combine(digest, at.getEpochSecond()), at.getNano());
    for (List<String> ids : List.of(request.hints().proposed(), request.hints().excluded())) {
      digest = Hashes.combine(digest, ids.size());
      for (String id : ids) {
        digest = Hashes.combine(digest, Hashes.of(id));
      }
    }
    // 0 stands for no request.
    return digest | 1;
  }

  long digest() {
    return digest;
  }

  @Nullable Throwable decodeFailure() {
    return decodeFailure;
  }

  boolean hasHints() {
    return hinted;
  }

  /** Healing bounds its own moves, and a client that sends a file needs them for its result. */
  boolean tellsItsMoves() {
    return !hinted || decisions - before <= Outbox.FEW;
  }

  /** Lets go of the decoded form, whose many small objects the collector would have to copy. */
  void decided(Outcome decided) {
    submission = null;
    outcome = decided;
  }

  /** Gives up on the request, which may not have been decoded. */
  void fail(Wire wire) {
    requestId = wire.requestId(message);
    outcome = null;
    refusal = Refusal.INTERNAL;
    detail = INTERNAL;
  }

  byte[] response(Wire wire, ResponseStamps stamps) {
    Refusal refused = refusal();
    if (refused != null) {
      return wire.error(
          requestId,
          refused,
          switch (refused) {
            case CONFLICT ->
                requireNonNull(outcome).guard() == Outcome.Guard.COLLISION ? COLLISION : CONFLICT;
            case ERASED -> ERASED;
            default -> detail;
          },
          stamps.forError());
    }
    Triad known = requireNonNull(triad);
    return wire.answer(
        requestId, known, requireNonNull(outcome).candidates(), stamps.forMention(known));
  }

  public String requestId() {
    return requestId;
  }

  public int payloadBytes() {
    return message.size();
  }

  public @Nullable Instant sentAt() {
    return sentAt;
  }

  /** Null if it could not be decoded. */
  public @Nullable MentionId mentionId() {
    return mentionId;
  }

  @Nullable Submission submission() {
    return submission;
  }

  public @Nullable Outcome outcome() {
    return outcome;
  }

  /** Why it got an error response, if it did. */
  public @Nullable Refusal refusal() {
    return outcome == null
        ? refusal
        : switch (outcome.guard()) {
          case CONFLICT, COLLISION -> Refusal.CONFLICT;
          case ERASED -> Refusal.ERASED;
          case NEW, IDEMPOTENT, UPDATED -> null;
        };
  }

  public long parseNanos() {
    return parseNanos;
  }

  /** Guard, scoring and clustering together. */
  public long decideNanos() {
    return decideNanos;
  }

  /** Of the commit that it shared. */
  public long persistNanos() {
    return persistNanos;
  }

  /** Of the push that it shared. */
  public long respondNanos() {
    return respondNanos;
  }

  /** From its claim to its response. */
  public long totalNanos() {
    return totalNanos;
  }
}
