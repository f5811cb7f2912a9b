package ere.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.BufferedInputStream;
import java.io.ByteArrayOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.Socket;
import java.net.URI;
import java.net.URLEncoder;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;

/**
 * One connection to {@code ere serve} on loopback. The JDK's clients let nobody choose the Host
 * header, and add more to a round trip than the service takes.
 */
public final class ReconciliationClient implements AutoCloseable {
  public static final String READY = "Serving at ";

  private static final ObjectMapper JSON = new ObjectMapper();
  private static final Pattern ADDRESS = Pattern.compile(READY + "(http://[\\d.]+:\\d+/(\\w+/)?)");

  /** Headers are found in any case. */
  public record Reply(int status, Map<String, String> headers, String body) {
    public JsonNode json() {
      try {
        return JSON.readTree(body);
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
  }

  private final URI address;
  private final Socket socket;
  private final InputStream in;

  public ReconciliationClient(URI address) throws IOException {
    this.address = address;
    socket = new Socket(InetAddress.getLoopbackAddress(), address.getPort());
    socket.setTcpNoDelay(true);
    socket.setSoTimeout(120_000);
    in = new BufferedInputStream(socket.getInputStream());
  }

  /** The address that the command printed, with the token if it made one. */
  public static URI address(String output) {
    return URI.create(ADDRESS.matcher(output).results().findFirst().orElseThrow().group(1));
  }

  public static String form(Object batch) throws IOException {
    return "queries="
        + URLEncoder.encode(
            batch instanceof String json ? json : JSON.writeValueAsString(batch), UTF_8);
  }

  public Reply post(String form) throws IOException {
    return send("POST", "/", Map.of("Content-Type", "application/x-www-form-urlencoded"), form);
  }

  /** The target starts with a slash, and is below the address. */
  public Reply send(String method, String target, Map<String, String> given, String body)
      throws IOException {
    Map<String, String> headers = new TreeMap<>(given);
    headers.putIfAbsent("Host", address.getAuthority());
    if (!headers.containsKey("Transfer-Encoding")) {
      headers.putIfAbsent("Content-Length", "" + body.getBytes(UTF_8).length);
    }
    StringBuilder request =
        new StringBuilder(method + " " + address.getPath() + target.substring(1) + " HTTP/1.1\r\n");
    headers.forEach((name, value) -> request.append(name + ": " + value + "\r\n"));
    socket.getOutputStream().write((request + "\r\n" + body).getBytes(UTF_8));
    int status = Integer.parseInt(line().split(" ", -1)[1]);
    Map<String, String> got = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    for (String line = line(); !line.isEmpty(); line = line()) {
      String[] parts = line.split(": ", 2);
      got.put(parts[0], parts[1]);
    }
    return new Reply(
        status, got, new String(in.readNBytes(Integer.parseInt(got.get("Content-Length"))), UTF_8));
  }

  private String line() throws IOException {
    ByteArrayOutputStream line = new ByteArrayOutputStream();
    for (int next; (next = in.read()) != '\n'; line.write(next)) {
      if (next < 0) {
        throw new EOFException();
      }
    }
    return line.toString(UTF_8).strip();
  }

  @Override
  public void close() throws IOException {
    socket.close();
  }
}
