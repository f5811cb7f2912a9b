package ere.adapter.rdf;

import ere.app.queue.ContentReader;
import ere.domain.InvalidInputException;
import ere.domain.mention.Mention;
import ere.domain.mention.Triad;
import ere.domain.mention.Values;

/** Reads mentions through an RDF mapping. Nothing in a document makes it open a file or a URL. */
public final class RdfContent implements ContentReader {
  private final RdfMapping mapping;
  private final TurtleHeaders headers = new TurtleHeaders();

  public RdfContent(RdfMapping mapping) {
    this.mapping = mapping;
  }

  @Override
  public Mention read(Triad triad, String content, String contentType) {
    TypeMapping type = mapping.type(triad.entityType());
    // Text read from a file often keeps its byte-order mark.
    String text = content.startsWith("\uFEFF") ? content.substring(1) : content;
    if (text.isBlank()) {
      throw new InvalidInputException("The content is blank.");
    }
    return new Mention(
        triad, type.name(), values(text, Syntax.of(contentType), type), type.digest());
  }

  private Values values(String content, Syntax syntax, TypeMapping type) {
    MentionGraph graph = new MentionGraph(type);
    switch (syntax) {
      case TURTLE -> TurtleReader.read(content, headers.of(content), "Turtle", graph);
      case N_TRIPLES -> TurtleReader.read(content, TurtleHeaders.Header.NONE, "N-Triples", graph);
      case RDF_XML -> RdfXmlReader.read(content, graph);
      case JSON_LD -> JsonLdReader.read(content, graph);
      case JSON_FIELDS -> {
        return JsonFields.read(content, type);
      }
    }
    return Extraction.values(graph, type);
  }

  @Override
  public void warmUp() {
    String type = mapping.typeNames().get(0);
    Values.Builder values = Values.builder();
    mapping.fields(type).forEach(field -> values.put(field, "Émile"));
    String turtle = new TurtleWriter(mapping).write(type, values.build());
    read(new Triad("", "", type), turtle, TurtleWriter.CONTENT_TYPE);
  }
}
