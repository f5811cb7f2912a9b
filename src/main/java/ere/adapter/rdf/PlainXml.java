package ere.adapter.rdf;

import static ere.adapter.rdf.NotPlainException.require;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.xml.XMLConstants;
import org.jspecify.annotations.Nullable;

/**
 * Reads XML that has only elements, namespaces, text and the standard entities, with at most one
 * attribute to an element beside {@code xml:lang}. Anything else throws {@link NotPlainException}.
 */
final class PlainXml {
  /** These bounds keep a document of plain length within every {@link Limit} on XML. */
  private static final int MAX_DEPTH = 32;

  private static final int MAX_NAMESPACES = 64;
  private static final int MAX_NAMESPACE_LENGTH = 256;

  private static final Ascii NAME = Ascii.lettersAndDigitsAnd("_-.");
  private static final Pattern DECLARATION =
      Pattern.compile(
          "<\\?xml version=(['\"])1\\.0\\1( encoding=(['\"])(?i:utf-8)\\3)?"
              + "( standalone=(['\"])(yes|no)\\5)? ?\\?>");
  private static final Pattern CHARACTER_NUMBER =
      Pattern.compile("#(\\d{1,5})|#x(\\p{XDigit}{1,4})");

  /** A name whose prefix is still to be looked up. */
  private record Name(String prefix, String local) {}

  record Attribute(String namespace, String name, String value) {}

  /**
   * A start tag.
   *
   * @param isEmpty whether it is also the end tag
   */
  record Element(
      String namespace,
      String name,
      @Nullable Attribute attribute,
      boolean isEmpty,
      String tag,
      int outerNamespaces) {}

  private final String content;

  /** The content and two zeros, at which every scan stops. */
  private final char[] text;

  private final List<String> prefixes = new ArrayList<>();
  private final List<String> namespaces = new ArrayList<>();
  private int at;
  private int depth;

  PlainXml(String content) {
    require(content.length() <= NotPlainException.MAX_LENGTH);
    this.content = content;
    this.text = new char[content.length() + 2];
    content.getChars(0, content.length(), text, 0);
    if (content.startsWith("<?")) {
      Matcher declaration = DECLARATION.matcher(content);
      require(declaration.lookingAt());
      at = declaration.end();
    }
  }

  /** Whether a child of the open element comes next. If so, moves past the spaces before it. */
  boolean hasChild(Element parent) {
    int from = at;
    if (!parent.isEmpty() && peek() == '<' && text[at + 1] != '/') {
      return true;
    }
    at = from;
    return false;
  }

  Element open() {
    require(++depth <= MAX_DEPTH && peek() == '<');
    int start = ++at;
    Name element = name();
    String tag = content.substring(start, at);
    int outer = prefixes.size();
    Name attribute = null;
    String value = "";
    boolean hasLanguage = false;
    while (Ascii.isSpace(text[at]) && peek() != '>' && text[at] != '/') {
      Name name = name();
      if (name.prefix().equals("xmlns")) {
        declare(name.local(), outer);
      } else if (name.prefix().isEmpty() && name.local().equals("xmlns")) {
        declare("", outer);
      } else if (name.prefix().equals("xml")) {
        require(!hasLanguage && name.local().equals("lang"));
        hasLanguage = true;
        value();
      } else {
        require(attribute == null && !name.prefix().isEmpty());
        attribute = name;
        value = value();
      }
    }
    boolean isEmpty = text[at] == '/';
    at += isEmpty ? 1 : 0;
    require(text[at++] == '>');
    return new Element(
        namespace(element),
        element.local(),
        attribute == null ? null : new Attribute(namespace(attribute), attribute.local(), value),
        isEmpty,
        tag,
        outer);
  }

  /** The text of an element without children. */
  String text(Element element) {
    return element.isEmpty() ? "" : characters('<');
  }

  void close(Element element) {
    if (!element.isEmpty()) {
      require(peek() == '<' && text[at + 1] == '/' && content.startsWith(element.tag(), at + 2));
      at += 2 + element.tag().length();
      require(peek() == '>');
      at++;
    }
    for (int last = prefixes.size() - 1; last >= element.outerNamespaces(); last--) {
      prefixes.remove(last);
      namespaces.remove(last);
    }
    if (--depth == 0) {
      peek();
      require(at == content.length());
    }
  }

  static boolean isName(String name) {
    boolean is = !name.isEmpty() && Ascii.LETTERS.has(name.charAt(0));
    for (int i = 1; is && i < name.length(); i++) {
      is = NAME.has(name.charAt(i));
    }
    return is;
  }

  private void declare(String prefix, int outer) {
    String namespace = value();
    require(
        prefixes.size() < MAX_NAMESPACES
            && prefixes.lastIndexOf(prefix) < outer
            && !prefix.startsWith("xml")
            && namespace.length() <= MAX_NAMESPACE_LENGTH
            && Iris.isAbsolute(namespace)
            && !namespace.equals(XMLConstants.XML_NS_URI)
            && !namespace.equals(XMLConstants.XMLNS_ATTRIBUTE_NS_URI));
    prefixes.add(prefix);
    namespaces.add(namespace);
  }

  private String namespace(Name name) {
    int index = prefixes.lastIndexOf(name.prefix());
    require(index >= 0);
    return namespaces.get(index);
  }

  private Name name() {
    String first = word();
    if (text[at] != ':') {
      return new Name("", first);
    }
    at++;
    return new Name(first, word());
  }

  private String word() {
    int start = at;
    require(Ascii.LETTERS.has(text[at]));
    at = NAME.skip(text, at);
    return content.substring(start, at);
  }

  private String value() {
    require(text[at] == '=' && (text[at + 1] == '"' || text[at + 1] == '\''));
    at += 2;
    String value = characters(text[at - 1]);
    at++;
    return value;
  }

  /** XML would change a carriage return, and any line break or tab in an attribute. */
  private String characters(char stop) {
    int run = at;
    StringBuilder expanded = null;
    for (char c; (c = text[at]) != stop; ) {
      if (c == '&') {
        expanded = expanded == null ? new StringBuilder() : expanded;
        expanded.append(text, run, at - run).append(entity());
        run = at;
      } else {
        require(
            c >= ' '
                ? c < Character.MIN_SURROGATE && c != '<' && (c != '>' || text[at - 1] != ']')
                : stop == '<' && (c == '\n' || c == '\t'));
        at++;
      }
    }
    String last = content.substring(run, at);
    return expanded == null ? last : expanded.append(last).toString();
  }

  private char entity() {
    int end = content.indexOf(';', at);
    require(end > 0);
    String name = content.substring(at + 1, end);
    at = end + 1;
    return switch (name) {
      case "amp" -> '&';
      case "lt" -> '<';
      case "gt" -> '>';
      case "quot" -> '"';
      case "apos" -> '\'';
      default -> numbered(name);
    };
  }

  private static char numbered(String reference) {
    Matcher number = CHARACTER_NUMBER.matcher(reference);
    require(number.matches());
    int code =
        number.group(1) != null
            ? Integer.parseInt(number.group(1))
            : Integer.parseInt(number.group(2), 16);
    require(code >= ' ' && code < Character.MIN_SURROGATE);
    return (char) code;
  }

  /** Moves past white space. */
  private char peek() {
    while (Ascii.isSpace(text[at])) {
      at++;
    }
    return text[at];
  }
}
