package ere.adapter.rdf;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import ere.adapter.redis.JsonWire;
import ere.app.queue.Message;
import ere.app.queue.Request;
import ere.domain.InvalidInputException;
import ere.domain.mention.Values;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;
import org.apache.jena.graph.Graph;
import org.apache.jena.riot.Lang;
import org.apache.jena.riot.RDFFormat;
import org.apache.jena.riot.RDFParser;
import org.apache.jena.riot.RDFWriter;

/** Documents for tests, and Jena as an independent reader and writer of each syntax. */
public final class Documents {
  public static final String PREFIXES =
      """
      @prefix org: <http://www.w3.org/ns/org#> .
      @prefix cccev: <http://data.europa.eu/m8g/> .
      @prefix epo: <http://data.europa.eu/a4g/ontology#> .
      @prefix locn: <http://www.w3.org/ns/locn#> .
      @prefix adms: <http://www.w3.org/ns/adms#> .
      @prefix skos: <http://www.w3.org/2004/02/skos/core#> .
      @prefix dct: <http://purl.org/dc/terms/> .
      @prefix : <http://example.org/> .
      """;
  public static final String XML_OPEN =
      """
      <rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#"
        xmlns:org="http://www.w3.org/ns/org#" xmlns:epo="http://data.europa.eu/a4g/ontology#"
        xmlns:x="http://example.org/">
      """;
  public static final String XML_CLOSE = "</rdf:RDF>";

  /** Layouts that differ in nesting, abbreviation and blank-node labels. */
  static final List<RDFFormat> FORMATS =
      List.of(
          RDFFormat.TURTLE_PRETTY,
          RDFFormat.TURTLE_FLAT,
          RDFFormat.NTRIPLES,
          RDFFormat.RDFXML_PLAIN,
          RDFFormat.RDFXML_PRETTY,
          RDFFormat.JSONLD_PRETTY);

  private static final JsonWire WIRE = new JsonWire(new RdfContent(RdfMapping.bundled()), true);
  private static final ObjectMapper JSON = new ObjectMapper();

  private Documents() {}

  /** The Turtle, with {@link #PREFIXES}, in the syntax of a media type. */
  public static String translate(String turtle, String contentType) {
    return write(graph(PREFIXES + turtle, Lang.TURTLE), contentType);
  }

  public static String write(Graph graph, String contentType) {
    return write(
        graph,
        FORMATS.stream()
            .filter(each -> contentType(each).equals(contentType))
            .findFirst()
            .orElseThrow());
  }

  static Graph graph(String text, Lang syntax) {
    return RDFParser.fromString(text, syntax).base(Iris.DEFAULT_BASE).checking(false).toGraph();
  }

  static String write(Graph graph, RDFFormat format) {
    return RDFWriter.source(graph).format(format).asString();
  }

  static String contentType(RDFFormat format) {
    return format.getLang().getHeaderString();
  }

  static Values read(String type, String content, String contentType) {
    // Not through ClientMessages, which would repair a broken surrogate.
    Map<String, Object> mention =
        Map.of(
            "identifiedBy", Map.of("source_id", "tests", "request_id", "1", "entity_type", type),
            "content", content,
            "content_type", contentType);
    JsonNode message =
        JSON.valueToTree(
            Map.of(
                "type",
                "EntityMentionResolutionRequest",
                "ere_request_id",
                "1",
                "entity_mention",
                mention));
    Request request;
    try {
      request = WIRE.decode(new Message(JSON.writeValueAsBytes(message)));
    } catch (JsonProcessingException e) {
      throw new UncheckedIOException(e);
    }
    if (request instanceof Request.Refused refused) {
      throw new InvalidInputException(refused.detail());
    }
    return ((Request.Valid) request).mention().values();
  }

  static Values organisation(String turtle) {
    return read("ORGANISATION", PREFIXES + turtle, "text/turtle");
  }
}
