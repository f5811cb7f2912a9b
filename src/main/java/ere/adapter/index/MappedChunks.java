package ere.adapter.index;

import ere.app.store.StoreFault;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import org.slf4j.LoggerFactory;

/**
 * A file that grows by mapped chunks. Where the system allows it is unlinked at once, so not even a
 * kill leaves it behind.
 */
final class MappedChunks implements PagePool.Chunks {
  private static final int CHUNK = 1 << PagePool.CHUNK_SHIFT;
  private static final int SYSTEM_PAGE = 4096;
  private static final ByteBuffer ZEROS = ByteBuffer.allocateDirect(CHUNK);

  private final Path folder;
  private final FileChannel file;
  private long size;

  MappedChunks(Path folder) {
    this.folder = folder;
    try {
      file =
          FileChannel.open(
              Files.createTempFile(folder, "ere-index-", ".tmp"),
              StandardOpenOption.READ,
              StandardOpenOption.WRITE,
              StandardOpenOption.DELETE_ON_CLOSE);
    } catch (IOException e) {
      throw fault(folder, e);
    }
  }

  @Override
  public ByteBuffer next() {
    try {
      // Written, not left sparse: a full disk is then an exception here, not a signal on some later
      // store.
      for (ByteBuffer zeros = ZEROS.duplicate(); zeros.hasRemaining(); ) {
        file.write(zeros, size + zeros.position());
      }
      ByteBuffer chunk = file.map(FileChannel.MapMode.READ_WRITE, size, CHUNK);
      // A page that is first read is mapped read-only, and costs a far slower fault when written.
      for (int at = 0; at < CHUNK; at += SYSTEM_PAGE) {
        chunk.put(at, (byte) 0);
      }
      size += CHUNK;
      return chunk;
    } catch (IOException e) {
      throw fault(folder, e);
    }
  }

  /** Java unmaps only when it collects the buffers; truncating gives the space back now. */
  @Override
  public void close() {
    try (file) {
      if (file.isOpen()) {
        file.truncate(0);
      }
    } catch (IOException e) {
      LoggerFactory.getLogger(MappedChunks.class)
          .warn("The index's file keeps its space until the process ends: {}", e.getMessage());
    }
  }

  private static StoreFault fault(Path folder, IOException e) {
    return new StoreFault(
        "The index cannot grow in %s (the folder of DUCKDB_PATH, or TMPDIR without a database file): %s"
            .formatted(folder, e));
  }
}
