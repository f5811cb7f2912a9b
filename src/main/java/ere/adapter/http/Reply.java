package ere.adapter.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import java.io.ByteArrayInputStream;
import org.eclipse.jetty.http.HttpHeader;
import org.eclipse.jetty.http.HttpStatus;
import org.eclipse.jetty.io.Content;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.util.Callback;
import org.jspecify.annotations.Nullable;

/** What a request gets. */
final class Reply {
  private final int status;
  private final String type;
  private final byte[] body;

  private Reply(int status, String type, String body) {
    this.status = status;
    this.type = type + "; charset=utf-8";
    this.body = body.getBytes(UTF_8);
  }

  static Reply json(JsonNode json) {
    return new Reply(HttpStatus.OK_200, "application/json", json.toString());
  }

  static Reply page(String html) {
    return new Reply(HttpStatus.OK_200, "text/html", html);
  }

  static Reply error(int status, @Nullable String message) {
    JsonNode error =
        JsonNodeFactory.instance.objectNode().put("status", "error").put("message", message);
    return new Reply(status, "application/json", error.toString());
  }

  int size() {
    return body.length;
  }

  /** No thread waits for a caller that is slow to read. */
  void send(Response response, Callback callback) {
    response.setStatus(status);
    response
        .getHeaders()
        .put(HttpHeader.CONTENT_TYPE, type)
        .put(HttpHeader.CONTENT_LENGTH, body.length)
        .put(HttpHeader.CACHE_CONTROL, "no-store")
        .put(HttpHeader.VARY, "Origin, Accept")
        .put("X-Content-Type-Options", "nosniff")
        .put("Referrer-Policy", "no-referrer");
    if (status == HttpStatus.UNAUTHORIZED_401) {
      response.getHeaders().put(HttpHeader.WWW_AUTHENTICATE, "Bearer");
    }
    // In pieces, since Java keeps a native copy of the most that each thread ever wrote at once.
    Content.copy(Content.Source.from(new ByteArrayInputStream(body)), response, callback);
  }
}
