package ere.adapter.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.json.JsonMapper;
import ere.app.Failures;
import ere.app.MachineFault;
import ere.domain.InvalidInputException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.eclipse.jetty.http.HttpFields;
import org.eclipse.jetty.http.HttpHeader;
import org.eclipse.jetty.http.HttpStatus;
import org.eclipse.jetty.io.Content;
import org.eclipse.jetty.server.Handler;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.util.Callback;
import org.eclipse.jetty.util.Fields;
import org.eclipse.jetty.util.UrlEncoded;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Leads each request that is let in to its answer. Every error is JSON, and none is logged with
 * content.
 */
final class Routes extends Handler.Abstract {
  static final int MAX_BODY_BYTES = 1 << 20;

  private static final Logger LOG = LoggerFactory.getLogger(Routes.class);
  private static final ObjectMapper JSON =
      JsonMapper.builder()
          .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
          .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
          .build();

  private record Reply(int status, String type, String body) {
    static Reply of(int status, JsonNode json) {
      return new Reply(status, "application/json; charset=utf-8", json.toString());
    }

    static Reply ok(JsonNode json) {
      return of(HttpStatus.OK_200, json);
    }

    static Reply error(int status, @Nullable String message) {
      return of(status, JSON.createObjectNode().put("status", "error").put("message", message));
    }

    boolean send(Response response, Callback callback) {
      response.setStatus(status);
      response
          .getHeaders()
          .put(HttpHeader.CONTENT_TYPE, type)
          .put(HttpHeader.CACHE_CONTROL, "no-store")
          .put(HttpHeader.VARY, "Origin")
          .put("X-Content-Type-Options", "nosniff")
          .put("Referrer-Policy", "no-referrer");
      response.write(true, ByteBuffer.wrap(body.getBytes(UTF_8)), callback);
      return true;
    }
  }

  private final Access access;
  private final Reconciliation service;

  Routes(Access access, Reconciliation service) {
    this.access = access;
    this.service = service;
  }

  /** For what Jetty refuses itself, whose own page would quote the request. */
  static boolean refuse(Request request, Response response, Callback callback) {
    return Reply.error(response.getStatus(), HttpStatus.getMessage(response.getStatus()) + ".")
        .send(response, callback);
  }

  @Override
  public boolean handle(Request request, Response response, Callback callback) {
    Reply reply;
    try {
      reply = admit(request, response.getHeaders());
    } catch (Refusal refusal) {
      reply = Reply.error(refusal.status, refusal.getMessage());
    } catch (InvalidInputException mistake) {
      reply = Reply.error(HttpStatus.BAD_REQUEST_400, mistake.getMessage());
    } catch (RuntimeException failure) {
      LOG.warn("A request failed: {}", Failures.describe(failure));
      reply =
          failure instanceof MachineFault
              ? Reply.error(
                  HttpStatus.SERVICE_UNAVAILABLE_503,
                  "The store cannot be asked now. Try again later.")
              : Reply.error(
                  HttpStatus.INTERNAL_SERVER_ERROR_500,
                  "Internal error. The service's log has more.");
    }
    if (reply.status() == HttpStatus.UNAUTHORIZED_401) {
      response.getHeaders().put(HttpHeader.WWW_AUTHENTICATE, "Bearer");
    }
    return reply.send(response, callback);
  }

  private Reply admit(Request request, HttpFields.Mutable headers) {
    access.requireOurs(request);
    String origin = request.getHeaders().get(HttpHeader.ORIGIN);
    if (origin != null) {
      headers.put(HttpHeader.ACCESS_CONTROL_ALLOW_ORIGIN, origin);
    }
    headers.put("Content-Security-Policy", "frame-ancestors " + access.framers());
    // A browser asks first whether it may send the token, and does not send it then.
    if (request.getMethod().equals("OPTIONS")) {
      headers.put(HttpHeader.ACCESS_CONTROL_ALLOW_METHODS, "GET, POST");
      headers.put(HttpHeader.ACCESS_CONTROL_ALLOW_HEADERS, "Authorization, Content-Type");
      return Reply.ok(JSON.createObjectNode());
    }
    String path = Objects.toString(request.getHttpURI().getPath(), "");
    String token = access.requireToken(request, path);
    if (!List.of("GET", "HEAD", "POST").contains(request.getMethod())) {
      headers.put(HttpHeader.ALLOW, "GET, HEAD, POST, OPTIONS");
      throw new Refusal(HttpStatus.METHOD_NOT_ALLOWED_405, "Use GET or POST.");
    }
    return route(request, path.substring(token.length()), token);
  }

