package ere.adapter.redis;

import static ere.adapter.redis.Requests.TRIAD;
import static ere.adapter.redis.Requests.WIRE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.ObjectMapper;
import ere.adapter.rdf.RdfContent;
import ere.adapter.rdf.RdfMapping;
import ere.adapter.rdf.TurtleWriter;
import ere.app.queue.Message;
import ere.app.queue.Refusal;
import ere.app.queue.Request;
import ere.domain.InvalidInputException;
import ere.domain.cluster.Candidate;
import ere.domain.mention.Hints;
import ere.domain.mention.Mention;
import ere.domain.mention.Triad;
import ere.domain.mention.Values;
import ere.testing.Response;
import ere.testing.SharedData;
import ere.testing.StrictResponses;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.temporal.ChronoUnit;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class JsonWireTest {
  private static final Instant AT = Instant.parse("2027-03-04T10:15:00.001740999Z");
  private static final String REQUEST =
      """
      {'type':'EntityMentionResolutionRequest','ere_request_id':'r1','timestamp':null,'entity_mention':{\
      'identifiedBy':{'source_id':'s','request_id':'r','entity_type':'ORGANISATION'},\
      'content':'[] a <http://www.w3.org/ns/org#Organization> .','content_type':'text/turtle'}}""";

  private static Request decode(String from, String to) {
    assertThat(REQUEST).contains(from);
    return Requests.decode(REQUEST.replace(from, to).replace('\'', '"').getBytes(UTF_8));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          identifiedBy     | identifier
          'identifiedBy'   | 'identifier':{},'identifiedBy'
          'timestamp':null | '@type':'x','@context':{'a':[1]},'a':null,'b':[],'c':{},'object_description':'x'
          'timestamp':null | 'timestamp':1804155300.5,'proposed_cluster_ids':null,'excluded_cluster_ids':{}
          'source_id'      | '@id':1,'object_description':'x','other':null,'source_id'
          'content_type'   | 'context':'x','parsed_representation':'{}','content_type'
          'content_type'   | 'context':[],'content_type'
          """)
  void whatThePythonEngineDropsMakesNoDifference(String from, String to) {
    assertThat(decode(from, to)).isInstanceOf(Request.Valid.class).isEqualTo(decode("r1", "r1"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          EntityMentionResolution | FullRebuild                  | r1      | type must be
          'type'           | '@type'                             | r1      | type is required
          'r1'             | 1                                   | unknown | ere_request_id must be a string
          'r1'             | null                                | unknown | ere_request_id is required
          {'type'          | {'Secret':1,'type'                  | r1      | The message has an unknown key
          'content_type'   | 'Secret':[1],'content_type'         | r1      | entity_mention has an unknown key
          'source_id':'s', | ``                                  | r1      | identifiedBy.source_id is required
          'request_id':'r' | 'request_id':7                      | r1      | request_id must be a string
          'request_id':'r' | 'request_id':'\\ud800'              | r1      | broken surrogate
          'text/turtle'    | null                                | r1      | content_type is required
          'timestamp':null | 'timestamp':'2027-03'               | r1      | ISO 8601
          'timestamp':null | 'timestamp':''                      | r1      | ISO 8601
          'timestamp':null | 'timestamp':'Secret'                | r1      | ISO 8601
          'timestamp':null | 'timestamp':['2027-03-04']          | r1      | ISO 8601
          'timestamp':null | 'timestamp':'2027-02-30T00:00:00Z'  | r1      | ISO 8601
          'timestamp':null | 'proposed_cluster_ids':'Secret'     | r1      | array of strings
          'timestamp':null | 'excluded_cluster_ids':[null]       | r1      | array of strings
          }}               | }}{}                                | r1      | more than one JSON value
          }}               | }                                   | r1      | not valid JSON
          {'type'          | Secret                              | unknown | not valid JSON
          {'type'          | [{'type'                            | unknown | must be a JSON object
          'content_type'   | 'identifier':{'source_id':'','request_id':'','entity_type':''},'content_type' | r1 | two different triads
          """)
  void schemaViolationsAreMalformed(String from, String to, String id, String detail) {
    Request.Refused refused = (Request.Refused) decode(from, to);
    assertThat(refused.refusal()).isEqualTo(Refusal.MALFORMED);
    assertThat(refused.id()).isEqualTo(id);
    assertThat(refused.detail()).contains(detail).doesNotContain("Secret");
  }

  @ParameterizedTest
  @CsvSource({
    "ORGANISATION, organisation, not in the RDF mapping",
    "[] a <http://www.w3.org/ns/org#Organization> ., ' ', is blank",
    "#Organization, #Other, no node of class",
    "[] a, [] Secret, not valid Turtle"
  })
  void unusableContentIsToldFromAMalformedMessage(String from, String to, String detail) {
    Request.Refused refused = (Request.Refused) decode(from, to);
    assertThat(refused.refusal()).isEqualTo(Refusal.UNUSABLE);
    assertThat(refused.id()).isEqualTo("r1");
    assertThat(refused.detail()).contains(detail).doesNotContain("Secret");
  }

  @ParameterizedTest
  @ValueSource(strings = {"ff", "c0af", "eda080", "f4908080", "e282"})
  void badUtf8IsRefusedUnderItsId(String hex) {
    String bad = new String(HexFormat.of().parseHex(hex), StandardCharsets.ISO_8859_1);
    String message = REQUEST.replace('\'', '"').replace("[] a", "#" + bad + "\\n[] a");
    assertThat(Requests.decode(message.getBytes(StandardCharsets.ISO_8859_1)))
        .isEqualTo(
            new Request.Refused("r1", null, Refusal.MALFORMED, "The message is not valid UTF-8."));
  }

  @ParameterizedTest
  @CsvSource({
    "'\"ere_request_id\" : \"big\", \"content\": \"cut of', big",
    "'\"ere_request_id\":\"cut of', unknown",
    "'', unknown"
  })
  void anOversizedMessageIsRefusedFromItsFragment(String fragment, String id) {
    assertThat(WIRE.decode(new Message(fragment.getBytes(UTF_8), 9_000_000)))
        .isEqualTo(
            new Request.Refused(
                id,
                null,
                Refusal.MALFORMED,
                "The message has 9000000 bytes; the limit is 8388608."));
  }

  @Test
  void idsMayBeAsLongAsTheMessageAllows() {
    String id = "x".repeat(1_000_000);
    assertThat(decode("r1", id))
        .isInstanceOf(Request.Valid.class)
        .extracting(Request::id)
        .isEqualTo(id);
    assertThat(decode("'r1'", "'" + id + "','unknown':1").id()).isEqualTo(id);
    assertThat(((Request.Valid) decode("'r'", "'" + id + "'")).mention().triad().requestId())
        .isEqualTo(id);
  }

  @ParameterizedTest
  @CsvSource({
    "2027-03-04T10:15:00.250113Z, 2027-03-04T10:15:00.250113Z",
    "2027-03-04 10:15:00.25+00:00, 2027-03-04T10:15:00.250Z",
    "2027-03-04T10:15:00.1234567891-0130, 2027-03-04T11:45:00.123456789Z",
    "'2027-03-04t10:15:00,5z', 2027-03-04T10:15:00.500Z",
    "2027-03-04T10:15+02, 2027-03-04T08:15:00Z",
    "2027-03-04T10:15, 2027-03-04T10:15:00Z",
    "2027-03-04, 2027-03-04T00:00:00Z"
  })
  void timestampsAreReadInEachUsualForm(String text, Instant expected) {
    assertThat(decode("null", "'" + text + "'").sentAt()).isEqualTo(expected);
  }

  @ParameterizedTest
  @ValueSource(strings = {"minimal", "epo", "curator-assign", "curator-reject"})
  void theContractsRequestsAreRead(String name) throws IOException {
    byte[] sample =
        Files.readAllBytes(SharedData.path("contract/examples/request-" + name + ".json"));
    Request.Valid request = (Request.Valid) Requests.decode(sample);
    assertThat(request.mention().values().fields())
        .contains("legal_name", "country_code", "post_code", "post_name");
    assertThat(request.hints().isEmpty()).isEqualTo(!name.startsWith("curator"));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"response-match", "response-singleton", "error-value", "error-unparsable"})
  void theContractsResponsesAreWrittenBack(String name) throws IOException {
    String sample = Files.readString(SharedData.path("contract/examples/" + name + ".json"));
    Response response = StrictResponses.read(sample.getBytes(UTF_8));
    Refusal refusal = name.endsWith("value") ? Refusal.UNUSABLE : Refusal.MALFORMED;
    byte[] ours =
        response.isError()
            ? WIRE.error(
                response.requestId(), refusal, response.errorDetail(), response.timestamp())
            : WIRE.answer(
                response.requestId(),
                response.triad(),
                response.candidates(),
                response.timestamp());
    ObjectMapper json = new ObjectMapper();
    assertThat(json.readTree(ours))
        .isEqualTo(json.readTree(sample.replaceFirst("(-\\d\\d) (\\d\\d:)", "$1T$2")));
  }

  @Test
  void answersAreCompactAndAtTypeIsASwitch() {
    JsonWire wire = new JsonWire(new RdfContent(RdfMapping.bundled()), false);
    assertThat(
            new String(
                wire.answer("r1", TRIAD, List.of(new Candidate(TRIAD.id(), 1, 0.25)), AT), UTF_8))
        .isEqualTo(
            """
            {"type":"EntityMentionResolutionResponse","ere_request_id":"r1",\
            "timestamp":"2027-03-04T10:15:00.001740+00:00",\
            "entity_mention_id":{"source_id":"tests","request_id":"1","entity_type":"ORGANISATION"},\
            "candidates":[{"cluster_id":"%s","confidence_score":1.0,"similarity_score":0.25}]}"""
                .formatted(TRIAD.id()));
  }

  @ParameterizedTest
  @CsvSource({
    "MALFORMED, ProcessingError",
    "UNUSABLE, ValueError",
    "CONFLICT, ConflictError",
    "INTERNAL, InternalError"
  })
  void errorsUseThePythonEnginesTypes(Refusal refusal, String type) {
    assertThat(StrictResponses.read(WIRE.error("r1", refusal, "Why \"so\".", Instant.EPOCH)))
        .isEqualTo(new Response("r1", Instant.EPOCH, null, List.of(), type, "Why \"so\"."));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          +00:00       | ''
          +00:00       | Z[UTC]
          0.25         | 1.25
          0.25         | '"0.25"'
          "@type"      | '"extra"'
          "source_id"  | '"source"'
          Resolution   | Other
          """)
  void theClientDiscardsWhatErsDiscards(String from, String to) {
    String answer =
        new String(
            WIRE.answer("r1", TRIAD, List.of(new Candidate(TRIAD.id(), 1, 0.25)), AT), UTF_8);
    assertThatThrownBy(() -> StrictResponses.read(answer.replace(from, to).getBytes(UTF_8)))
        .isInstanceOf(InvalidInputException.class);
  }

  @ParameterizedTest
  @ValueSource(longs = {1, 2, 3})
  void anyTextAndScoreSurviveTheRoundTrip(long seed) throws IOException {
    Random random = new Random(seed);
    TurtleWriter turtle = new TurtleWriter(RdfMapping.bundled());
    for (int round = 0; round < 300; round++) {
      String id = text(random);
      Triad triad = new Triad(text(random), text(random), "ORGANISATION");
      Values values = Values.of(Map.of("legal_name", text(random), "post_name", text(random)));
      Hints hints = new Hints(List.of(triad.id().toString()), List.of(TRIAD.id().toString(), ""));
      Instant at = Instant.EPOCH.plus(random.nextLong(1L << 52), ChronoUnit.MICROS);
      Request.Valid request =
          (Request.Valid)
              Requests.decode(
                  ClientMessages.request(
                      id, triad, turtle.write("ORGANISATION", values), "text/turtle", hints, at));
      Mention mention = new Mention(triad, "ORGANISATION", values, request.mention().extractor());
      assertThat(request).isEqualTo(new Request.Valid(id, at, mention, hints));

      List<Candidate> candidates =
          List.of(
              new Candidate(triad.id(), random.nextDouble(), Math.pow(random.nextDouble(), 40)),
              new Candidate(TRIAD.id(), 0, 0));
      byte[] answer = WIRE.answer(id, triad, candidates, at);
      assertThat(StrictResponses.read(answer))
          .isEqualTo(new Response(id, at, triad, candidates, null, null));
      assertThat(ClientMessages.answer(answer))
          .isEqualTo(new ClientMessages.Answer(id, triad.id(), candidates, null));
      assertThat(
              OffsetDateTime.parse(new ObjectMapper().readTree(answer).get("timestamp").textValue())
                  .toInstant())
          .isEqualTo(at);
    }
  }

  private static String text(Random random) {
    int[] points =
        random
            .ints(random.nextInt(12), 0, random.nextBoolean() ? 0x80 : 0x11000)
            .filter(point -> Character.getType(point) != Character.SURROGATE)
            .toArray();
    return new String(points, 0, points.length);
  }
}
