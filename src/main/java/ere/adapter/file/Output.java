package ere.adapter.file;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import ere.domain.InvalidInputException;
import java.io.BufferedOutputStream;
import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Locale;
import java.util.zip.GZIPOutputStream;
import org.apache.commons.io.output.ProxyOutputStream;
import org.jspecify.annotations.Nullable;

/** A file that appears only once it is whole, or a stream. */
public final class Output implements AutoCloseable {
  private static final int BUFFER = 1 << 16;
  private static final String PARTIAL = "partial";

  private final OutputStream stream;
  private final @Nullable Path target;
  private final @Nullable TempFolder folder;
  private @Nullable Path source;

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
   * The one guard on every file that a command writes. The file is gzipped if its name says so. An
   * existing one is replaced, and keeps its permissions.
   *
   * @param inputs files that the command reads
   * @param database the configured one, which need not exist
   */
  public static Output to(Path file, List<Path> inputs, @Nullable Path database)
      throws IOException {
    boolean exists = Files.exists(file);
    if (Files.isDirectory(file)) {
      throw new InvalidInputException(file + " is a folder. Name a file to write.");
    } else if (exists
        && (!Files.isRegularFile(file)
            || file.startsWith("/dev/fd")
            || file.equals(Path.of("/dev/stdout")))) {
      // The shell has opened it already, and perhaps to append.
      return new Output(
          packing(file, Files.newOutputStream(file, StandardOpenOption.APPEND)), null, null);
    } else if (DatabaseFiles.include(file, database)) {
      throw new InvalidInputException(
          "Writing %s would overwrite a database, or a file that belongs to one. Choose another name."
              .formatted(file));
    } else if (isAmong(file, inputs)) {
      throw new InvalidInputException(
          "Writing %s would overwrite a file that this command uses. Choose another name."
              .formatted(file));
    } else if (exists && !Files.isWritable(file)) {
      throw new InvalidInputException(file + " is read-only.");
    }
    Path target = exists ? file.toRealPath() : file.toAbsolutePath();
    TempFolder folder = TempFolder.in(requireNonNull(target.getParent()));
    return new Output(
        packing(file, Files.newOutputStream(folder.resolve(PARTIAL))), target, folder);
  }

  private static boolean isAmong(Path file, List<Path> others) throws IOException {
    for (Path other : others) {
      if (isSame(file, other)) {
        return true;
      }
    }
    return false;
  }

  private static boolean isSame(Path one, Path other) throws IOException {
    if (Files.exists(other)) {
      return Files.exists(one) && Files.isSameFile(one, other);
    }
    return DatabaseFiles.located(one).equals(DatabaseFiles.located(other));
  }

  /**
   * For a database's content. A file will be open to nobody who cannot read the database. A
   * stream's reader will not keep the database open, and a starting worker waiting, however slow it
   * is.
   */
  public Output from(@Nullable Path database) {
    source = database;
    Path beside = database == null ? null : database.toAbsolutePath().getParent();
    return target != null || beside == null || !Files.isWritable(beside)
        ? this
        : new Output(new Spool(stream, beside), null, null);
  }

  private static OutputStream packing(Path file, OutputStream plain) throws IOException {
    OutputStream out =
        new ProxyOutputStream(plain) {
          @Override
          protected void handleIOException(IOException e) {
            throw FileFaults.writing(file, e);
          }
        };
    return file.toString().toLowerCase(Locale.ROOT).endsWith(".gz")
        ? new GZIPOutputStream(out, BUFFER)
        : out;
  }

  public OutputStream stream() {
    return stream;
  }

  public void println(String line) {
    writeUnchecked((line + "\n").getBytes(UTF_8));
  }

  public void writeUnchecked(byte[] bytes) {
    try {
      stream.write(bytes);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Puts the file in its place. */
  public void commit() throws IOException {
    stream.close();
    if (target != null && folder != null) {
      Path partial = folder.resolve(PARTIAL);
      try (FileChannel written = FileChannel.open(partial, StandardOpenOption.WRITE)) {
        written.force(true);
      }
      FileAccess.copy(target, partial);
      if (source != null) {
        FileAccess.narrow(partial, source);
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
