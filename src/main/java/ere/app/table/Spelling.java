package ere.app.table;

import ere.domain.mention.Values;

/**
 * The rows of a cluster whose values are written the same.
 *
 * @param mention the number of the first
 * @param reference by which a person finds them
 */
public record Spelling(int mention, Values values, String reference, Totals totals) {}
