package ere.adapter.control;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import ere.adapter.file.FileAccess;
import ere.adapter.file.TempFolder;
import ere.app.store.StoreFault;
import ere.domain.InvalidInputException;
import ere.domain.text.Hashes;
import java.io.IOException;
import java.net.SocketException;
import java.net.StandardProtocolFamily;
import java.net.UnixDomainSocketAddress;
import java.nio.channels.ServerSocketChannel;
import java.nio.channels.SocketChannel;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.PosixFilePermission;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The Unix-domain socket by which a command reaches the worker that holds a database. To connect to
 * a socket one must be allowed to write to it, and it has the permissions of the database.
 *
 * @param database null for one in memory, whose socket only its own user can reach
 */
public record ControlSocket(Path path, @Nullable Path database) {
  /** Linux allows 107 bytes, and macOS 103. */
  private static final int MAX_ADDRESS_BYTES = 100;

  private interface Use<T> {
    T at(UnixDomainSocketAddress address) throws IOException;
  }

  /** Beside the file itself, so that every name and mount of it leads to one socket. */
  public static ControlSocket beside(Path database) throws IOException {
    Path real = Files.exists(database) ? database.toRealPath() : database.toAbsolutePath();
    return new ControlSocket(real.resolveSibling(real.getFileName() + ".sock"), real);
  }

  /** A database in memory has no folder, and is known by the queue that it serves. */
  public static ControlSocket ofQueue(String queue) throws IOException {
    Path folder = TempFolder.system().resolve("ere-" + System.getProperty("user.name"));
    if (FileAccess.isPosix(folder)) {
      Set<PosixFilePermission> own = PosixFilePermissions.fromString("rwx------");
      Files.createDirectories(folder, PosixFilePermissions.asFileAttribute(own));
      if (!FileAccess.isOwn(folder)
          || !Files.getPosixFilePermissions(folder, LinkOption.NOFOLLOW_LINKS).equals(own)) {
        throw new StoreFault(folder + " is not private to this user. Remove it, or set TMPDIR.");
      }
    } else {
      Files.createDirectories(folder);
    }
    return new ControlSocket(folder.resolve(Long.toHexString(Hashes.of(queue)) + ".sock"), null);
  }

  /**
   * Replaces what a killed worker left. The socket has its permissions before anyone can reach it.
   */
  ServerSocketChannel bind() throws IOException {
    ServerSocketChannel server = ServerSocketChannel.open(StandardProtocolFamily.UNIX);
    try (TempFolder hidden = TempFolder.in(requireNonNull(path.getParent()))) {
      Path unnamed = hidden.resolve("s");
      using(unnamed, server::bind);
      shareAccess(unnamed);
      Files.move(unnamed, path, StandardCopyOption.ATOMIC_MOVE);
      return server;
    } catch (IOException | RuntimeException e) {
      server.close();
      throw e;
    }
  }

  private void shareAccess(Path socket) {
    if (database != null) {
      FileAccess.copy(database, socket);
    }
  }

  /**
   * Returns whether the database's permissions had changed, so that a caller may have got in by the
   * old ones.
   */
  boolean followPermissions() throws IOException {
    Map<String, Object> before = access();
    shareAccess(path);
    return !access().equals(before);
  }

  private Map<String, Object> access() throws IOException {
    return FileAccess.isPosix(path)
        ? Files.readAttributes(path, "posix:owner,group,permissions")
        : Map.of();
  }

  /** Empty if no worker listens. */
  Optional<SocketChannel> connect() throws IOException {
    if (Files.notExists(path)) {
      return Optional.empty();
    }
    if (Files.exists(path) && !Files.isWritable(path)) {
      throw new InvalidInputException(
          "Only users who may write to the database can reach its worker, at " + path + ".");
    }
    try {
      return Optional.of(using(path, SocketChannel::open));
    } catch (SocketException gone) {
      return Optional.empty();
    }
  }

  /** A path that is too long for an address is reached through a short link. */
  private static <T> T using(Path socket, Use<T> use) throws IOException {
    if (fits(socket)) {
      return use.at(UnixDomainSocketAddress.of(socket));
    }
    boolean shortTemp =
        TempFolder.system().toAbsolutePath().toString().length() < MAX_ADDRESS_BYTES / 3;
    try (TempFolder links = TempFolder.in(shortTemp ? TempFolder.system() : Path.of("/tmp"))) {
      Path link = links.resolve("s");
      // A socket that is still to be made can only be reached through its folder.
      boolean exists = Files.exists(socket);
      Files.createSymbolicLink(link, exists ? socket : requireNonNull(socket.getParent()));
      return use.at(UnixDomainSocketAddress.of(exists ? link : link.resolve(socket.getFileName())));
    }
  }

  private static boolean fits(Path socket) {
    return socket.toString().getBytes(UTF_8).length <= MAX_ADDRESS_BYTES;
  }
}
