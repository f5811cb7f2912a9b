package ere.adapter.rdf;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.sun.net.httpserver.HttpServer;
import ere.domain.InvalidInputException;
import java.io.IOException;
import java.io.InputStream;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Documents that point to this test's own server and file, each of which would supply a name. */
class NothingIsFetchedTest {
  private static final String CONTEXT =
      "{\"@context\":{\"name\":\"http://data.europa.eu/a4g/ontology#hasLegalName\"}}";

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          <!DOCTYPE r SYSTEM 'URL'>                          | internal entities only
          <!DOCTYPE r [<!ENTITY name SYSTEM 'URL'>]>         | internal entities only
          <!DOCTYPE r [<!ENTITY % more SYSTEM 'URL'> %more;]> | internal entities only
          {"@context":"URL",                                 | never fetched
          {"@context":{"@version":1.1,"@import":"URL"},      | never fetched
          {"@context":{"name":{"@id":"urn:n","@context":"URL"}}, | JSON-LD
          """)
  void referencesAreRefused(String start, String detail, @TempDir Path folder) throws IOException {
    boolean xml = start.startsWith("<");
    String target = xml ? "<!ENTITY name 'Fetched'>" : CONTEXT;
    String rest =
        xml
            ? Documents.XML_OPEN
                + "<org:Organization><epo:hasLegalName>&name;</epo:hasLegalName></org:Organization>"
                + Documents.XML_CLOSE
            : "\"@type\":\"http://www.w3.org/ns/org#Organization\",\"name\":\"Fetched\"}";
    Path file = Files.writeString(folder.resolve("target.jsonld"), target);
    AtomicInteger hits = new AtomicInteger();
    HttpServer server =
        HttpServer.create(
            new InetSocketAddress(InetAddress.getByAddress(new byte[] {127, 0, 0, 1}), 0), 0);
    server.createContext(
        "/",
        exchange -> {
          hits.incrementAndGet();
          exchange.getResponseHeaders().add("Content-Type", "application/ld+json");
          exchange.sendResponseHeaders(200, 0);
          exchange.getResponseBody().write(target.getBytes(UTF_8));
          exchange.close();
        });
    server.start();
    try {
      URI served = URI.create("http://127.0.0.1:" + server.getAddress().getPort() + "/target");
      for (URI url : List.of(served, file.toUri())) {
        String content = start.replace("URL", url.toString()) + rest;
        assertThatThrownBy(
                () ->
                    Documents.read(
                        "ORGANISATION",
                        content,
                        xml ? "application/rdf+xml" : "application/ld+json"))
            .isInstanceOf(InvalidInputException.class)
            .hasMessageContaining(detail);
      }
      assertThat(hits).hasValue(0);
      try (InputStream control = served.toURL().openStream()) {
        assertThat(control).hasContent(target);
      }
      assertThat(hits).hasValue(1);
    } finally {
      server.stop(0);
    }
  }
}
