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

/**
 * One XML file of a workbook, read from start to end. Namespaces are ignored, since they are all
 * that tells a strict workbook's elements from a transitional one's.
 */
final class XmlPart implements AutoCloseable {
  /** How a workbook writes a character that XML cannot hold, such as {@code _x000D_}. */
  private static final Pattern ESCAPE = Pattern.compile("_x(\\p{XDigit}{4})_");

  private final InputStream bytes;
  private final Refusals refusals;
  private final XMLStreamReader xml;
  private final StringBuilder text = new StringBuilder();

  /** Takes charge of the stream. */
  XmlPart(InputStream bytes, Refusals refusals) throws XMLStreamException {
    this.bytes = bytes;
    this.refusals = refusals;
    // This parser reads no document type, and so fetches and expands no entity.
    XMLInputFactory parsers = new InputFactoryImpl();
    parsers.setProperty(XMLInputFactory.SUPPORT_DTD, false);
    xml = parsers.createXMLStreamReader(bytes);
  }

  /** Goes to the start of the next element, at any depth. False once {@code parent} has ended. */
  boolean nextIn(String parent) throws XMLStreamException {
    while (xml.hasNext()) {
      int event = xml.next();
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

  /** Empty if the element has none. */
  String attribute(String name) {
    for (int i = 0; i < xml.getAttributeCount(); i++) {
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
        readText();
      }
    }
    return unescaped(text.toString());
  }

  private void readText() throws XMLStreamException {
    for (int event; (event = xml.next()) != XMLStreamConstants.END_ELEMENT; ) {
      if (event == XMLStreamConstants.CHARACTERS || event == XMLStreamConstants.CDATA) {
        text.append(xml.getText());
        refusals.requireRoom(text.length());
      }
    }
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
