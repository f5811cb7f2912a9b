package ere.domain.match;

/**
 * The bounds on one search of the index.
 *
 * @param postings index entries looked at
 * @param candidates the most of those that are scored
 * @param minOverlap past the best few, an entry is scored only if this share of the words of the
 *     shorter profile is in the other
 */
public record ShortlistBudget(int postings, int candidates, double minOverlap) {}
