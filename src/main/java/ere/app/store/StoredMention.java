package ere.app.store;

import ere.domain.mention.MentionId;
import ere.domain.mention.Values;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A mention with its present placement. One that was taken over may have no triad yet.
 *
 * @param lists for each field with several values, those as a JSON array
 */
public record StoredMention(
    MentionId id,
    String entityType,
    @Nullable String sourceId,
    @Nullable String requestId,
    MentionId cluster,
    double confidence,
    Values values,
    Map<String, String> lists) {}
