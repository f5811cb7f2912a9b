package ere.adapter.rdf;

import java.util.Map;

/**
 * Remembers the {@code @prefix} lines at the top of the last document. A producer starts all its
 * mentions alike, and those lines are half the text of a small one. Thread-safe.
 */
final class TurtleHeaders {
  private static final int MAX_LENGTH = 8_192;

  /** Whole lines that declare prefixes and do nothing else. */
  record Header(String text, int lines, Map<String, String> prefixes) {
    static final Header NONE = new Header("", 0, Map.of());
  }

  private volatile Header last = Header.NONE;

  /** A header that the content starts with, if only the empty one. */
  Header of(String content) {
    int end = 0;
    int lines = 0;
    while (content.startsWith("@prefix ", end)) {
      int lineEnd = content.indexOf('\n', end);
      if (lineEnd < 0 || lineEnd > MAX_LENGTH) {
        break;
      }
      end = lineEnd + 1;
      lines++;
    }
    String text = content.substring(0, end);
    Header header = last;
    if (!header.text().equals(text)) {
      Map<String, String> prefixes = TurtleReader.prefixesAlone(text);
      header = prefixes == null ? Header.NONE : new Header(text, lines, prefixes);
      last = header;
    }
    return header;
  }
}
