package ere.app.store;

import ere.domain.cluster.Link;
import ere.domain.cluster.Placement;
import ere.domain.mention.MentionId;
import ere.domain.mention.Triad;
import ere.domain.mention.Values;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A mention to store.
 *
 * @param triad unknown for a mention taken over from the Python engine
 * @param model the number of the model that placed it, or -1 if none of ours did
 * @param request the digest of the request that brought it, or 0
 * @param shortlistCut whether the search for candidates ran out of budget
 */
@SuppressWarnings("ArrayRecordComponent") // never compared
public record NewMention(
    int number,
    MentionId id,
    @Nullable Triad triad,
    int shape,
    Values values,
    long digest,
    byte[] profile,
    int model,
    Placement placement,
    List<Link> links,
    boolean shortlistCut,
    long request) {}
