package ere.adapter.file;

import static java.util.Objects.requireNonNull;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Arrays;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import org.jspecify.annotations.Nullable;

/**
 * Output that never waits for its reader until it is closed. What the reader is not ready for waits
 * in memory, and past a megabyte in a file that has no name.
 */
public final class Spool extends OutputStream {
  private static final int MOST_IN_MEMORY = 1 << 20;
  private static final int PIECE = 1 << 16;

  private final OutputStream reader;
  private final Path folder;
  private final CompletableFuture<Void> delivery;

  /** Older than anything in the file. */
  private final ByteArrayOutputStream memory = new ByteArrayOutputStream();

  private @Nullable FileChannel file;
  private long written;
  private long taken;
  private boolean closed;

  /** Closes the reader's stream when it is closed itself. */
  public Spool(OutputStream reader, Path folder) {
    this.reader = reader;
    this.folder = folder;
    delivery = CompletableFuture.runAsync(this::deliver, task -> new Thread(task, "spool").start());
  }

  @Override
  public void write(int value) throws IOException {
    write(new byte[] {(byte) value}, 0, 1);
  }

  /** Fails once the reader has gone. */
  @Override
  public synchronized void write(byte[] bytes, int offset, int length) throws IOException {
    if (delivery.isDone()) {
      awaitDelivery();
    }
    if (taken == written && memory.size() < MOST_IN_MEMORY) {
      memory.write(bytes, offset, length);
    } else {
      if (file == null) {
        file =
            FileChannel.open(
                Files.createTempFile(folder, "ere-spool-", ".tmp"),
                StandardOpenOption.READ,
                StandardOpenOption.WRITE,
                StandardOpenOption.DELETE_ON_CLOSE);
      }
      for (ByteBuffer rest = ByteBuffer.wrap(bytes, offset, length); rest.hasRemaining(); ) {
        written += file.write(rest, written);
      }
    }
    notifyAll();
  }

  private void deliver() {
    try (reader) {
      for (byte[] piece = take(); piece.length > 0; piece = take()) {
        reader.write(piece);
        reader.flush();
      }
    } catch (IOException | InterruptedException e) {
      throw new CompletionException(e);
    }
  }

  /** Empty at the end. */
  private synchronized byte[] take() throws IOException, InterruptedException {
    while (memory.size() == 0 && taken == written && !closed) {
      wait();
    }
    if (memory.size() > 0 || file == null || taken == written) {
      byte[] piece = memory.toByteArray();
      memory.reset();
      return piece;
    }
    ByteBuffer piece = ByteBuffer.allocate((int) Math.min(PIECE, written - taken));
    taken += file.read(piece, taken);
    if (taken == written) {
      taken = 0;
      written = 0;
    }
    return Arrays.copyOf(piece.array(), piece.position());
  }

  private void awaitDelivery() throws IOException {
    try {
      delivery.join();
    } catch (CompletionException e) {
      throw new IOException(requireNonNull(e.getCause()).getMessage(), e);
    }
  }

  /** Waits until the reader has everything. */
  @Override
  public void close() throws IOException {
    FileChannel used;
    synchronized (this) {
      closed = true;
      used = file;
      notifyAll();
    }
    try (used) {
      awaitDelivery();
    }
  }
}
