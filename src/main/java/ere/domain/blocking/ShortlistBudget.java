package ere.domain.blocking;

/**
 * The bounds on one search of the index.
 *
 * @param postings index entries looked at
 * @param candidates the best of those, which are scored
 */
public record ShortlistBudget(int postings, int candidates) {}
