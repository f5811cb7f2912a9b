package ere.domain.mention;

import ere.domain.text.Hashes;

/** The three strings by which a client knows a mention, exactly as it sent them. */
public record Triad(String sourceId, String requestId, String entityType) {
  /** The id as the client derives it: no separator, trimming or normalisation. */
  public MentionId id() {
    return MentionId.of(Hashes.sha256(sourceId + requestId + entityType));
  }

  /** Tells apart the triads that have one id, which differ only in where they are cut. Never 0. */
  public int lengths() {
    return lengths(codePoints(sourceId), codePoints(requestId), codePoints(entityType));
  }

  /**
   * Of lengths in code points. They count up to 1,000, which is what a stored row holds of each.
   */
  public static int lengths(int source, int request, int type) {
    return 1 << 30
        | Math.min(source, 1_000) << 20
        | Math.min(request, 1_000) << 10
        | Math.min(type, 1_000);
  }

  private static int codePoints(String text) {
    return text.codePointCount(0, text.length());
  }
}
