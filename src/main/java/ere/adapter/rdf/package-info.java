/**
 * Reads a mention's values from RDF, along the paths of {@code rdf_mapping.yaml}, and writes them
 * back as Turtle.
 *
 * <p>{@link RdfContent} is the way in. A reader for each syntax gives triples, {@code MentionGraph}
 * keeps those that the mapping uses, {@code EntityChoice} finds the node that the document is
 * about, and {@code Extraction} follows the paths from it. {@code Limit} lists the bounds on a
 * document. Nothing is fetched, and no error quotes the content.
 */
@NullMarked
package ere.adapter.rdf;

import org.jspecify.annotations.NullMarked;
