package ere.adapter.rdf;

import ere.domain.InvalidInputException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import javax.xml.XMLConstants;
import org.eclipse.rdf4j.model.IRI;
import org.eclipse.rdf4j.model.Literal;
import org.eclipse.rdf4j.model.Resource;
import org.eclipse.rdf4j.model.Statement;
import org.eclipse.rdf4j.model.Value;
import org.eclipse.rdf4j.rio.helpers.AbstractRDFHandler;
import org.eclipse.rdf4j.rio.rdfxml.RDFXMLParser;
import org.jspecify.annotations.Nullable;
import org.xml.sax.Attributes;
import org.xml.sax.ContentHandler;
import org.xml.sax.Locator;
import org.xml.sax.SAXException;
import org.xml.sax.helpers.AttributesImpl;
import org.xml.sax.helpers.DefaultHandler;
import org.xml.sax.helpers.LocatorImpl;

/**
 * Reads RDF/XML with RDF4J's grammar, which unlike Jena's takes the events of our own {@link
 * GuardedXml}.
 *
 * <p>RDF4J takes quadratic time over XML literals, text that comes in pieces and ill-formed bases.
 * So it gets an XML literal as plain text without markup, each text whole, and a number for a base.
 */
final class RdfXmlReader extends DefaultHandler {
  private static final SyntaxErrors ERRORS = new SyntaxErrors("RDF/XML");
  private static final String BASE_NUMBER = "base:";

  private final ContentHandler grammar;
  private final Limit.Allowance expanded;
  private final List<String> bases = new ArrayList<>(List.of(Iris.DEFAULT_BASE));
  private final Deque<String> openBases = new ArrayDeque<>(bases);
  private final StringBuilder text = new StringBuilder();
  private Locator locator = new LocatorImpl();
  private int depthInLiteral;
  private boolean mayHoldText;
  private boolean hasEmptyAttribute;

  /** RDF4J takes an element of nothing but spaces for an empty one. These are its spaces. */
  private String spaces = "";

  private RdfXmlReader(String content, Triples triples) {
    expanded = Limit.EXPANDED_TEXT.allowance(content.length());
    grammar = new Grammar(triples).getSAXResult(BASE_NUMBER + 0).getHandler();
  }

  static void read(String content, Triples triples) {
    RdfXmlReader reader = new RdfXmlReader(content, triples);
    try {
      GuardedXml.parse(content, reader, ERRORS);
    } catch (InvalidInputException e) {
      throw e;
    } catch (SAXException | RuntimeException e) {
      // RDF4J meets some misplaced elements with a failed cast.
      throw reader.invalid();
    }
  }

  @Override
  public void setDocumentLocator(Locator locator) {
    this.locator = locator;
  }

  @Override
  public void startElement(String uri, String local, String name, Attributes attributes)
      throws SAXException {
    if (depthInLiteral > 0) {
      depthInLiteral++;
      return;
    }
    skipSpaces();
    mayHoldText = !"Collection".equals(attributes.getValue(Iris.RDF, "parseType"));
    hasEmptyAttribute = false;
    String base = openBases.element();
    AttributesImpl passed = new AttributesImpl(attributes);
    for (int i = passed.getLength() - 1; i >= 0; i--) {
      String value = passed.getValue(i);
      if (passed.getQName(i).equals("xml:base")) {
        base = RelativeIris.resolve(base, value, expanded);
        passed.setValue(i, BASE_NUMBER + bases.size());
        bases.add(base);
      } else if (opensLiteral(passed, i)) {
        // The grammar allows a datatype just where it allows an XML literal.
        passed.setAttribute(
            i, Iris.RDF, "datatype", "rdf:datatype", "CDATA", Iris.RDF + "XMLLiteral");
        depthInLiteral = 1;
      } else if (!passed.getURI(i).equals(XMLConstants.XML_NS_URI)) {
        hasEmptyAttribute |= value.isEmpty();
      }
    }
    openBases.push(base);
    grammar.startElement(uri, local, name, passed);
  }

  private static boolean opensLiteral(Attributes attributes, int i) {
    return attributes.getLocalName(i).equals("parseType")
        && List.of(Iris.RDF, "").contains(attributes.getURI(i))
        && !List.of("Resource", "Collection").contains(attributes.getValue(i));
  }

  @Override
  public void characters(char[] more, int start, int length) {
    text.append(more, start, length);
  }

  @Override
  public void endElement(String uri, String local, String name) throws SAXException {
    if (depthInLiteral > 0 && --depthInLiteral > 0) {
      return;
    }
    if (mayHoldText) {
      String whole = text.toString();
      text.setLength(0);
      grammar.characters(whole.toCharArray(), 0, whole.length());
      spaces = hasEmptyAttribute ? "" : whole;
    }
    skipSpaces();
    grammar.endElement(uri, local, name);
    spaces = "";
    mayHoldText = false;
    openBases.pop();
  }

  /** RDF4J would drop any text that stands beside an element. */
  private void skipSpaces() {
    if (!text.toString().isBlank()) {
      throw invalid();
    }
    text.setLength(0);
  }

  private InvalidInputException invalid() {
    return ERRORS.at(locator.getLineNumber(), locator.getColumnNumber());
  }

  /** Makes IRIs and literals as the other syntaxes do. */
  private final class Grammar extends RDFXMLParser {
    private String base = Iris.DEFAULT_BASE;
    private int blankNodes;

    Grammar(Triples triples) {
      setPreserveBNodeIDs(true);
      setRDFHandler(
          new AbstractRDFHandler() {
            @Override
            public void handleStatement(Statement triple) {
              triples.add(
                  term(triple.getSubject()),
                  triple.getPredicate().stringValue(),
                  term(triple.getObject()));
            }
          });
    }

    @Override
    protected void setBaseURI(String number) {
      base = bases.get(Integer.parseInt(number.substring(BASE_NUMBER.length())));
    }

    /**
     * {@link EntityChoice} needs the same labels at each reading. No {@code nodeID} is a number.
     */
    @Override
    protected Resource createNode() {
      return valueFactory.createBNode(Integer.toString(blankNodes++));
    }

    @Override
    protected IRI resolveURI(String iri) {
      return createURI(iri);
    }

    @Override
    protected IRI createURI(String iri) {
      return valueFactory.createIRI(RelativeIris.resolve(base, iri, expanded));
    }

    @Override
    protected Literal createLiteral(String label, @Nullable String language, @Nullable IRI type) {
      return valueFactory.createLiteral(label.isEmpty() ? spaces : label);
    }
  }

  private static Term term(Value value) {
    String text = value.stringValue();
    return value.isIRI() ? Term.iri(text) : value.isBNode() ? Term.blank(text) : Term.literal(text);
  }
}
