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
import java.io.EOFException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Records in a temporary file, to be read again in order or by position. It spares a second look at
 * the rows the cost of parsing, and keeps them off the heap.
 */
public final class RecordFile implements AutoCloseable {
  private static final int BUFFER = 1 << 16;

  /** Most records are fetched with their length in one read. */
  private static final int FIRST_READ = 512;

  private final Path file;
  private final FileChannel channel;
  private final DataOutputStream out;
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

  /** Returns the record's position. */
  public long add(ByteWriter record) {
    byte[] bytes = record.toBytes();
    try {
      out.writeInt(bytes.length);
      out.write(bytes);
    } catch (IOException e) {
      throw fault(e);
    }
    size += Integer.BYTES + bytes.length;
    return size - Integer.BYTES - bytes.length;
  }

  public ByteReader at(long position) {
    try {
      out.flush();
      byte[] start = read(position, (int) Math.min(FIRST_READ, size - position));
      int end = Integer.BYTES + ByteBuffer.wrap(start).getInt();
      byte[] whole = end <= start.length ? start : read(position, end);
      return new ByteReader(Arrays.copyOfRange(whole, Integer.BYTES, end));
    } catch (IOException e) {
      throw fault(e);
    }
  }

  private byte[] read(long position, int length) throws IOException {
    ByteBuffer bytes = ByteBuffer.allocate(length);
    while (bytes.hasRemaining()) {
      if (channel.read(bytes, position + bytes.position()) < 0) {
        throw new EOFException();
      }
    }
    return bytes.array();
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
