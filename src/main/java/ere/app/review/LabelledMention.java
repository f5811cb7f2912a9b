package ere.app.review;

import ere.domain.mention.Values;

/**
 * A row whose true entity may be known.
 *
 * @param line where it stands in its file
 * @param entity blank if unknown: the row is then resolved, and left out of every figure
 */
public record LabelledMention(long line, String entity, Values values) {}