  private Reply route(Request request, String path, String token) {
    Fields given = parameters(request);
    String prefix = value(given, "prefix");
    return switch (path) {
      case "", "/" -> {
        if (given.get("queries") != null) {
          yield Reply.ok(service.reconcile(parse(value(given, "queries"))));
        } else if (request.getMethod().equals("POST") || given.get("query") != null) {
          throw new InvalidInputException(
              "Send a batch as the form field \"queries\", or as a body of application/json.");
        }
        yield Reply.ok(service.manifest(base(request) + token));
      }
      case "/suggest/entity" ->
          Reply.ok(service.suggestEntities(prefix, value(given, "type"), cursor(given)));
      case "/suggest/property" -> Reply.ok(service.suggestProperties(prefix, cursor(given)));
      case "/suggest/type" -> Reply.ok(service.suggestTypes(prefix, cursor(given)));
      case "/preview" ->
          service
              .preview(value(given, "id"))
              .map(page -> new Reply(HttpStatus.OK_200, "text/html; charset=utf-8", page))
              .orElseThrow(() -> new Refusal(HttpStatus.NOT_FOUND_404, "No entity has this id."));
      default -> throw new Refusal(HttpStatus.NOT_FOUND_404, "Nothing is served at this path.");
    };
  }

  /**
   * A proxy that ends TLS says so. The header changes only the addresses in this caller's manifest.
   */
  private static String base(Request request) {
    boolean secure = "https".equals(request.getHeaders().get(HttpHeader.X_FORWARDED_PROTO));
    return (secure ? "https://" : "http://")
        + Optional.ofNullable(request.getHeaders().get(HttpHeader.HOST))
            .orElse(request.getHttpURI().getAuthority());
  }

  /** Those of the address and of a form. A body of JSON is the batch. */
  private static Fields parameters(Request request) {
    Fields given = new Fields(true);
    String body = request.getMethod().equals("POST") ? body(request) : "";
    boolean isJson = body.stripLeading().startsWith("{");
    if (isJson) {
      given.add("queries", body);
    }
    try {
      for (String form :
          List.of(Objects.toString(request.getHttpURI().getQuery(), ""), isJson ? "" : body)) {
        UrlEncoded.decodeTo(form, given::add, UTF_8, 100);
      }
    } catch (IllegalArgumentException | IllegalStateException e) {
      throw new InvalidInputException(
          "The parameters must be at most 100, in UTF-8 and URL-encoded.");
    }
    return given;
  }

  private static String body(Request request) {
    try {
      byte[] body =
          request.getLength() > MAX_BODY_BYTES
              ? null
              : Content.Source.asInputStream(request).readNBytes(MAX_BODY_BYTES + 1);
      if (body == null || body.length > MAX_BODY_BYTES) {
        throw new Refusal(
            HttpStatus.PAYLOAD_TOO_LARGE_413,
            "A request's body may have at most %d bytes.".formatted(MAX_BODY_BYTES));
      }
      return UTF_8.newDecoder().decode(ByteBuffer.wrap(body)).toString();
    } catch (IOException e) {
      throw new InvalidInputException("The body is not whole, or not UTF-8.");
    }
  }

  private static JsonNode parse(String queries) {
    try {
      return JSON.readTree(queries);
    } catch (JsonProcessingException e) {
      throw new InvalidInputException("The queries are not valid JSON, or have a key twice.");
    }
  }

  private static String value(Fields given, String name) {
    return Objects.toString(given.getValue(name), "");
  }

  private static int cursor(Fields given) {
    String cursor = value(given, "cursor");
    if (!cursor.matches("\\d{0,9}")) {
      throw new InvalidInputException("The cursor must be a whole number, and not negative.");
    }
    return cursor.isEmpty() ? 0 : Integer.parseInt(cursor);
  }
}
