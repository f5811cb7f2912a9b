package ere.adapter.redis;

import ere.domain.mention.Hints;
import ere.domain.mention.Triad;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** A request that fits the schema, with its content still unread. */
record Envelope(String id, @Nullable Instant sentAt, Body body, Hints hints) {
  record Body(Triad triad, String content, String contentType) {}
}
