package ere.adapter.redis;

import static ere.testing.Mutations.mutate;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import ere.adapter.rdf.Documents;
import ere.app.queue.Message;
import ere.app.queue.Request;
import ere.domain.cluster.Candidate;
import ere.domain.mention.Triad;
import ere.testing.StrictResponses;
import java.nio.charset.StandardCharsets;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

/**
 * Mutates good requests. Each must be read or refused, without an exception, and no refusal may
 * quote it. For a longer run: {@code -Dfuzz.rounds=5000000 -Dfuzz.seed=2}.
 */
class DecodeFuzzTest {
  private static final String MARK = "Zqx";
  private static final String TURTLE =
      """
      @base <http://example.org/Zqx/> .
      <Zqx> a org:Organization ; epo:hasLegalName "Zqx é"@fr, '''Zqx'''^^:Zqx ;
        :Zqx (1 2.5 true [ :p _:Zqx ]) ; epo:hasID [ epo:hasIdentifierValue 7 ] ;
        cccev:registeredAddress [ locn:postName "Zqx" ; epo:hasCountryCode <Zqx/FRA> ] .
      """;

  private record Sample(String content, String type) {}

  private final List<Sample> samples = samples();

  private static List<Sample> samples() {
    List<Sample> samples = new ArrayList<>();
    samples.add(new Sample(Documents.PREFIXES + TURTLE, "text/turtle"));
    samples.add(
        new Sample("{\"legal_name\":[\"Zqx\",null],\"post_code\":24103}", "application/json"));
    samples.add(
        new Sample(
            """
            {"@context":{"@vocab":"http://data.europa.eu/a4g/ontology#","@base":"Zqx/","o":"http://www.w3.org/ns/org#",
            "n":{"@id":"hasLegalName","@container":"@language"},"r":{"@reverse":"o:Zqx","@context":{"i":"@id"}}},
            "@id":"Zqx","@type":"o:Organization","n":{"fr":"Zqx"},"r":{"i":"_:Zqx"},
            "hasID":[{"hasIdentifierValue":{"@value":7,"@type":"Zqx"}},{"@list":[true]}]}""",
            "application/ld+json"));
    samples.add(
        new Sample(
            "<?xml version='1.0'?><!DOCTYPE r [<!ENTITY z 'Zqx'>]>"
                + Documents.XML_OPEN
                + """
                <org:Organization rdf:ID='Zqx' xml:base='&z;/' x:Zqx='1'><epo:hasLegalName xml:lang='fr'>&z; é</epo:hasLegalName>
                <epo:hasID rdf:parseType='Resource'><epo:hasIdentifierValue rdf:parseType='Literal'><b>7</b></epo:hasIdentifierValue></epo:hasID>
                <x:p rdf:parseType='Collection'><x:Zqx rdf:nodeID='Zqx'/></x:p><x:q rdf:resource='../Zqx'/></org:Organization>"""
                + Documents.XML_CLOSE,
            "application/rdf+xml"));
    return samples;
  }

  @Test
  void theSamplesAreGood() {
    for (Sample sample : samples) {
      assertThat(Requests.decode(Requests.of(sample.content(), sample.type())))
          .isInstanceOf(Request.Valid.class);
    }
  }

  @Test
  void everyMutantIsReadOrRefused() {
    int rounds = Integer.getInteger("fuzz.rounds", 10_000);
    Random random = new Random(Long.getLong("fuzz.seed", 1));
    int read = 0;
    for (int round = 0; round < rounds; round++) {
      byte[] message = mutant(random);
      try {
        read += isRead(message) ? 1 : 0;
      } catch (RuntimeException | AssertionError e) {
        throw new AssertionError("round " + round + ": " + new String(message, UTF_8), e);
      }
    }
    assertThat(read).as("mutants that are still requests").isBetween(rounds / 50, rounds / 2);
  }

  private static boolean isRead(byte[] message) {
    Request request = Requests.decode(message);
    Requests.WIRE.requestId(new Message(message));
    byte[] response;
    if (request instanceof Request.Refused refused) {
      assertThat(refused.detail()).doesNotContain(MARK);
      response =
          Requests.WIRE.error(request.id(), refused.refusal(), refused.detail(), Instant.EPOCH);
    } else {
      Triad triad = ((Request.Valid) request).mention().triad();
      response =
          Requests.WIRE.answer(
              request.id(), triad, List.of(new Candidate(triad.id(), 0, 0)), Instant.EPOCH);
    }
    assertThat(StrictResponses.read(response).requestId()).isEqualTo(request.id());
    return request instanceof Request.Valid;
  }

  /** Most mutations are of the content, since one of the message seldom gets past its JSON. */
  private byte[] mutant(Random random) {
    Sample sample = samples.get(random.nextInt(samples.size()));
    if (random.nextInt(4) > 0) {
      return Requests.of(mutate(sample.content(), random), sample.type());
    }
    String bytes =
        new String(Requests.of(sample.content(), sample.type()), StandardCharsets.ISO_8859_1);
    return mutate(bytes, random).getBytes(StandardCharsets.ISO_8859_1);
  }
}
