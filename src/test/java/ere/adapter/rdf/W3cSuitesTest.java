package ere.adapter.rdf;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import ere.domain.InvalidInputException;
import ere.testing.SharedData;
import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.zip.GZIPInputStream;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveInputStream;
import org.apache.jena.graph.Graph;
import org.apache.jena.graph.Node;
import org.apache.jena.graph.NodeFactory;
import org.apache.jena.rdf.model.Model;
import org.apache.jena.rdf.model.RDFList;
import org.apache.jena.rdf.model.Resource;
import org.apache.jena.riot.Lang;
import org.apache.jena.riot.RDFParser;
import org.apache.jena.sparql.graph.GraphFactory;
import org.apache.jena.vocabulary.RDF;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.xml.sax.InputSource;
import org.xml.sax.SAXException;

/** The W3C's RDF 1.1 test suites, as their manifests list them. */
class W3cSuitesTest {
  private static final String MANIFEST =
      "http://www.w3.org/2001/sw/DataAccess/tests/test-manifest#";
  private static final String HOME = "https://w3c.github.io/rdf-tests/rdf/rdf11/";

  enum Suite {
    TURTLE("rdf-turtle/", "Turtle"),
    N_TRIPLES("rdf-n-triples/", "N-Triples"),
    RDF_XML("rdf-xml/", "RDF/XML");

    final String folder;
    final String syntax;

    Suite(String folder, String syntax) {
      this.folder = folder;
      this.syntax = syntax;
    }

    Lang lang() {
      return this == RDF_XML ? Lang.RDFXML : Lang.TURTLE;
    }
  }

  private record Case(String address, boolean valid, String document, String triples) {
    String name() {
      return address.replaceAll(".*/rdf11/[^/]*/|\\.\\w+$", "");
    }
  }

  @ParameterizedTest
  @EnumSource
  void everyValidDocumentGivesItsTriples(Suite suite) throws IOException {
    assertThat(cases(suite).stream().filter(Case::valid))
        .hasSizeGreaterThan(40)
        .allSatisfy(
            test ->
                GrammarTest.assertSame(
                    expected(test, suite), GrammarTest.ours(withBase(test, suite), suite.lang())));
  }

  /** Each row of the page's table names the W3C's tests of its kind, with * for any ending. */
  @ParameterizedTest
  @EnumSource
  void theProtocolNamesExactlyTheInvalidDocumentsThatAreAccepted(Suite suite) throws IOException {
    List<Case> invalid = cases(suite).stream().filter(test -> !test.valid()).toList();
    String section =
        Files.readString(Path.of("docs", "protocol.md"))
            .split("### Invalid documents that are accepted", 2)[1]
            .split("\n#", 2)[0];
    List<String> named =
        section
            .lines()
            .filter(row -> row.startsWith("| " + suite.syntax + " |"))
            .map(row -> row.substring(row.lastIndexOf(" | ")))
            .flatMap(cell -> Pattern.compile("`(.*?)`").matcher(cell).results())
            .map(name -> name.group(1).replace("*", ".*"))
            .toList();
    List<String> accepted =
        invalid.stream().filter(test -> isAccepted(test, suite)).map(Case::name).toList();

    assertThat(invalid).hasSizeGreaterThan(20);
    assertThat(named)
        .allMatch(pattern -> accepted.stream().anyMatch(name -> name.matches(pattern)));
    assertThat(accepted)
        .containsExactlyElementsOf(
            invalid.stream()
                .map(Case::name)
                .filter(name -> named.stream().anyMatch(name::matches))
                .toList());
  }

  private static boolean isAccepted(Case test, Suite suite) {
    try {
      GrammarTest.ours(test.document(), suite.lang());
      return true;
    } catch (InvalidInputException e) {
      return false;
    }
  }

  /** A mention has no address, so the document's own is declared within it. */
  private static String withBase(Case test, Suite suite) {
    if (suite != Suite.RDF_XML) {
      return "@base <" + test.address() + "> .\n" + test.document();
    }
    return test.document()
        .replaceAll("(?s)<!--.*?-->(?=.*<rdf:RDF)", "")
        .replaceFirst(
            "(<[\\w:]+)(?=\\s)(?![^>]*xml:base)(?=[^>]*xmlns)",
            "$1 xml:base='" + test.address() + "'");
  }

  /** A test of syntax alone has no triples of its own, so Jena reads them. */
  private static Graph expected(Case test, Suite suite)
      throws IOException, SAXException, ParserConfigurationException {
    Graph given =
        RDFParser.fromString(test.triples(), Lang.TURTLE)
            .base(test.address())
            .checking(false)
            .toGraph();
    Graph expected = GraphFactory.createDefaultGraph();
    for (var triple : given.stream().toList()) {
      Node object = triple.getObject();
      boolean isMarkup =
          suite == Suite.RDF_XML
              && object.isLiteral()
              && object.getLiteralDatatype().equals(RDF.dtXMLLiteral);
      expected.add(triple.getSubject(), triple.getPredicate(), isMarkup ? textOf(object) : object);
    }
    return expected;
  }

  /** As documented, an XML literal gives its text without markup. */
  private static Node textOf(Node literal)
      throws IOException, SAXException, ParserConfigurationException {
    String xml = "<all>" + literal.getLiteralLexicalForm() + "</all>";
    return NodeFactory.createLiteralString(
        DocumentBuilderFactory.newDefaultInstance()
            .newDocumentBuilder()
            .parse(new InputSource(new StringReader(xml)))
            .getDocumentElement()
            .getTextContent());
  }

  private static List<Case> cases(Suite suite) throws IOException {
    Map<String, String> files = filesByAddress();
    String address = HOME + suite.folder + "manifest.ttl";
    Model manifest = RDFParser.fromString(files.get(address), Lang.TURTLE).base(address).toModel();
    return manifest
        .listObjectsOfProperty(manifest.createProperty(MANIFEST + "entries"))
        .next()
        .as(RDFList.class)
        .mapWith(entry -> read(entry.asResource(), files))
        .toList();
  }

  private static Case read(Resource entry, Map<String, String> files) {
    Resource action =
        entry.getPropertyResourceValue(entry.getModel().createProperty(MANIFEST + "action"));
    Resource result =
        entry.getPropertyResourceValue(entry.getModel().createProperty(MANIFEST + "result"));
    return new Case(
        action.getURI(),
        !entry.getPropertyResourceValue(RDF.type).getURI().contains("Negative"),
        files.get(action.getURI()),
        files.get((result == null ? action : result).getURI()));
  }

  private static Map<String, String> filesByAddress() throws IOException {
    Path archive = SharedData.path("data/w3c-rdf11-tests.tar.gz");
    Map<String, String> files = new HashMap<>();
    try (var tar = new TarArchiveInputStream(new GZIPInputStream(Files.newInputStream(archive)))) {
      for (TarArchiveEntry file; (file = tar.getNextEntry()) != null; ) {
        files.put(
            HOME + file.getName().replaceFirst("^\\./", ""), new String(tar.readAllBytes(), UTF_8));
      }
    }
    return files;
  }
}
