package ere.adapter.http;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import ere.app.Failures;
import ere.app.MachineFault;
import ere.domain.InvalidInputException;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.Executor;
import java.util.function.Function;
import org.eclipse.jetty.http.HttpFields;
import org.eclipse.jetty.http.HttpHeader;
import org.eclipse.jetty.http.HttpStatus;
import org.eclipse.jetty.io.EndPoint;
import org.eclipse.jetty.server.Handler;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.util.Callback;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Leads each request that is let in to its answer. Every error is JSON, and none is logged with
 * content.
 *
 * <p>A request holds a thread only while it is worked on. On its way in and out its bytes are in a
 * {@link Room}, and it takes the far larger form of objects only in a {@link Lane}.
 */
final class Routes extends Handler.Abstract {
  private static final Logger LOG = LoggerFactory.getLogger(Routes.class);

  private final Access access;
  private final Reconciliation service;
  private final Room uploads = new Room(32L * Upload.MAX_BYTES);
  private final Room replies = new Room(32 << 20);

  /** However many call, a worker has few of them to serve between two bites of its queue. */
  private final Lane batches = new Lane("batches", 2);

  private final Lane searches = new Lane("searches", 1);

  Routes(Access access, Reconciliation service) {
    this.access = access;
    this.service = service;
    installBean(batches);
    installBean(searches);
  }

  /** For what Jetty refuses itself, whose own page would quote the request. */
  static boolean refuse(Request request, Response response, Callback callback) {
    Reply.error(response.getStatus(), HttpStatus.getMessage(response.getStatus()) + ".")
        .send(response, callback);
    return true;
  }

  @Override
  public boolean handle(Request request, Response response, Callback callback) {
    // A caller that waits for its turn is not idle. One that stops sending or reading still is.
    request.addIdleTimeoutListener(timeout -> false);
    callback.completeWith(
        CompletableFuture.completedFuture(request)
            .thenCompose(asked -> admit(asked, response.getHeaders()))
            .exceptionally(Routes::failed)
            .thenCompose(reply -> send(reply, response)));
    return true;
  }

  private static Reply failed(Throwable thrown) {
    Throwable failure =
        thrown instanceof CompletionException ? Objects.requireNonNull(thrown.getCause()) : thrown;
    if (failure instanceof Refusal refusal) {
      return Reply.error(refusal.status, refusal.getMessage());
    } else if (failure instanceof InvalidInputException) {
      return Reply.error(HttpStatus.BAD_REQUEST_400, failure.getMessage());
    }
    LOG.warn("A request failed: {}", Failures.describe(failure));
    return failure instanceof MachineFault
        ? Reply.error(
            HttpStatus.SERVICE_UNAVAILABLE_503, "The store cannot be asked now. Try again later.")
        : Reply.error(
            HttpStatus.INTERNAL_SERVER_ERROR_500, "Internal error. The service's log has more.");
  }

  private CompletableFuture<Void> send(Reply reply, Response response) {
    EndPoint caller = response.getRequest().getConnectionMetaData().getConnection().getEndPoint();
    Room.Tenant unread = caller::close;
    replies.take(unread, reply.size());
    return Callback.Completable.with(sent -> reply.send(response, sent))
        .whenComplete((sent, failure) -> replies.leave(unread));
  }

  private CompletableFuture<Reply> admit(Request request, HttpFields.Mutable headers) {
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
      return CompletableFuture.completedFuture(Reply.json(JsonNodeFactory.instance.objectNode()));
    }
    String whole = Objects.toString(request.getHttpURI().getPath(), "");
    String token = access.requireToken(request, whole);
    if (!List.of("GET", "HEAD", "POST").contains(request.getMethod())) {
      headers.put(HttpHeader.ALLOW, "GET, HEAD, POST, OPTIONS");
      throw new Refusal(HttpStatus.METHOD_NOT_ALLOWED_405, "Use GET or POST.");
    }
    String path = whole.equals(token) ? "/" : whole.substring(token.length());
    String query = request.getHttpURI().getQuery();
    return withBody(
        request,
        body -> route(request, path, new Parameters(query, body), base(request) + token),
        lane(request, path));
  }

  private CompletableFuture<Reply> withBody(
      Request request, Function<ByteBuffer, Reply> answer, Executor lane) {
    if (!isPost(request)) {
      return CompletableFuture.supplyAsync(() -> answer.apply(ByteBuffer.allocate(0)), lane);
    }
    Upload upload = new Upload(request, uploads);
    return upload
        .read()
        .thenApplyAsync(answer, lane)
        .whenComplete((reply, failure) -> uploads.leave(upload));
  }

  /** What needs neither a body nor the store waits for nobody. */
  private Executor lane(Request request, String path) {
    Executor unlessPosted = isPost(request) ? batches : Runnable::run;
    return switch (path) {
      case "/suggest/entity" -> searches;
      case "/suggest/property", "/suggest/type" -> unlessPosted;
      case "/" ->
          request.getHttpURI().getQuery() != null || isBrowser(request) ? batches : unlessPosted;
      default -> batches;
    };
  }

  private Reply route(Request request, String path, Parameters given, String base) {
    String prefix = given.text("prefix");
    return switch (path) {
      case "/" -> root(request, given, base);
      case "/suggest/entity" ->
          Reply.json(service.suggestEntities(prefix, given.text("type"), given.count("cursor")));
      case "/suggest/property" ->
          Reply.json(service.suggestProperties(prefix, given.count("cursor")));
      case "/suggest/type" -> Reply.json(service.suggestTypes(prefix, given.count("cursor")));
      case "/properties" ->
          Reply.json(service.proposeProperties(given.text("type"), given.count("limit")));
      case "/preview" ->
          service
              .preview(given.text("id"))
              .map(Reply::page)
              .orElseThrow(() -> new Refusal(HttpStatus.NOT_FOUND_404, "No entity has this id."));
      default -> throw new Refusal(HttpStatus.NOT_FOUND_404, "Nothing is served at this path.");
    };
  }

  private Reply root(Request request, Parameters given, String base) {
    if (given.has("queries")) {
      return Reply.json(service.reconcile(given.json("queries")));
    } else if (given.has("extend")) {
      return Reply.json(service.extend(given.json("extend")));
    } else if (isPost(request) || given.has("query")) {
      throw new InvalidInputException(
          "Send a batch as the form field \"queries\", or as a body of application/json; or send the form field \"extend\".");
    }
    return isBrowser(request)
        ? Reply.page(service.page(base, given::text))
        : Reply.json(service.manifest(base));
  }

  private static boolean isPost(Request request) {
    return request.getMethod().equals("POST");
  }

  /** Every browser asks for XHTML too. Plain HTML would not tell: Java's own client asks for it. */
  private static boolean isBrowser(Request request) {
    return request.getHeaders().contains(HttpHeader.ACCEPT, "application/xhtml+xml");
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
}
