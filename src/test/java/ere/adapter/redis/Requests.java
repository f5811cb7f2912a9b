package ere.adapter.redis;

import ere.adapter.rdf.RdfContent;
import ere.adapter.rdf.RdfMapping;
import ere.app.queue.Message;
import ere.app.queue.Request;
import ere.domain.mention.Hints;
import ere.domain.mention.Triad;
import java.time.Instant;

/** The worker's decoder with the shipped mapping, and requests to give it. */
final class Requests {
  static final JsonWire WIRE = new JsonWire(new RdfContent(RdfMapping.bundled()), true);
  static final Triad TRIAD = new Triad("tests", "1", "ORGANISATION");

  private Requests() {}

  static byte[] of(String content, String contentType) {
    return ClientMessages.request("r1", TRIAD, content, contentType, Hints.NONE, Instant.EPOCH);
  }

  static Request decode(byte[] message) {
    return WIRE.decode(new Message(message));
  }
}
