package ere.app.table;

import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import ere.app.store.StoreFault;
import ere.domain.text.ByteReader;
import ere.domain.text.ByteWriter;
import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Records in a temporary file, to be read again in order or by position. It spares a second look at
 * the rows the cost of parsing, and keeps them off the heap.
 */
public final class RecordFile implements AutoCloseable {
  private static final int BUFFER = 1 << 16;

  private static final int SEGMENT_BITS = 30;

  private final Path file;
  private final FileChannel channel;
  private final DataOutputStream out;
  private final List<ByteBuffer> segments = new ArrayList<>();
  private long size;

  public RecordFile(Path file) {
    this.file = file;
    try {
      channel = FileChannel.open(file, CREATE_NEW, READ, WRITE);
    } catch (IOException e) {
      throw fault(e);
    }
    out = new DataOutputStream(new BufferedOutputStream(Channels.newOutputStream(channel), BUFFER));
  }

  /** Returns the record's position, and leaves the writer empty. */
  public long add(ByteWriter record) {
    long position = size;
    size += Integer.BYTES + record.size();
    try {
      out.writeInt(record.size());
      record.moveTo(out);
    } catch (IOException e) {
      throw fault(e);
    }
    return position;
  }

  /** Only once the last record is added. */
  public ByteReader at(long position) {
    if (segments.isEmpty()) {
      map();
    }
    return new ByteReader(
        read(position + Integer.BYTES, ByteBuffer.wrap(read(position, Integer.BYTES)).getInt()));
  }

  private void map() {
    try {
      out.flush();
      for (long start = 0; start < size; start += 1 << SEGMENT_BITS) {
        segments.add(
            channel.map(
                FileChannel.MapMode.READ_ONLY, start, Math.min(1 << SEGMENT_BITS, size - start)));
      }
    } catch (IOException e) {
      throw fault(e);
    }
  }

  private byte[] read(long position, int length) {
    byte[] bytes = new byte[length];
    for (int done = 0, step; done < length; done += step) {
      ByteBuffer segment = segments.get((int) ((position + done) >>> SEGMENT_BITS));
      int offset = (int) (position + done) & ((1 << SEGMENT_BITS) - 1);
      step = Math.min(length - done, segment.limit() - offset);
      segment.get(offset, bytes, done, step);
    }
    return bytes;
  }

  /** The records added so far. This also works once the spool is closed. */
  public <T> Cursor<T> records(Function<ByteReader, T> decode) {
    DataInputStream in;
    try {
      out.flush();
      in = new DataInputStream(new BufferedInputStream(Files.newInputStream(file), BUFFER));
    } catch (IOException e) {
      throw fault(e);
    }
    return new Cursor<>() {
      private long left = size;

      @Override
      public @Nullable T next() {
        if (left == 0) {
          return null;
        }
        try {
          byte[] bytes = new byte[in.readInt()];
          in.readFully(bytes);
          left -= Integer.BYTES + bytes.length;
          return decode.apply(new ByteReader(bytes));
        } catch (IOException e) {
          throw fault(e);
        }
      }

      @Override
      public void close() {
        try {
          in.close();
        } catch (IOException e) {
          throw fault(e);
        }
      }
    };
  }

  public static StoreFault fault(IOException cause) {
    return new StoreFault(
        "A temporary file cannot be used: %s. java.io.tmpdir names their folder."
            .formatted(cause.getMessage()));
  }

  @Override
  public void close() {
    try {
      out.close();
    } catch (IOException e) {
      throw fault(e);
    }
  }
}
