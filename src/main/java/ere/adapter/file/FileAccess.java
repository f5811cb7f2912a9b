package ere.adapter.file;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFileAttributes;
import java.nio.file.attribute.PosixFilePermission;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.HashSet;
import java.util.Set;
import org.slf4j.LoggerFactory;

/**
 * Keeps a file that holds a database's content, or gives access to it, no more open than the
 * database. Where the system has no POSIX permissions, or a file is missing, nothing is done.
 */
public final class FileAccess {
  private static final String NUMBERS = "unix:mode,uid,gid";

  private FileAccess() {}

  /** Gives a file the permissions of another and, as far as this user may, its group and owner. */
  public static void copy(Path from, Path to) {
    try {
      // This runs at each commit, and the names of owners cost a look at the system's lists.
      if (Files.readAttributes(from, NUMBERS).equals(Files.readAttributes(to, NUMBERS))) {
        return;
      }
      PosixFileAttributes wanted = Files.readAttributes(from, PosixFileAttributes.class);
      PosixFileAttributes present = Files.readAttributes(to, PosixFileAttributes.class);
      Set<PosixFilePermission> permissions = new HashSet<>(wanted.permissions());
      if (!wanted.group().equals(present.group()) && !tryToSet(to, "group", wanted.group())) {
        permissions.removeAll(PosixFilePermissions.fromString("---rwx---"));
      }
      if (!permissions.equals(present.permissions())) {
        Files.setPosixFilePermissions(to, permissions);
      }
      if (!wanted.owner().equals(present.owner())) {
        tryToSet(to, "owner", wanted.owner());
      }
    } catch (IOException | UnsupportedOperationException e) {
      LoggerFactory.getLogger(FileAccess.class)
          .trace("{} keeps its permissions: {}", to, e.toString());
    }
  }

  private static boolean tryToSet(Path file, String attribute, Object value) throws IOException {
    try {
      Files.setAttribute(file, "posix:" + attribute, value);
      return true;
    } catch (FileSystemException notAllowed) {
      return false;
    }
  }

  /** Shuts out of a file those whom a database's permissions, or its folders', shut out. */
  static void narrow(Path file, Path database) throws IOException {
    if (!isPosix(file) || !Files.exists(database)) {
      return;
    }
    PosixFileAttributes own = Files.readAttributes(file, PosixFileAttributes.class);
    boolean others = true;
    boolean group = true;
    for (Path step = database.toRealPath(); step != null; step = step.getParent()) {
      PosixFileAttributes guard = Files.readAttributes(step, PosixFileAttributes.class);
      boolean anyone =
          guard
              .permissions()
              .contains(
                  guard.isDirectory()
                      ? PosixFilePermission.OTHERS_EXECUTE
                      : PosixFilePermission.OTHERS_READ);
      boolean members =
          guard
              .permissions()
              .contains(
                  guard.isDirectory()
                      ? PosixFilePermission.GROUP_EXECUTE
                      : PosixFilePermission.GROUP_READ);
      others &= anyone;
      group &= anyone || (members && guard.group().equals(own.group()));
    }
    Set<PosixFilePermission> permissions = new HashSet<>(own.permissions());
    permissions.retainAll(
        PosixFilePermissions.fromString(
            "rwx" + (group ? "rwx" : "---") + (others ? "rwx" : "---")));
    Files.setPosixFilePermissions(file, permissions);
  }

  public static boolean isPosix(Path file) {
    return file.getFileSystem().supportedFileAttributeViews().contains("posix");
  }

  /**
   * Whether this process's user owns a file. Java names that user only as the owner of a new one.
   */
  public static boolean isOwn(Path file) throws IOException {
    Path probe = Files.createTempFile(requireNonNull(file.getParent()), "ere-owner-", "");
    try {
      return Files.getOwner(probe).equals(Files.getOwner(file, LinkOption.NOFOLLOW_LINKS));
    } finally {
      Files.delete(probe);
    }
  }
}
