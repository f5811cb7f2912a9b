package ere.adapter.rdf;

import static ere.adapter.rdf.NotPlainException.require;

import ere.adapter.rdf.PlainXml.Attribute;
import ere.adapter.rdf.PlainXml.Element;

/**
 * Reads RDF/XML as programs write it, flat or nested and with absolute IRIs, in a fifth of the time
 * of {@link RdfXmlReader}. Rarer forms, such as lists, a base or properties as attributes, throw
 * {@link NotPlainException}.
 */
final class PlainRdfXml {
  private final PlainXml xml;
  private final Triples triples;

  private PlainRdfXml(String content, Triples triples) {
    this.xml = new PlainXml(content);
    this.triples = triples;
  }

  static void read(String content, Triples triples) {
    new PlainRdfXml(content, triples).document();
  }

  private void document() {
    Element root = xml.open();
    require(isRdf(root, "RDF") && root.attribute() == null);
    while (xml.hasChild(root)) {
      node();
    }
    xml.close(root);
  }

  private Term node() {
    Element element = xml.open();
    Attribute attribute = element.attribute();
    Term node = attribute == null ? triples.newBlankNode() : named(attribute, "about");
    if (!isRdf(element, "Description")) {
      triples.add(node, Iris.RDF_TYPE, Term.iri(iri(element)));
    }
    properties(element, node);
    xml.close(element);
    return node;
  }

  private void properties(Element parent, Term subject) {
    while (xml.hasChild(parent)) {
      Element property = xml.open();
      String predicate = isRdf(property, "type") ? Iris.RDF_TYPE : iri(property);
      triples.add(subject, predicate, object(property));
      xml.close(property);
    }
  }

  private Term object(Element property) {
    Attribute attribute = property.attribute();
    if (attribute == null) {
      return xml.hasChild(property) ? node() : Term.literal(xml.text(property));
    }
    if (isRdf(attribute, "datatype")) {
      require(Iris.isAbsolute(attribute.value()));
      return Term.literal(xml.text(property));
    }
    if (isRdf(attribute, "parseType")) {
      require(attribute.value().equals("Resource"));
      Term node = triples.newBlankNode();
      properties(property, node);
      return node;
    }
    return named(attribute, "resource");
  }

  private static Term named(Attribute attribute, String nameOfIri) {
    if (isRdf(attribute, nameOfIri)) {
      require(Iris.isAbsolute(attribute.value()));
      return Term.iri(attribute.value());
    }
    require(isRdf(attribute, "nodeID") && PlainXml.isName(attribute.value()));
    return Term.blank(attribute.value());
  }

  /** Many of RDF's own names have rules of their own. */
  private static String iri(Element element) {
    require(!element.namespace().equals(Iris.RDF));
    return element.namespace().concat(element.name());
  }

  private static boolean isRdf(Element element, String name) {
    return element.name().equals(name) && element.namespace().equals(Iris.RDF);
  }

  private static boolean isRdf(Attribute attribute, String name) {
    return attribute.name().equals(name) && attribute.namespace().equals(Iris.RDF);
  }
}
