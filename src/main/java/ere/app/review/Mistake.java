package ere.app.review;

import ere.domain.cluster.Link;
import ere.domain.match.Reason;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A row that joined another entity, or failed to join its own.
 *
 * @param row its number, from 0
 * @param earlier the row that it joined, or should have joined
 * @param pairs the pairs of rows that this makes wrong
 * @param link between the two; null if none was kept
 * @param reasons of the link
 * @param compared whether blocking let it be scored against its own entity
 */
public record Mistake(
    int row,
    int earlier,
    long pairs,
    @Nullable Link link,
    List<Reason> reasons,
    boolean compared) {}
