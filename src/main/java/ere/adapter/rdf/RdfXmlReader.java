package ere.adapter.rdf;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Set;
import java.util.function.Consumer;
import javax.xml.XMLConstants;
import org.jspecify.annotations.Nullable;
import org.xml.sax.Attributes;
import org.xml.sax.Locator;
import org.xml.sax.helpers.DefaultHandler;
import org.xml.sax.helpers.LocatorImpl;

/**
 * The grammar of RDF/XML over the JDK's XML parser. An XML literal gives its text without markup,
 * and statements are not reified.
 *
 * <p>Jena's reader makes its own XML parser, on which no limit can be set. Tests hold this reader
 * to the same triples as Jena's.
 */
final class RdfXmlReader extends DefaultHandler {
  private static final SyntaxErrors ERRORS = new SyntaxErrors("RDF/XML");
  private static final Set<String> SYNTAX_ATTRIBUTES =
      Set.of("about", "ID", "nodeID", "resource", "datatype", "parseType");

  /** An open element, which knows what it may contain. */
  private interface Open {
    Open child(Element element);

    /** Whether the element may have this text. */
    default boolean text(String text) {
      return text.isBlank();
    }

    default void close() {}
  }

  /** Valid only while its start is being handled, since the parser reuses the attributes. */
  private record Element(String iri, Attributes attributes, String base) {
    @Nullable String rdf(String name) {
      String value = attributes.getValue(Iris.RDF, name);
      return value != null ? value : attributes.getValue("", name);
    }
  }

  private record Frame(Open open, String base) {}

  private final Triples triples;
  private final Deque<Frame> frames = new ArrayDeque<>();
  private Locator locator = new LocatorImpl();
  private long expanded;

  private RdfXmlReader(Triples triples) {
    this.triples = triples;
    Open document = root -> root.iri().equals(Iris.RDF + "RDF") ? this::node : node(root);
    frames.push(new Frame(document, Iris.DEFAULT_BASE));
  }

  static void read(String content, Triples triples) {
    GuardedXml.parse(content, new RdfXmlReader(triples), ERRORS);
  }

  @Override
  public void setDocumentLocator(Locator locator) {
    this.locator = locator;
  }

  @Override
  public void startElement(String uri, String local, String name, Attributes attributes) {
    Frame parent = frames.element();
    String declared = attributes.getValue(XMLConstants.XML_NS_URI, "base");
    String base = declared == null ? parent.base() : resolve(parent.base(), declared);
    Limit.NAMESPACE_LENGTH.check(base.length());
    frames.push(
        new Frame(parent.open().child(new Element(counted(uri + local), attributes, base)), base));
  }

  @Override
  public void endElement(String uri, String local, String name) {
    frames.pop().open().close();
  }

  @Override
  public void characters(char[] text, int start, int length) {
    require(frames.element().open().text(new String(text, start, length)));
  }

  private Node node(Element element) {
    String id = element.rdf("ID");
    Term subject = named(element, id == null ? element.rdf("about") : "#" + id);
    Node node = new Node(subject == null ? triples.newBlankNode() : subject);
    if (!element.iri().equals(Iris.RDF + "Description")) {
      triples.add(node.subject, Iris.RDF_TYPE, Term.iri(element.iri()));
    }
    describe(node.subject, element);
    return node;
  }

  private @Nullable Term named(Element element, @Nullable String iri) {
    String label = element.rdf("nodeID");
    if (iri == null) {
      return label == null ? null : Term.blank(label);
    }
    require(label == null);
    return Term.iri(resolve(element.base(), iri));
  }

  /** Adds the properties written as attributes, and tells whether there were any. */
  private boolean describe(Term subject, Element element) {
    boolean any = false;
    Attributes attributes = element.attributes();
    for (int i = 0; i < attributes.getLength(); i++) {
      String uri = attributes.getURI(i);
      String local = attributes.getLocalName(i);
      if (uri.isEmpty()
          || uri.equals(XMLConstants.XML_NS_URI)
          || (uri.equals(Iris.RDF) && SYNTAX_ATTRIBUTES.contains(local))) {
        continue;
      }
      String predicate = counted(uri + local);
      String value = attributes.getValue(i);
      boolean isType = predicate.equals(Iris.RDF_TYPE);
      triples.add(
          subject,
          predicate,
          isType ? Term.iri(resolve(element.base(), value)) : Term.literal(value));
      any = true;
    }
    return any;
  }

  private String resolve(String base, String iri) {
    return counted(Iris.resolve(base, iri));
  }

  private String counted(String iri) {
    expanded += iri.length();
    Limit.EXPANDED_TEXT.check(expanded);
    return iri;
  }

  private void require(boolean grammatical) {
    if (!grammatical) {
      throw ERRORS.at(locator.getLineNumber(), locator.getColumnNumber());
    }
  }

  /** An element whose children are the properties of one subject. */
  private final class Node implements Open {
    private final Term subject;
    private int members;

    Node(Term subject) {
      this.subject = subject;
    }

    @Override
    public Open child(Element element) {
      boolean isMember = element.iri().equals(Iris.RDF + "li");
      String predicate = isMember ? Iris.RDF + "_" + ++members : element.iri();
      Consumer<Term> link = object -> triples.add(subject, predicate, object);
      String parseType = element.rdf("parseType");
      if (parseType == null) {
        Term named = named(element, element.rdf("resource"));
        Term object = named == null ? triples.newBlankNode() : named;
        return new Property(link, describe(object, element) ? object : named);
      }
      return switch (parseType) {
        case "Resource" -> {
          Node object = new Node(triples.newBlankNode());
          link.accept(object.subject);
          yield object;
        }
        case "Collection" -> new Items(link, new RdfList(triples));
        default -> new Markup(link, new StringBuilder());
      };
    }
  }

  /** A property whose object is given by its attributes, its one child, or its text. */
  private final class Property implements Open {
    private final Consumer<Term> link;
    private final StringBuilder text = new StringBuilder();
    private @Nullable Term object;

    Property(Consumer<Term> link, @Nullable Term object) {
      this.link = link;
      this.object = object;
    }

    @Override
    public Open child(Element element) {
      require(object == null && text.toString().isBlank());
      Node node = node(element);
      object = node.subject;
      return node;
    }

    @Override
    public boolean text(String more) {
      text.append(more);
      return object == null || more.isBlank();
    }

    @Override
    public void close() {
      link.accept(object == null ? Term.literal(text.toString()) : object);
    }
  }

  private final class Items implements Open {
    private final Consumer<Term> link;
    private final RdfList list;

    Items(Consumer<Term> link, RdfList list) {
      this.link = link;
      this.list = list;
    }

    @Override
    public Open child(Element element) {
      Node node = node(element);
      list.add(node.subject);
      return node;
    }

    @Override
    public void close() {
      link.accept(list.end());
    }
  }

  /** An XML literal, or with no link an element inside one. */
  private record Markup(@Nullable Consumer<Term> link, StringBuilder all) implements Open {
    @Override
    public Open child(Element element) {
      return new Markup(null, all);
    }

    @Override
    public boolean text(String more) {
      all.append(more);
      return true;
    }

    @Override
    public void close() {
      if (link != null) {
        link.accept(Term.literal(all.toString()));
      }
    }
  }
}
