package ere.adapter.file;

import static java.util.Objects.requireNonNull;

import ere.domain.InvalidInputException;
import java.io.BufferedOutputStream;
import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Locale;
import java.util.zip.GZIPOutputStream;
import org.jspecify.annotations.Nullable;

/** A file that appears only once it is whole, or a stream. */
public final class Output implements AutoCloseable {
  private static final int BUFFER = 1 << 16;
  private static final String PARTIAL = "partial";

  private final OutputStream stream;
  private final @Nullable Path target;
  private final @Nullable TempFolder folder;

  private Output(OutputStream stream, @Nullable Path target, @Nullable TempFolder folder) {
    this.stream = new BufferedOutputStream(stream, BUFFER);
    this.target = target;
    this.folder = folder;
  }

  /** Leaves the stream open. */
  public static Output to(OutputStream stream) {
    return new Output(
        new FilterOutputStream(stream) {
          @Override
          public void write(byte[] bytes, int offset, int length) throws IOException {
            out.write(bytes, offset, length);
          }

          @Override
          public void close() throws IOException {
            flush();
          }
        },
        null,
        null);
  }

  /**
   * Gzipped if the name says so. An existing file is replaced, and keeps its permissions.
   *
   * @param spared files that the command uses, and that must not be replaced
   */
  public static Output to(Path file, List<Path> spared) throws IOException {
    for (Path other : spared) {
      if (isSame(file, other)) {
        throw new InvalidInputException(
            "Writing %s would overwrite a file that this command uses. Choose another name."
                .formatted(file));
      }
    }
    boolean exists = Files.exists(file);
    if (Files.isDirectory(file)) {
      throw new InvalidInputException(file + " is a folder. Name a file to write.");
    } else if (exists && !Files.isRegularFile(file)) {
      return new Output(packing(file, Files.newOutputStream(file)), null, null);
    } else if (exists && !Files.isWritable(file)) {
      throw new InvalidInputException(file + " is read-only.");
    }
    Path target = exists ? file.toRealPath() : file.toAbsolutePath();
    TempFolder folder = TempFolder.in(requireNonNull(target.getParent()));
    return new Output(
        packing(file, Files.newOutputStream(folder.resolve(PARTIAL))), target, folder);
  }

  private static boolean isSame(Path one, Path other) throws IOException {
    return (Files.exists(one) && Files.exists(other))
        ? Files.isSameFile(one, other)
        : one.toAbsolutePath().normalize().equals(other.toAbsolutePath().normalize());
  }

  private static OutputStream packing(Path file, OutputStream out) throws IOException {
    return file.toString().toLowerCase(Locale.ROOT).endsWith(".gz")
        ? new GZIPOutputStream(out, BUFFER)
        : out;
  }

  public OutputStream stream() {
    return stream;
  }

  /** Puts the file in its place. */
  public void commit() throws IOException {
    stream.close();
    if (target != null && folder != null) {
      Path partial = folder.resolve(PARTIAL);
      try (FileChannel written = FileChannel.open(partial, StandardOpenOption.WRITE)) {
        written.force(true);
      }
      if (Files.exists(target)
          && target.getFileSystem().supportedFileAttributeViews().contains("posix")) {
        Files.setPosixFilePermissions(partial, Files.getPosixFilePermissions(target));
      }
      Files.move(partial, target, StandardCopyOption.ATOMIC_MOVE);
    }
  }

  @Override
  public void close() throws IOException {
    try (folder) {
      stream.close();
    }
  }
}
