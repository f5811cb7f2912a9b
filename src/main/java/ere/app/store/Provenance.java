package ere.app.store;

import ere.domain.cluster.Decision;
import ere.domain.cluster.Link;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How a mention came to be where it is.
 *
 * @param model the number of the model that placed it at first, or -1 if none of ours did
 * @param joinedBy its best link, if it joined a cluster when it came
 * @param decisions the oldest first
 */
public record Provenance(
    int model, boolean joined, @Nullable Link joinedBy, List<Decision> decisions) {}
