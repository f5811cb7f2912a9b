package ere.domain.mention;

import ere.domain.encoding.Hashes;

/** The three strings by which a client knows a mention, exactly as it sent them. */
public record Triad(String sourceId, String requestId, String entityType) {
  /** The id as the client derives it: no separator, trimming or normalisation. */
  public MentionId id() {
    return MentionId.of(Hashes.sha256(sourceId + requestId + entityType));
  }
}
