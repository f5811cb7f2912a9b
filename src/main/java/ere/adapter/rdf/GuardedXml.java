package ere.adapter.rdf;

import ere.domain.InvalidInputException;
import java.io.IOException;
import java.io.StringReader;
import java.util.Map;
import java.util.stream.Stream;
import javax.xml.XMLConstants;
import javax.xml.parsers.ParserConfigurationException;
import javax.xml.parsers.SAXParserFactory;
import org.jspecify.annotations.Nullable;
import org.xml.sax.Attributes;
import org.xml.sax.ContentHandler;
import org.xml.sax.InputSource;
import org.xml.sax.Locator;
import org.xml.sax.SAXException;
import org.xml.sax.SAXParseException;
import org.xml.sax.XMLReader;
import org.xml.sax.ext.DefaultHandler2;

/**
 * Runs the JDK's XML parser within our limits and with nothing external. A DTD may declare internal
 * entities, which RDF/XML uses as Turtle uses prefixes.
 */
final class GuardedXml extends DefaultHandler2 {
  private static final String JDK_LIMIT_CODE = "JAXP0001";

  private final String content;
  private final ContentHandler handler;
  private final SyntaxErrors errors;
  private final Limit.Allowance nodes;
  private int depth;
  private int prefixesInScope;
  private int entities;
  private boolean betweenDtdAndRoot;

  private GuardedXml(String content, ContentHandler handler, SyntaxErrors errors) {
    this.content = content;
    this.handler = handler;
    this.errors = errors;
    this.nodes = Limit.XML_NODES.allowance(content.length());
  }

  /** The handler gets the locator, elements and characters. */
  static void parse(String content, ContentHandler handler, SyntaxErrors errors)
      throws SAXException {
    GuardedXml guard = new GuardedXml(content, handler, errors);
    try {
      reader(guard).parse(new InputSource(guard.text()));
    } catch (IOException e) {
      throw errors.at(0, 0);
    }
  }

  /** Java 17's parser prints a stack trace if it meets the end inside a DTD, so it never does. */
  private StringReader text() {
    return new StringReader(content) {
      @Override
      public int read(char[] buffer, int start, int length) throws IOException {
        int count = super.read(buffer, start, length);
        if (count < 0 && betweenDtdAndRoot) {
          throw errors.at(0, 0);
        }
        return count;
      }
    };
  }

  /** Set one by one because the JDK's defaults differ between its versions. Zero is no limit. */
  private Map<String, Integer> jdkLimits() {
    return Map.of(
        "jdk.xml.entityExpansionLimit",
        nodes.total(),
        "jdk.xml.totalEntitySizeLimit",
        Limit.XML_ENTITY_TEXT.allowance(content.length()).total(),
        "jdk.xml.maxGeneralEntitySizeLimit",
        0,
        "jdk.xml.entityReplacementLimit",
        0,
        "jdk.xml.maxElementDepth",
        0,
        "jdk.xml.elementAttributeLimit",
        Limit.PREFIXES.max(),
        "jdk.xml.maxXMLNameLimit",
        Integer.MAX_VALUE);
  }

  /** A parser is not reused, because it remembers every name that it has seen. */
  private static XMLReader reader(GuardedXml guard) {
    try {
      XMLReader reader = SAXParserFactory.newDefaultNSInstance().newSAXParser().getXMLReader();
      reader.setProperty(XMLConstants.ACCESS_EXTERNAL_DTD, "");
      reader.setFeature("http://apache.org/xml/features/nonvalidating/load-external-dtd", false);
      reader.setFeature("http://xml.org/sax/features/external-general-entities", false);
      reader.setFeature("http://xml.org/sax/features/external-parameter-entities", false);
      for (Map.Entry<String, Integer> limit : guard.jdkLimits().entrySet()) {
        reader.setProperty(limit.getKey(), limit.getValue().toString());
      }
      reader.setProperty("http://xml.org/sax/properties/lexical-handler", guard);
      reader.setProperty("http://xml.org/sax/properties/declaration-handler", guard);
      reader.setContentHandler(guard);
      reader.setDTDHandler(guard);
      reader.setErrorHandler(guard);
      return reader;
    } catch (SAXException | ParserConfigurationException e) {
      throw new IllegalStateException("the JDK's XML parser lacks a setting", e);
    }
  }

  @Override
  public void setDocumentLocator(Locator locator) {
    handler.setDocumentLocator(locator);
  }

  @Override
  public void startElement(String uri, String local, String name, Attributes attributes)
      throws SAXException {
    betweenDtdAndRoot = false;
    Limit.NESTING.check(++depth);
    nodes.spend(1L + attributes.getLength());
    handler.startElement(uri, local, name, attributes);
  }

  @Override
  public void endElement(String uri, String local, String name) throws SAXException {
    depth--;
    handler.endElement(uri, local, name);
  }

  @Override
  public void characters(char[] text, int start, int length) throws SAXException {
    handler.characters(text, start, length);
  }

  @Override
  public void startPrefixMapping(String prefix, String uri) {
    Limit.PREFIXES.check(++prefixesInScope);
    nodes.spend(1);
  }

  @Override
  public void endPrefixMapping(String prefix) {
    prefixesInScope--;
  }

  @Override
  public void processingInstruction(String target, String data) {
    nodes.spend(1);
  }

  /** The parser would build these declarations, at any cost, before it reported them. */
  @Override
  public void startDTD(String name, @Nullable String publicId, @Nullable String systemId) {
    betweenDtdAndRoot = true;
    if (systemId != null
        || Stream.of("<!ELEMENT", "<!ATTLIST", "<!NOTATION").anyMatch(content::contains)) {
      throw unsupportedDtd();
    }
  }

  @Override
  public void internalEntityDecl(String name, String value) {
    if (name.startsWith("%")) {
      throw unsupportedDtd();
    }
    Limit.XML_ENTITIES.check(++entities);
  }

  @Override
  public void externalEntityDecl(String name, String publicId, String systemId) {
    throw unsupportedDtd();
  }

  @Override
  public void unparsedEntityDecl(String name, String publicId, String systemId, String notation) {
    throw unsupportedDtd();
  }

  /** Within a DTD, this is how the parser reports a reference to a parameter entity. */
  @Override
  public void startEntity(String name) {
    if (name.startsWith("%")) {
      throw unsupportedDtd();
    }
  }

  @Override
  public void skippedEntity(String name) {
    throw unsupportedDtd();
  }

  private static InvalidInputException unsupportedDtd() {
    return new InvalidInputException(
        "The content's DTD may declare internal entities only. Nothing external is fetched.");
  }

  @Override
  public void fatalError(SAXParseException e) {
    if (String.valueOf(e.getMessage()).startsWith(JDK_LIMIT_CODE)) {
      throw new InvalidInputException(
          "The content passes a limit on XML entity expansion or attributes.");
    }
    throw errors.at(e.getLineNumber(), e.getColumnNumber());
  }
}
