package ere.adapter.report;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import ere.domain.text.Hashes;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.util.Base64;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.text.translate.CharSequenceTranslator;
import org.apache.commons.text.translate.EntityArrays;
import org.apache.commons.text.translate.LookupTranslator;

/**
 * A self-contained HTML page, written as it is built. Whatever it is given stays text, and its
 * security policy lets the page load nothing and run no script but its own.
 */
public final class Page implements AutoCloseable {
  private static final CharSequenceTranslator ESCAPE =
      new LookupTranslator(EntityArrays.BASIC_ESCAPE);
  static final Pattern NUMBER = Pattern.compile("[-+]?[\\d,.]{1,20}%?");

  private final Writer out;
  private final String script;

  /** Starts a page, whose script may be empty. The writer must encode UTF-8, and is left open. */
  public Page(Writer out, String title, String style, String script) {
    this.out = out;
    this.script = script;
    markup("<!doctype html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n");
    markup("<meta name=\"viewport\" content=\"width=device-width\">\n");
    markup("<meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; ");
    markup("style-src 'unsafe-inline'; script-src 'sha256-" + digest(script) + "'\">\n");
    element("title", title);
    markup("<style>\n" + resource("page.css") + style + "</style>\n");
    element("h1", title);
  }

  public Page heading(String text) {
    return element("h2", text);
  }

  public Page paragraph(String text) {
    return element("p", text);
  }

  /** Cells are shown by their {@code toString}, and numbers are aligned right. */
  public Page table(List<String> headers, Iterable<? extends List<?>> rows) {
    markup(headers.isEmpty() ? "<table>\n" : "<table>\n<tr>");
    headers.forEach(header -> element("th", header));
    for (List<?> row : rows) {
      markup("<tr>");
      for (Object cell : row) {
        String text = cell.toString();
        markup(NUMBER.matcher(text).matches() ? "<td class=\"number\">" : "<td>");
        markup(ESCAPE.translate(text));
        markup("</td>");
      }
      markup("</tr>\n");
    }
    return markup("</table>\n");
  }

  @Override
  public void close() {
    markup(script.isEmpty() ? "</html>\n" : "<script>" + script + "</script>\n</html>\n");
    try {
      out.flush();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Writes markup of ours, with each {@code %s} in it filled by a value as text. */
  @SuppressWarnings("AnnotateFormatMethod") // the annotation would be one more dependency
  public Page fill(String template, Object... values) {
    return markup(
        template.formatted(
            Stream.of(values).map(value -> ESCAPE.translate(value.toString())).toArray()));
  }

  private Page element(String tag, String text) {
    return markup("<" + tag + ">" + ESCAPE.translate(text) + "</" + tag + ">\n");
  }

  Page markup(String html) {
    try {
      out.write(html);
      return this;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** A browser hashes a script with its line ends made plain. */
  private static String digest(String script) {
    return Base64.getEncoder().encodeToString(Hashes.sha256(script.replace("\r\n", "\n")));
  }

  public static String resource(String name) {
    try (InputStream in = Page.class.getResourceAsStream(name)) {
      return new String(requireNonNull(in, name).readAllBytes(), UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
