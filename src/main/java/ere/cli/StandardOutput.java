package ere.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;

/**
 * The process's own standard output, which can tell a reader that has gone from a disk that is
 * full.
 */
final class StandardOutput extends PrintStream {
  private static final int FILE_TYPE = 0xF000;
  private static final Set<Integer> PIPE_OR_SOCKET = Set.of(0x1000, 0xC000);

  StandardOutput() {
    super(new FileOutputStream(FileDescriptor.out), false, UTF_8);
  }

  /** By the kind of file, since the failure's message is in the user's language. */
  boolean readerHasGone() {
    try {
      return checkError()
          && PIPE_OR_SOCKET.contains(
              (Integer) Files.getAttribute(Path.of("/dev/stdout"), "unix:mode") & FILE_TYPE);
    } catch (IOException | UnsupportedOperationException unknown) {
      return false;
    }
  }
}
