package ere.adapter.rdf;

/** IRIs as names: they are compared, and never dereferenced. */
final class Iris {
  /** The base of a document that declares none, so that no result depends on where we run. */
  static final String DEFAULT_BASE = "http://mention.invalid/";

  static final String RDF = "http://www.w3.org/1999/02/22-rdf-syntax-ns#";
  static final String RDF_TYPE = RDF + "type";

  private Iris() {}

  /** Whether the text starts with a scheme. */
  static boolean isAbsolute(String iri) {
    for (int i = 0; i < iri.length(); i++) {
      char c = iri.charAt(i);
      if (c == ':') {
        return i > 0;
      }
      boolean letter = (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
      if (!letter && (i == 0 || "0123456789+-.".indexOf(c) < 0)) {
        return false;
      }
    }
    return false;
  }

  /** Whether the text can stand between angle brackets in Turtle. */
  static boolean isWritable(String iri) {
    return iri.chars().noneMatch(c -> c <= ' ' || "<>\"{}|^`\\".indexOf(c) >= 0);
  }
}
