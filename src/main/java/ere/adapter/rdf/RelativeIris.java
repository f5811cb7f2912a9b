package ere.adapter.rdf;

import org.apache.jena.rfc3986.IRI3986;
import org.apache.jena.rfc3986.IRIParseException;

/** Resolves IRIs against a document's base. */
final class RelativeIris {
  private static final int LONGEST_RESOLVED = 1_000;

  private RelativeIris() {}

  static String resolve(String base, String iri, Limit.Allowance expanded) {
    if (Iris.isAbsolute(iri)) {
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
