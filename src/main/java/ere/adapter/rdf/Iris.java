package ere.adapter.rdf;

import org.apache.jena.rfc3986.IRI3986;
import org.apache.jena.rfc3986.IRIParseException;
import org.apache.jena.vocabulary.RDF;

/** IRIs as names: they are compared, and never dereferenced. */
final class Iris {
  /** The base of a document that declares none, so that no result depends on where we run. */
  static final String DEFAULT_BASE = "http://mention.invalid/";

  static final String RDF = "http://www.w3.org/1999/02/22-rdf-syntax-ns#";
  static final String RDF_TYPE = RDF + "type";

  private static final int LONGEST_RESOLVED = 1_000;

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

  static String resolve(String base, String iri, Limit.Allowance expanded) {
    if (isAbsolute(iri)) {
      expanded.spend(iri.length());
      return iri;
    }
    expanded.spend((long) base.length() + iri.length());
    if (Math.max(base.length(), iri.length()) > LONGEST_RESOLVED) {
      return base + iri; // Removing its dot segments would take memory for each of them.
    }
    try {
      return IRI3986.createSyntax(base).resolve(IRI3986.createSyntax(iri)).str();
    } catch (IRIParseException e) {
      // An ill-formed IRI, such as a web address with a space, still tells its node from others.
      return base + iri;
    }
  }
}
