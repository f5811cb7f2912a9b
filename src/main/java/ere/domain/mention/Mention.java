package ere.domain.mention;

/**
 * One sighting of an entity.
 *
 * @param type the configured name of its entity type, which the triad may give as a class IRI
 * @param extractor names what produced the values, such as a digest of the RDF mapping. A mention
 *     sent again through the same extractor must give equal values; through another, it may give
 *     more.
 */
public record Mention(Triad triad, String type, Values values, String extractor) {
  /** The extractor of values given by field, so that a later, richer RDF request is a repeat. */
  public static final String COLUMNS = "columns";
}
