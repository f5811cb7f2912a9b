package ere.adapter.redis;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import ere.testing.Mutations;
import java.util.Random;
import org.junit.jupiter.api.Test;

class PlainEnvelopeTest {
  private static final String REQUEST =
      """
      {"type": "EntityMentionResolutionRequest", "ere_request_id":"r\\u00e9\\u20AC1", "@type":"x",
       "timestamp":"2027-03-04T10:15:00.250113Z","entity_mention":{"object_description":"a",
       "identifiedBy":{"source_id":"Łódź 😀","request_id":"","entity_type":"A\\/B"},
       "content_type":"text/turtle","content":"<s> <p> \\"é\\\\€\\"\\t.\\r\\n","context":null,
       "parsed_representation":"{}"},"proposed_cluster_ids":[ ],"excluded_cluster_ids":null,"ere_request_id":"é"}
      """;

  @Test
  void whatItTakesTheFullReaderTakesAlike() {
    int rounds = Integer.getInteger("fuzz.rounds", 30_000);
    Random random = new Random(Long.getLong("fuzz.seed", 1));
    String bytes = new String(REQUEST.getBytes(UTF_8), ISO_8859_1);
    int plain = 0;
    for (int round = 0; round < rounds; round++) {
      byte[] mutant = Mutations.mutate(bytes, random).getBytes(ISO_8859_1);
      Envelope quick;
      try {
        quick = PlainEnvelope.read(mutant);
      } catch (NotPlainException e) {
        continue;
      }
      plain++;
      assertThat(quick).as(new String(mutant, UTF_8)).isEqualTo(EnvelopeReader.read(mutant));
    }
    assertThat(plain).as("mutants that are still plain").isBetween(rounds / 50, rounds / 2);
  }
}
