package ere.adapter.http;

import ere.domain.InvalidInputException;
import ere.domain.text.Hashes;
import java.net.InetAddress;
import java.net.URI;
import java.net.URISyntaxException;
import java.net.UnknownHostException;
import java.security.MessageDigest;
import java.security.SecureRandom;
import java.util.HexFormat;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import org.eclipse.jetty.http.HttpHeader;
import org.eclipse.jetty.http.HttpStatus;
import org.eclipse.jetty.server.Request;

/** Who may ask the service. It serves content, so by default only programs on this machine may. */
public final class Access {
  /** OpenRefine's page reads the manifest and the suggestions itself, from where it is served. */
  private static final List<String> OPENREFINE =
      List.of("http://127.0.0.1:3333", "http://localhost:3333");

  /** A web page can make a name of its own lead here, but not an address. */
  private static final Pattern ADDRESS =
      Pattern.compile("\\d{1,3}(\\.\\d{1,3}){3}|\\[[0-9a-f:.]+]");

  private static final Pattern LOOPBACK = Pattern.compile("localhost|127(\\.\\d{1,3}){3}|\\[::1]");
  private static final Pattern NAME = Pattern.compile("[a-z0-9_.-]+");

  /** It must be able to stand in a path. */
  private static final Pattern TOKEN = Pattern.compile("[A-Za-z0-9_-]{16,256}");

  private static final String BEARER = "Bearer ";

  final InetAddress address;
  private final Set<String> hosts = new LinkedHashSet<>();
  private final Set<String> origins = new LinkedHashSet<>(OPENREFINE);
  private final String token;
  private final boolean madeToken;

  /**
   * @param token empty for none
   * @param restricted whether some user of this machine may not read the register; a token is then
   *     made if none is given
   */
  public Access(
      String bind,
      List<String> allowedHosts,
      List<String> allowedOrigins,
      String token,
      boolean restricted) {
    try {
      address = InetAddress.getByName(bind);
    } catch (UnknownHostException e) {
      throw new InvalidInputException(
          "--bind must be an address of this machine, such as 0.0.0.0.");
    }
    if (token.isEmpty() ? !address.isLoopbackAddress() : !TOKEN.matcher(token).matches()) {
      throw new InvalidInputException(
          (token.isEmpty()
                  ? "Other machines can reach %s, so callers need a token. ".formatted(bind)
                  : "")
              + "Set ERE_SERVE_TOKEN to 16 to 256 letters, digits, - or _, for instance from `openssl rand -hex 16`.");
    }
    this.madeToken = restricted && token.isEmpty();
    this.token = madeToken ? randomToken() : token;
    hosts.add(bind.toLowerCase(Locale.ROOT));
    allowedHosts.forEach(host -> hosts.add(checkedHost(host)));
    allowedOrigins.forEach(origin -> origins.add(checkedOrigin(origin)));
  }

  private static String randomToken() {
    byte[] bits = new byte[16];
    new SecureRandom().nextBytes(bits);
    return HexFormat.of().formatHex(bits);
  }

  private static String checkedHost(String given) {
    String host = given.toLowerCase(Locale.ROOT);
    if (!NAME.matcher(host).matches() && !ADDRESS.matcher(host).matches()) {
      throw new InvalidInputException(
          "--allow-host %s: give a name without a port, such as ere.example.org.".formatted(given));
    }
    return host;
  }

  /** As a browser writes it. */
  private static String checkedOrigin(String given) {
    InvalidInputException wrong =
        new InvalidInputException(
            "--allow-origin %s: give one site without a path, such as http://localhost:3334."
                .formatted(given));
    try {
      URI site = new URI(given.toLowerCase(Locale.ROOT));
      boolean secure = "https".equals(site.getScheme());
      if (!(secure || "http".equals(site.getScheme()))
          || site.getHost() == null
          || site.getPath().length() > 1) {
        throw wrong;
      }
      boolean usualPort = site.getPort() < 0 || site.getPort() == (secure ? 443 : 80);
      return site.getScheme() + "://" + site.getHost() + (usualPort ? "" : ":" + site.getPort());
    } catch (URISyntaxException e) {
      throw wrong;
    }
  }

  public boolean madeToken() {
    return madeToken;
  }

  /** The path to print. The user's own token is not shown, only where it goes. */
  String shownPath() {
    return token.isEmpty() ? "/" : "/%s/".formatted(madeToken ? token : "$ERE_SERVE_TOKEN");
  }

  /** The sites that may show the preview in a frame. */
  String framers() {
    return String.join(" ", origins);
  }

  /** Refuses a request for another host, or from a foreign page. */
  void requireOurs(Request request) {
    String host = Request.getServerName(request).toLowerCase(Locale.ROOT);
    if (!hosts.contains(host)
        && !LOOPBACK.matcher(host).matches()
        && (address.isLoopbackAddress() || !ADDRESS.matcher(host).matches())) {
      throw new Refusal(
          HttpStatus.FORBIDDEN_403,
          "This service does not go by that host name. It can be given one with --allow-host.");
    }
    String origin = request.getHeaders().get(HttpHeader.ORIGIN);
    if (origin != null && !origins.contains(origin)) {
      throw new Refusal(
          HttpStatus.FORBIDDEN_403,
          "That web site may not use this service. It can be let in with --allow-origin.");
    }
  }

  /**
   * Refuses a request without the token. OpenRefine can send no header, so it may lead the path.
   *
   * @return the start of the path that is the token, or the empty string
   */
  String requireToken(Request request, String path) {
    if (token.isEmpty()) {
      return "";
    }
    int end = path.indexOf('/', 1);
    String first = end < 0 ? path : path.substring(0, end);
    if (first.startsWith("/") && isToken(first.substring(1))) {
      return first;
    }
    String header = request.getHeaders().get(HttpHeader.AUTHORIZATION);
    if (header != null
        && header.regionMatches(true, 0, BEARER, 0, BEARER.length())
        && isToken(header.substring(BEARER.length()).strip())) {
      return "";
    }
    throw new Refusal(
        HttpStatus.UNAUTHORIZED_401,
        "Give the token as \"Authorization: Bearer TOKEN\", or as the first part of the path.");
  }

  private boolean isToken(String presented) {
    return MessageDigest.isEqual(Hashes.sha256(presented), Hashes.sha256(token));
  }
}
