package ere.adapter.file;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;
import java.util.zip.GZIPInputStream;
import org.jspecify.annotations.Nullable;

/** Tells the files of any database, which no output may replace. */
final class DatabaseFiles {
  /** What follows a database's name in the names of its side files. */
  private static final Pattern SIDE =
      Pattern.compile(
          "(\\.(wal|lock|sock|new|ready|copying|original|tmp|checkpoint|recovery|splink_model\\.json|partial))*");

  private static final int MAGIC_AT = 8;
  private static final String MAGIC = "DUCK";

  private DatabaseFiles() {}

  /**
   * Whether a path is a DuckDB file, gzipped or not, or a name that a database beside it uses.
   *
   * @param configured a database that counts even if it does not exist yet
   */
  static boolean include(Path path, @Nullable Path configured) throws IOException {
    Path file = located(path);
    Path folder = file.getParent();
    Path expected = configured == null ? null : located(configured);
    return belongs(file, expected)
        || (folder != null && folder.toString().endsWith(".tmp") && belongs(folder, expected));
  }

  private static boolean belongs(Path file, @Nullable Path expected) {
    String name = String.valueOf(file.getFileName());
    for (int end = name.length(); end > 0; end = name.lastIndexOf('.', end - 1)) {
      Path database = file.resolveSibling(name.substring(0, end));
      if (SIDE.matcher(name.substring(end)).matches()
          && (database.equals(expected) || isDuckDb(database))) {
        return true;
      }
    }
    return false;
  }

  static boolean isDuckDb(Path file) {
    if (!Files.isRegularFile(file)) {
      return false;
    }
    try (InputStream stored = Files.newInputStream(file);
        InputStream in = file.toString().endsWith(".gz") ? new GZIPInputStream(stored) : stored) {
      return new String(in.readNBytes(MAGIC_AT + MAGIC.length()), StandardCharsets.ISO_8859_1)
          .startsWith(MAGIC, MAGIC_AT);
    } catch (IOException unreadable) {
      // One that we may not read could still be replaced, so its lock file speaks for it.
      return Files.exists(file.resolveSibling(file.getFileName() + ".lock"));
    }
  }

  /** Through any link, as far as the path exists. */
  static Path located(Path path) throws IOException {
    Path absolute = path.toAbsolutePath();
    Path folder = absolute.getParent();
    if (Files.exists(absolute) || folder == null) {
      return absolute.toRealPath();
    }
    return located(folder).resolve(absolute.getFileName()).normalize();
  }
}
