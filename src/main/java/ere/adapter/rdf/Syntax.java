package ere.adapter.rdf;

import ere.adapter.rdf.TurtleHeaders.Header;

/** The syntaxes of RDF, and their readers. */
enum Syntax {
  TURTLE,
  N_TRIPLES,
  RDF_XML,
  JSON_LD;

  /**
   * An unknown media type is tried as Turtle, since the Python engine reads every type that way.
   */
  static Syntax of(String mediaType) {
    return switch (mediaType) {
      case "application/n-triples" -> N_TRIPLES;
      case "application/rdf+xml", "application/xml", "text/xml" -> RDF_XML;
      case "application/ld+json" -> JSON_LD;
      default -> TURTLE;
    };
  }

  void read(String content, Triples triples) {
    switch (this) {
      case TURTLE -> TurtleReader.read(content, TurtleHeaders.of(content), "Turtle", triples);
      case N_TRIPLES -> TurtleReader.read(content, Header.NONE, "N-Triples", triples);
      case RDF_XML -> RdfXmlReader.read(content, triples);
      case JSON_LD -> JsonLdReader.read(content, triples);
    }
  }
}
