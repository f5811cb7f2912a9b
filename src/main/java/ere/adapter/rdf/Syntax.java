package ere.adapter.rdf;

import java.util.Locale;

/** What a request's {@code content_type} selects. */
enum Syntax {
  TURTLE,
  N_TRIPLES,
  RDF_XML,
  JSON_LD,
  JSON_FIELDS;

  /** An unknown type is tried as Turtle, since the Python engine reads every type that way. */
  static Syntax of(String contentType) {
    int parameters = contentType.indexOf(';');
    String mediaType = parameters < 0 ? contentType : contentType.substring(0, parameters);
    return switch (mediaType.strip().toLowerCase(Locale.ROOT)) {
      case "application/n-triples" -> N_TRIPLES;
      case "application/rdf+xml", "application/xml", "text/xml" -> RDF_XML;
      case "application/ld+json" -> JSON_LD;
      case "application/json" -> JSON_FIELDS;
      default -> TURTLE;
    };
  }
}
