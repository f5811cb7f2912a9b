package ere.app.store;

import ere.domain.mention.MentionId;
import ere.domain.text.Hashes;
import java.time.Instant;
import java.time.temporal.ChronoUnit;

/**
 * What is left of an erasure: enough to know the mention if a request names it, and nothing from
 * which its id or values could be read back.
 *
 * @param key a hash of the mention's id
 */
public record Tombstone(long key, Instant erasedAt) {
  public static Tombstone of(MentionId id, Instant erasedAt) {
    return new Tombstone(keyOf(id), erasedAt.truncatedTo(ChronoUnit.MICROS));
  }

  public static long keyOf(MentionId id) {
    return Hashes.combine(id.first(), id.second());
  }
}
