package ere.adapter.file;

import com.fasterxml.aalto.stax.InputFactoryImpl;
import java.io.IOException;
import java.io.InputStream;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.apache.commons.io.input.ProxyInputStream;

/**
 * One XML file of a workbook, read from start to end. Namespaces are ignored, since they are all
 * that tells a strict workbook's elements from a transitional one's.
 */
final class XmlPart implements AutoCloseable {
  /** How a workbook writes a character that XML cannot hold, such as {@code _x000D_}. */
  private static final Pattern ESCAPE = Pattern.compile("_x(\\p{XDigit}{4})_");

  /** The most that one character takes, as an escaped quotation mark does. */
  private static final int BYTES_A_CHARACTER = 6;

  private final InputStream bytes;
  private final Refusals refusals;
  private final XMLStreamReader xml;
  private final StringBuilder text = new StringBuilder();
  private long bytesOfEvent;

  /** Takes charge of the stream. */
  XmlPart(InputStream bytes, Refusals refusals) throws XMLStreamException {
    this.bytes = bytes;
    this.refusals = refusals;
    // This parser reads no document type, and so fetches and expands no entity.
    XMLInputFactory parsers = new InputFactoryImpl();
    parsers.setProperty(XMLInputFactory.SUPPORT_DTD, false);
    xml = parsers.createXMLStreamReader(new Bounded(bytes));
  }

  /** The parser holds a whole text in memory before it hands any of it on. */
  private final class Bounded extends ProxyInputStream {
    Bounded(InputStream bytes) {
      super(bytes);
    }

    @Override
    protected void afterRead(int count) {
      bytesOfEvent += Math.max(0, count);
      refusals.requireShortRow(bytesOfEvent / BYTES_A_CHARACTER);
    }
  }

  private int advance() throws XMLStreamException {
    bytesOfEvent = 0;
    return xml.next();
  }

  /** Goes from the start of an element to its end. */
  void skip() throws XMLStreamException {
    for (int depth = 1; depth > 0; ) {
      int event = advance();
      depth += event == XMLStreamConstants.START_ELEMENT ? 1 : 0;
      depth -= event == XMLStreamConstants.END_ELEMENT ? 1 : 0;
    }
  }

  /** As {@link #nextIn}, and adds the text on the way. */
  boolean nextIn(String parent, StringBuilder passed) throws XMLStreamException {
    while (true) {
      refusals.requireShortRow(passed.length());
      int event = advance();
      if (event == XMLStreamConstants.CHARACTERS || event == XMLStreamConstants.CDATA) {
        passed.append(xml.getText());
      } else if (event == XMLStreamConstants.START_ELEMENT) {
        return true;
      } else if (event == XMLStreamConstants.END_ELEMENT && is(parent)) {
        return false;
      }
    }
  }

  /** Goes to the start of the next element, at any depth. False once {@code parent} has ended. */
  boolean nextIn(String parent) throws XMLStreamException {
    while (xml.hasNext()) {
      int event = advance();
      if (event == XMLStreamConstants.START_ELEMENT) {
        return true;
      } else if (event == XMLStreamConstants.END_ELEMENT && is(parent)) {
        return false;
      }
    }
    return false;
  }

  /** Goes to the start of the next such element. False once {@code parent} has ended. */
  boolean next(String element, String parent) throws XMLStreamException {
    while (nextIn(parent)) {
      if (is(element)) {
        return true;
      }
    }
    return false;
  }

  boolean is(String element) {
    return xml.getLocalName().equals(element);
  }

  /** Empty if the element has none. Of namesakes, it is the last. */
  String attribute(String name) {
    for (int i = xml.getAttributeCount() - 1; i >= 0; i--) {
      if (xml.getAttributeLocalName(i).equals(name)) {
        return xml.getAttributeValue(i);
      }
    }
    return "";
  }

  /** Reads a cell or a shared text to its end. Formulas and phonetic guides are left out. */
  String value() throws XMLStreamException {
    String element = xml.getLocalName();
    text.setLength(0);
    boolean inline = false;
    while (nextIn(element)) {
      if (is("is")) {
        inline = true;
        text.setLength(0);
      } else if (is("rPh")) {
        while (nextIn("rPh")) {}
      } else if (is("t") || (is("v") && !inline)) {
        String holder = xml.getLocalName();
        while (nextIn(holder, text)) {}
      }
    }
    return unescaped(text.toString());
  }

  static String unescaped(String text) {
    return !text.contains("_x")
        ? text
        : ESCAPE
            .matcher(text)
            .replaceAll(
                code ->
                    Matcher.quoteReplacement(
                        String.valueOf((char) Integer.parseInt(code.group(1), 16))));
  }

  @Override
  public void close() throws IOException {
    bytes.close();
  }
}
