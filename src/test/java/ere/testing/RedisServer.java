package ere.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import ere.adapter.redis.RedisSettings;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import redis.clients.jedis.Jedis;
import redis.embedded.core.ExecutableProvider;

/** A private Redis on a free loopback port: the one on PATH, or else the embedded 6.2. */
public final class RedisServer implements AutoCloseable {
  private static RedisServer shared;

  private final int port = freePort();
  private final List<String> command = new ArrayList<>();
  private Process process;

  /** Options are those of {@code redis-server}, such as {@code "--appendonly", "yes"}. */
  public RedisServer(Path folder, String... options) {
    command.addAll(
        List.of(
            executable(),
            "--bind",
            "127.0.0.1",
            "--port",
            "" + port,
            "--save",
            "",
            // A blocking call times out at Redis's next tick.
            "--hz",
            "100",
            "--dir",
            folder.toString()));
    command.addAll(List.of(options));
    start();
  }

  /** One server for the tests that do nothing to the server itself, emptied for each caller. */
  public static synchronized RedisServer shared() {
    if (shared == null) {
      shared = new RedisServer(Path.of(System.getProperty("java.io.tmpdir")));
      Runtime.getRuntime().addShutdownHook(new Thread(shared::close));
    }
    try (Jedis redis = shared.connect()) {
      redis.flushAll();
    }
    return shared;
  }

  /** {@code -Dredis.embedded=true} passes over PATH. */
  public static String executable() {
    for (String folder : System.getenv().getOrDefault("PATH", "").split(File.pathSeparator, -1)) {
      if (!Boolean.getBoolean("redis.embedded")
          && Files.isExecutable(Path.of(folder, "redis-server"))) {
        return Path.of(folder, "redis-server").toString();
      }
    }
    try {
      return ExecutableProvider.newJarResourceProvider().get().getAbsolutePath();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  public static int freePort() {
    try (ServerSocket probe = new ServerSocket(0, 0, InetAddress.getLoopbackAddress())) {
      return probe.getLocalPort();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  public int port() {
    return port;
  }

  public RedisSettings settings() {
    return new RedisSettings(
        "127.0.0.1", port, 0, "", "", false, "ere_requests", "ere_responses", null);
  }

  public long pid() {
    return process.pid();
  }

  public Jedis connect() {
    return new Jedis("127.0.0.1", port, 30_000);
  }

  public void start() {
    try {
      process =
          new ProcessBuilder(command)
              .redirectErrorStream(true)
              .redirectOutput(ProcessBuilder.Redirect.DISCARD)
              .start();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    Await.until("Redis to listen", this::answers);
  }

  /**
   * Any reply will do, such as one that asks for a password, unless it says that data is loading.
   */
  private boolean answers() {
    try (Socket socket = new Socket(InetAddress.getLoopbackAddress(), port)) {
      socket.getOutputStream().write("PING\r\n".getBytes(UTF_8));
      String reply = new String(socket.getInputStream().readNBytes(5), UTF_8);
      return reply.length() == 5 && !reply.equals("-LOAD");
    } catch (IOException notYet) {
      return false;
    }
  }

  /** Kills it. {@link #start} brings it back on the same port and folder. */
  @Override
  public void close() {
    process.destroyForcibly().onExit().join();
  }
}
