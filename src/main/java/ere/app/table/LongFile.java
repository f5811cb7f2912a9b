package ere.app.table;

import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.LongBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** An array of zeros in a mapped temporary file, which costs no heap however long it is. */
final class LongFile {
  private static final int SEGMENT_BITS = 27;
  private static final long SEGMENT = 1L << SEGMENT_BITS;

  private final List<LongBuffer> segments = new ArrayList<>();

  LongFile(Path file, long length) {
    try (FileChannel channel = FileChannel.open(file, CREATE_NEW, READ, WRITE)) {
      // A full disk fails a write with a message, and a store to a mapped page with a crash.
      ByteBuffer zeros = ByteBuffer.allocate(1 << 16);
      while (channel.position() < length * Long.BYTES) {
        channel.write(zeros.clear());
      }
      for (long start = 0; start < length; start += SEGMENT) {
        long bytes = Math.min(SEGMENT, length - start) * Long.BYTES;
        segments.add(
            channel
                .map(FileChannel.MapMode.READ_WRITE, start * Long.BYTES, bytes)
                .order(ByteOrder.nativeOrder())
                .asLongBuffer());
      }
    } catch (IOException e) {
      throw RecordFile.fault(e);
    }
  }

  long get(long index) {
    return segments.get((int) (index >>> SEGMENT_BITS)).get((int) (index & (SEGMENT - 1)));
  }

  void set(long index, long value) {
    segments.get((int) (index >>> SEGMENT_BITS)).put((int) (index & (SEGMENT - 1)), value);
  }

  /** Sorts the first {@code count} pairs by both their words, in place: a heap sort. */
  void sortPairs(long count) {
    for (long root = count / 2 - 1; root >= 0; root--) {
      sink(root, count);
    }
    for (long end = count - 1; end > 0; end--) {
      swap(0, end);
      sink(0, end);
    }
  }

  private void sink(long root, long end) {
    for (long parent = root, child; (child = 2 * parent + 1) < end; parent = child) {
      child += child + 1 < end && precedes(child, child + 1) ? 1 : 0;
      if (!precedes(parent, child)) {
        return;
      }
      swap(parent, child);
    }
  }

  private boolean precedes(long a, long b) {
    return get(2 * a) == get(2 * b) ? get(2 * a + 1) < get(2 * b + 1) : get(2 * a) < get(2 * b);
  }

  private void swap(long a, long b) {
    for (int word = 0; word < 2; word++) {
      long held = get(2 * a + word);
      set(2 * a + word, get(2 * b + word));
      set(2 * b + word, held);
    }
  }
}
