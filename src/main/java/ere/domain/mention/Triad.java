package ere.domain.mention;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;

/** The three strings by which a client knows a mention, exactly as it sent them. */
public record Triad(String sourceId, String requestId, String entityType) {
  /** The id as the client derives it: no separator, trimming or normalisation. */
  public MentionId id() {
    try {
      byte[] joined = (sourceId + requestId + entityType).getBytes(UTF_8);
      return MentionId.of(MessageDigest.getInstance("SHA-256").digest(joined));
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException("every JVM has SHA-256", e);
    }
  }
}
