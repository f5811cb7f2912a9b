package ere.adapter.rdf;

import static ere.adapter.rdf.Documents.organisation;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import ere.adapter.config.ConfigFile;
import ere.domain.InvalidInputException;
import ere.domain.mention.FurtherFields;
import ere.domain.mention.Triad;
import ere.domain.mention.Values;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import org.apache.jena.riot.Lang;
import org.apache.jena.riot.RDFFormat;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ExtractionTest {
  @Test
  void namesAreDistinctSortedAndUntrimmed() {
    Values values =
        organisation(
            ":o a org:Organization ; epo:hasLegalName 'Raad'@nl, ' Conseil '@fr, 'Raad'@de, [] .");
    assertThat(values.raw("legal_name")).containsExactly(" Conseil ", "Raad");
  }

  @Test
  void addressesLineUpWithTheFullestFirst() {
    Values values =
        organisation(
            """
            :o a org:Organization ; cccev:registeredAddress
              [ locn:postName 'Aachen' ], [], [ locn:postName 'Aachen' ],
              [ locn:postCode '1000' ; locn:postName 'Bruxelles', 'Brussel' ; epo:hasCountryCode :BEL ],
              [ locn:postCode '24103' ; locn:thoroughfare 'Holm 1' ] .
            """);
    assertThat(values.raw("post_name")).containsExactly("Brussel", "Bruxelles", null, "Aachen");
    assertThat(values.raw("post_code")).containsExactly("1000", "1000", "24103");
    assertThat(values.raw("thoroughfare")).containsExactly(null, null, "Holm 1");
    assertThat(values.present("country_code")).containsExactly("http://example.org/BEL");
  }

  @Test
  void alternativePathsAddUpAndTheNoticeLocalIdIsLeftOut() {
    Values values =
        organisation(
            """
            :o a org:Organization ; adms:identifier [ skos:notation 'ORG-0001' ] ;
              epo:hasLegalIdentifier [ skos:notation 'B1' ] ; epo:hasTaxIdentifier [ skos:notation 'LU2' ] ;
              epo:hasID [ epo:hasIdentifierValue 'B1', 'A3' ] .
            """);
    assertThat(values.raw("identifier")).containsExactly("A3", "B1", "LU2");
  }

  @Test
  void partsLineUpAcrossAlternativesAndDepths() {
    RdfMapping mapping =
        RdfMapping.read(
            new ConfigFile(
                "m",
                """
                namespaces: {x: "urn:x:"}
                entity_types:
                  T:
                    rdf_type: x:T
                    fields:
                      town: [x:site/x:address/x:town, x:postal/x:town]
                      region: x:site/x:address/x:unit/x:code
                      code: x:postal/x:code
                """));
    String turtle =
        """
        @prefix : <urn:x:> . :o a :T ; :postal [ :town 'A' ; :code '1' ] ;
          :site [ :address [ :town 'B' ; :unit [ :code 'R2' ] ], [ :town 'C' ; :unit [ :code 'R1' ] ] ] .
        """;
    Values values = new RdfContent(mapping).read(new Triad("", "", "T"), turtle, "").values();
    assertThat(values.raw("town")).containsExactly("C", "B", "A");
    assertThat(values.raw("region")).containsExactly("R1", "R2");
    assertThat(values.raw("code")).containsExactly(null, null, "1");
  }

  @Test
  void aBareNodeOfTheClassIsAReference() {
    Values values =
        organisation(
            ":a a org:Organization . :b a org:Organization ; epo:hasLegalName 'B' ; org:subOrganizationOf :a .");
    assertThat(values).isEqualTo(Values.of(Map.of("legal_name", "B")));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        ":a a org:Organization . :b a org:Organization .",
        ":a a org:Organization ; org:subOrganizationOf [ a org:Organization ; epo:hasLegalName 'B' ] .",
        ":a a org:Organization ; epo:hasLegalName 'A' ; org:subOrganizationOf [ a org:Organization ; epo:hasLegalName 'B' ] ."
      })
  void severalEntitiesAreRefused(String turtle) {
    assertThatThrownBy(() -> organisation(turtle)).hasMessageContaining("several entities (2)");
  }

  @Test
  void theClassMustBeStatedAndNoFieldIsRequired() {
    assertThat(organisation(":a a org:Organization .").fields()).isEmpty();
    assertThatThrownBy(
            () -> organisation(":a a epo:Business, 'http://www.w3.org/ns/org#Organization' ."))
        .hasMessageContaining("no node of class <http://www.w3.org/ns/org#Organization>");
  }

  @Test
  void illFormedIrisAndOddCharactersDoNoHarm() {
    Values values =
        organisation(
            ":o a org:Organization ; :site <www.a b.example>, <http://a/%zz|> ;"
                + " epo:hasLegalName 'a\0b\\u0000', 'd\uFFFD', 'e\\uD83D\\uDE00' .");
    assertThat(values.raw("legal_name")).containsExactly("a\0b\0", "d\uFFFD", "e😀");
  }

  @Test
  void aBrokenSurrogateIsASyntaxErrorInTurtleAndIsReplacedInJson() {
    assertThatThrownBy(() -> organisation(":o a org:Organization ; epo:hasLegalName 'a\\uD800' ."))
        .hasMessageContaining("not valid Turtle");
    assertThat(
            Documents.read("ORGANISATION", "{\"legal_name\":\"a\\uD800\"}", "application/json")
                .raw("legal_name"))
        .containsExactly("a\uFFFD");
  }

  @ParameterizedTest
  @CsvSource({
    "text/turtle, text/plain",
    "text/turtle, ''",
    "application/rdf+xml, ' Application/RDF+XML ; charset=utf-8'",
    "application/rdf+xml, text/xml",
    "application/ld+json, application/LD+json;profile=x"
  })
  void contentTypesAreReadLoosely(String syntax, String declared) {
    String content =
        "\uFEFF" + Documents.translate(":o a org:Organization ; epo:hasLegalName 'Å' .", syntax);
    assertThat(Documents.read("ORGANISATION", content, declared).raw("legal_name"))
        .containsExactly("Å");
  }

  @Test
  void aBlankEntityIsToldFromOtherNodesOfItsClassInEveryFormat() {
    String entity =
        Documents.PREFIXES + "[] a org:Organization ; epo:hasLegalName 'A' ; :parent :p . ";
    for (RDFFormat format : Documents.FORMATS) {
      String type = Documents.contentType(format);
      String reference =
          Documents.write(Documents.graph(entity + ":p a org:Organization .", Lang.TURTLE), format);
      String two =
          Documents.write(
              Documents.graph(
                  entity + ":p a org:Organization ; epo:hasLegalName 'B' .", Lang.TURTLE),
              format);

      assertThat(Documents.read("ORGANISATION", reference, type).raw("legal_name"))
          .containsExactly("A");
      assertThatThrownBy(() -> Documents.read("ORGANISATION", two, type))
          .hasMessageContaining("several entities");
    }
  }

  @Test
  void plainJsonGivesWhatRdfGives() {
    String json =
        """
        {"legal_name": ["B", "A", "B"], "country_code": "DEU", "nuts_code": null,
         "post_code": [null, 24103], "post_name": ["Ulm", "Kiel"]}""";
    assertThat(Documents.read("ORGANISATION", json, "application/json"))
        .isEqualTo(
            organisation(
                """
                :o a org:Organization ; epo:hasLegalName 'A', 'B' ; cccev:registeredAddress
                  [ epo:hasCountryCode 'DEU' ; locn:postName 'Ulm' ],
                  [ epo:hasCountryCode 'DEU' ; locn:postName 'Kiel' ; locn:postCode '24103' ] .
                """));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          {"name": "A"}                          | not a field of ORGANISATION. Its fields are: legal_name,
          {"@context": {}}                       | application/ld+json
          [{"legal_name": "A"}]                  | one JSON object
          {"legal_name": {"en": "A"}}            | legal_name must be a string
          {"legal_name": "A", "legal_name": "B"} | given twice
          {"legal_name": "A"} {}                 | not valid JSON
          {"legal_name": ["A"                    | not valid JSON
          """)
  void badPlainJson(String json, String detail) {
    assertThatThrownBy(() -> Documents.read("ORGANISATION", json, "application/json"))
        .isInstanceOf(InvalidInputException.class)
        .hasMessageContaining(detail);
  }

  @ParameterizedTest
  @ValueSource(longs = {1, 2, 3})
  void tripleOrderAndBlankLabelsMakeNoDifference(long seed) {
    Random random = new Random(seed);
    List<String> parts = List.of("locn:postCode", "locn:postName", "epo:hasCountryCode");
    for (int round = 0; round < 100; round++) {
      List<String> triples = new ArrayList<>(List.of("_:n9 a org:Organization ."));
      for (int i = 0; i < 8; i++) {
        triples.add("_:n9 epo:hasLegalName 'v%d' .".formatted(random.nextInt(9)));
        triples.add("_:n9 cccev:registeredAddress _:n%d .".formatted(random.nextInt(4)));
        triples.add(
            "_:n%d %s 'v%d' ."
                .formatted(random.nextInt(4), parts.get(random.nextInt(3)), random.nextInt(3)));
      }
      Values expected = organisation(String.join("\n", triples));
      Collections.shuffle(triples, random);
      String relabelled =
          String.join("\n", triples).replace("_:n" + random.nextInt(4), "_:a" + round);
      assertThat(organisation(relabelled)).as(relabelled).isEqualTo(expected);
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"ORGANISATION", "PROCEDURE"})
  void writtenTurtleReadsBack(String type) {
    RdfMapping mapping = RdfMapping.bundled();
    TurtleWriter writer = new TurtleWriter(mapping);
    Random random = new Random(1);
    List<String> pieces =
        List.of("\"", "'", "\\", "\n", "\r", "\0", "\f", " ", "é", "😀", "] .", "#", "\\u", "a");
    for (int round = 0; round < 300; round++) {
      Map<String, String> given = new HashMap<>();
      for (String field : mapping.fields(type)) {
        if (!FurtherFields.OF_ORGANISATIONS.contains(field) && random.nextInt(4) > 0) {
          given.put(
              field,
              random
                  .ints(random.nextInt(5), 0, pieces.size())
                  .mapToObj(pieces::get)
                  .collect(Collectors.joining()));
        }
      }
      Values values = Values.of(given);
      assertThat(Documents.read(type, writer.write(type, values), TurtleWriter.CONTENT_TYPE))
          .as("%s", given)
          .isEqualTo(values);
    }
  }
}
