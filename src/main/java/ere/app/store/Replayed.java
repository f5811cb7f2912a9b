package ere.app.store;

import ere.domain.cluster.Placement;
import ere.domain.mention.MentionId;
import ere.domain.mention.Values;
import org.jspecify.annotations.Nullable;

/**
 * What the resolver needs to remember of a stored mention.
 *
 * @param id null once the mention is erased
 * @param triadLengths 0 if its triad is not known
 * @param request as in {@link NewMention}
 * @param values only when its profile has to be made again
 */
@SuppressWarnings("ArrayRecordComponent") // never compared
public record Replayed(
    @Nullable MentionId id,
    int triadLengths,
    int shape,
    long digest,
    byte @Nullable [] profile,
    @Nullable Values values,
    Placement placement,
    long request) {
  public Replayed withoutContent() {
    return new Replayed(id, triadLengths, shape, digest, null, null, placement, request);
  }
}
