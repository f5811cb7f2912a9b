package ere.adapter.rdf;

import ere.app.queue.ContentReader;
import ere.domain.InvalidInputException;
import ere.domain.mention.Mention;
import ere.domain.mention.Triad;
import ere.domain.mention.Values;

/** Reads mentions through an RDF mapping. Nothing in a document makes it open a file or a URL. */
public final class RdfContent implements ContentReader {
  private final RdfMapping mapping;

  public RdfContent(RdfMapping mapping) {
    this.mapping = mapping;
  }

  @Override
  public Mention read(Triad triad, String content, String contentType) {
    TypeMapping type = mapping.type(triad.entityType());
    if (content.isBlank()) {
      throw new InvalidInputException("The content is blank.");
    }
    MentionGraph graph = new MentionGraph(type);
    TurtleReader.read(content, graph);
    return new Mention(triad, type.name(), Extraction.values(graph, type), type.digest());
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
