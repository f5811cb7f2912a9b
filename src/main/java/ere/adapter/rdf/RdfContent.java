package ere.adapter.rdf;

import ere.adapter.rdf.TurtleHeaders.Header;
import ere.app.queue.ContentReader;
import ere.domain.InvalidInputException;
import ere.domain.mention.Mention;
import ere.domain.mention.Triad;
import ere.domain.mention.Values;
import java.util.function.Consumer;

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
    return switch (syntax) {
      case TURTLE ->
          extract(
              type, triples -> TurtleReader.read(content, headers.of(content), "Turtle", triples));
      case N_TRIPLES ->
          extract(type, triples -> TurtleReader.read(content, Header.NONE, "N-Triples", triples));
      case RDF_XML -> extract(type, triples -> RdfXmlReader.read(content, triples));
      case JSON_LD -> extract(type, triples -> JsonLdReader.read(content, triples));
      case JSON_FIELDS -> JsonFields.read(content, type);
    };
  }

  private static Values extract(TypeMapping type, Consumer<Triples> document) {
    MentionGraph graph = new MentionGraph(type);
    document.accept(graph);
    Term entity = EntityChoice.among(graph.instances(), type.rdfClass(), document);
    return Extraction.values(graph, entity, type);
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
