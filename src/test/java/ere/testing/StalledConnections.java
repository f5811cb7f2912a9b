package ere.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.util.ArrayList;
import java.util.List;

/** Connections to a port of loopback that have sent something, and then neither send nor read. */
public final class StalledConnections implements AutoCloseable {
  private final List<Socket> sockets = new ArrayList<>();

  public void open(int port, int count, String sent) throws IOException {
    for (int i = 0; i < count; i++) {
      Socket socket = new Socket(InetAddress.getLoopbackAddress(), port);
      sockets.add(socket);
      socket.getOutputStream().write(sent.getBytes(UTF_8));
    }
  }

  /** The start of a request whose body is to have so many bytes. */
  public static String post(String path, int bytes) {
    return "POST %s HTTP/1.1\r\nHost: localhost\r\nContent-Length: %d\r\n\r\n"
        .formatted(path, bytes);
  }

  /** Takes one byte of each reply. */
  public void awaitReplies() throws IOException {
    for (Socket socket : sockets) {
      socket.setSoTimeout(120_000);
      socket.getInputStream().read();
    }
  }

  public Socket first() {
    return sockets.get(0);
  }

  @Override
  public void close() throws IOException {
    for (Socket socket : sockets) {
      socket.close();
    }
  }
}
