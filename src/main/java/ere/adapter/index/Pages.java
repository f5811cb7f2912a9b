package ere.adapter.index;

import ere.app.store.StoreFault;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/** Zeroed bytes that grow by whole pages: those of a mapped file, or of the heap. */
final class Pages {
  /** 2 MB, which Linux can map as one huge page. */
  private static final int MAPPED_SHIFT = 21;

  private static final int SYSTEM_PAGE = 4096;

  private final @Nullable FileChannel file;
  private final int shift;
  private final int mask;
  private ByteBuffer[] pages = new ByteBuffer[8];
  private int count;

  @SuppressWarnings("UnusedVariable") // keeps the compiler from dropping the loads
  private long prefetched;

  private Pages(@Nullable FileChannel file, int shift) {
    this.file = file;
    this.shift = shift;
    this.mask = (1 << shift) - 1;
  }

  static Pages onHeap() {
    return new Pages(null, 12);
  }

  /** Where the system allows, the file is unlinked at once, so not even a kill leaves it behind. */
  static Pages mapped(Path folder) {
    try {
      Path path = Files.createTempFile(folder, "ere-index-", ".tmp");
      return new Pages(
          FileChannel.open(
              path,
              StandardOpenOption.READ,
              StandardOpenOption.WRITE,
              StandardOpenOption.DELETE_ON_CLOSE),
          MAPPED_SHIFT);
    } catch (IOException e) {
      throw fault(e);
    }
  }

  void reserve(long bytes) {
    while ((long) count << shift < bytes) {
      if (count == pages.length) {
        pages = Arrays.copyOf(pages, 2 * count);
      }
      pages[count] = newPage().order(ByteOrder.nativeOrder());
      count++;
    }
  }

  private ByteBuffer newPage() {
    if (file == null) {
      return ByteBuffer.allocate(mask + 1);
    }
    try {
      // Written, not left sparse: a full disk is then an exception here, not a signal on some later
      // store.
      long start = (long) count << shift;
      for (ByteBuffer zeros = Zeros.PAGE.duplicate(); zeros.hasRemaining(); ) {
        file.write(zeros, start + zeros.position());
      }
      ByteBuffer page = file.map(FileChannel.MapMode.READ_WRITE, start, mask + 1L);
      // A page that is first read is mapped read-only, and costs a far slower fault when written.
      for (int at = 0; at <= mask; at += SYSTEM_PAGE) {
        page.put(at, (byte) 0);
      }
      return page;
    } catch (IOException e) {
      throw fault(e);
    }
  }

  long getLong(long index) {
    long at = index << 3;
    return pages[(int) (at >>> shift)].getLong((int) at & mask);
  }

  /** Java has no prefetch, but a load whose value no branch needs does not hold up later ones. */
  void prefetch(long index) {
    prefetched += getLong(index);
  }

  void putLong(long index, long value) {
    long at = index << 3;
    pages[(int) (at >>> shift)].putLong((int) at & mask, value);
  }

  void get(long from, byte[] bytes) {
    for (int done = 0, step; done < bytes.length; done += step) {
      int offset = (int) (from + done) & mask;
      step = Math.min(bytes.length - done, mask + 1 - offset);
      pages[(int) ((from + done) >>> shift)].get(offset, bytes, done, step);
    }
  }

  void put(long from, byte[] bytes) {
    for (int done = 0, step; done < bytes.length; done += step) {
      int offset = (int) (from + done) & mask;
      step = Math.min(bytes.length - done, mask + 1 - offset);
      pages[(int) ((from + done) >>> shift)].put(offset, bytes, done, step);
    }
  }

  /** Java unmaps only when it collects the buffers; truncating gives the space back now. */
  void free() {
    pages = new ByteBuffer[0];
    if (file != null) {
      try (file) {
        file.truncate(0);
      } catch (IOException e) {
        LoggerFactory.getLogger(Pages.class)
            .warn("An index file keeps its space until the process ends: {}", e.getMessage());
      }
    }
  }

  private static StoreFault fault(IOException e) {
    return new StoreFault("The index cannot grow: " + e);
  }

  private static final class Zeros {
    static final ByteBuffer PAGE = ByteBuffer.allocateDirect(1 << MAPPED_SHIFT);
  }
}
