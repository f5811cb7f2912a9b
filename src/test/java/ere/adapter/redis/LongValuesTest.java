package ere.adapter.redis;

import static org.assertj.core.api.Assertions.assertThat;

import ere.adapter.rdf.Documents;
import ere.app.queue.Request;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** No value is refused for its length, and no small request grows into a large mention. */
class LongValuesTest {
  private static final int LENGTH = 1_000_000;
  private static final String ENTITY = ":o a org:Organization ; ";

  private static List<String> names(String content, String contentType) {
    Request request = Requests.decode(Requests.of(content, contentType));
    assertThat(request).isInstanceOf(Request.Valid.class);
    return ((Request.Valid) request).mention().values().present("legal_name");
  }

  private static String refusal(String content, String contentType) {
    return ((Request.Refused) Requests.decode(Requests.of(content, contentType))).detail();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "text/turtle",
        "application/n-triples",
        "application/rdf+xml",
        "application/ld+json"
      })
  void aLongLiteralOrIriIsKeptWhole(String contentType) {
    String name = "x".repeat(LENGTH);
    for (String object : List.of("'urn:" + name + "'", "<urn:" + name + ">")) {
      String content =
          Documents.translate(ENTITY + "epo:hasLegalName " + object + " .", contentType);
      assertThat(names(content, contentType)).containsExactly("urn:" + name);
    }
  }

  @Test
  void aLongNamespaceOrSubjectIsRead() {
    String content =
        "%s @prefix long: <urn:%s> . long:o a org:Organization ; epo:hasLegalName %s ."
            .formatted(Documents.PREFIXES, "x".repeat(1_000_000), numbers(24));
    assertThat(names(content, "text/turtle")).hasSize(24);
  }

  /** The tokenizer warns of each such character. */
  @Test
  void aLongRunOfReplacementCharactersIsRead() {
    String name = "\uFFFD".repeat(LENGTH / 3);
    assertThat(
            names(Documents.PREFIXES + ENTITY + "epo:hasLegalName '" + name + "' .", "text/turtle"))
        .containsExactly(name);
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 3_900, 40_000})
  void aLongNumberIsKeptAsWritten(int spacesBefore) {
    String number = "1234567890".repeat(LENGTH / 20);
    String values = "[" + " ".repeat(spacesBefore) + "-" + number + "," + number + "]}";
    assertThat(names("{\"legal_name\":" + values, "application/json"))
        .containsExactly("-" + number, number);
    String jsonLd =
        "{\"@type\":\"http://www.w3.org/ns/org#Organization\","
            + "\"http://data.europa.eu/a4g/ontology#hasLegalName\":";
    assertThat(names(jsonLd + values, "application/ld+json")).containsExactly("-" + number, number);
  }

  @Test
  void eachWayToMultiplyTextIsBoundedByTheSizeOfTheContent() {
    String text = "x".repeat(2_000);
    String prefixed =
        "@prefix p: <urn:%s> . %s epo:hasLegalName %s ."
            .formatted(text, ENTITY, numbers(100).replaceAll("\\d+", "p:$0"));
    String entities =
        "<!DOCTYPE r [<!ENTITY e '%s'>]>%s<org:Organization epo:hasLegalName='%s'/>%s"
            .formatted(text, Documents.XML_OPEN, "&e;".repeat(30), Documents.XML_CLOSE);
    String shared = "{\"post_name\":\"%s\",\"post_code\":[%s]}".formatted(text, numbers(100));

    assertThat(
            List.of(
                refusal(Documents.PREFIXES + prefixed, "text/turtle"),
                refusal(entities, "application/rdf+xml"),
                refusal(shared, "application/json")))
        .allMatch(
            detail -> detail.endsWith("values of its fields, which is the limit for its size."));
  }

  @Test
  void aTownInEveryOfficialLanguageIsWithinThatBound() {
    String content =
        """
        {"legal_name": "Office", "country_code": "http://publications.europa.eu/resource/authority/country/LUX",
         "nuts_code": "http://data.europa.eu/nuts/code/LU000", "post_code": "L-2417", "thoroughfare": "20, rue de Reims",
         "full_address": "20, rue de Reims, L-2417 Luxembourg", "post_name": [%s]}"""
            .formatted(numbers(24).replaceAll("\\d+", "\"Luxembourg $0\""));
    assertThat(names(content, "application/json")).containsExactly("Office");
  }

  private static String numbers(int count) {
    return IntStream.range(0, count).mapToObj(Integer::toString).collect(Collectors.joining(","));
  }
}
