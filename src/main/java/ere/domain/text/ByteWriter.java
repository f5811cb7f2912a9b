package ere.domain.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/** Writes the compact records that {@link ByteReader} reads. */
public final class ByteWriter {
  private byte[] bytes;
  private int size;

  public ByteWriter() {
    this(192);
  }

  public ByteWriter(int room) {
    bytes = new byte[room];
  }

  public int size() {
    return size;
  }

  /** A non-negative number, in one byte below 128. */
  public ByteWriter count(int count) {
    reserve(5);
    int rest = count;
    while (rest >= 0x80) {
      bytes[size++] = (byte) (rest | 0x80);
      rest >>>= 7;
    }
    bytes[size++] = (byte) rest;
    return this;
  }

  public ByteWriter word(long word) {
    reserve(Long.BYTES);
    ByteReader.WORDS.set(bytes, size, word);
    size += Long.BYTES;
    return this;
  }

  public ByteWriter real(double real) {
    return word(Double.doubleToRawLongBits(real));
  }

  public ByteWriter bytes(byte[] value) {
    return count(value.length).append(value);
  }

  public ByteWriter text(String text) {
    return text.isEmpty() ? count(0) : bytes(text.getBytes(UTF_8));
  }

  public ByteWriter texts(List<String> texts) {
    count(texts.size());
    for (String text : texts) {
      text(text);
    }
    return this;
  }

  /** The number of distinct records, then each; the first few in an order of their own. */
  public ByteWriter sortedRecords(List<byte[]> records, int most) {
    Collection<byte[]> kept = records;
    if (records.size() > 1) {
      Set<byte[]> sorted = new TreeSet<>(Arrays::compare);
      sorted.addAll(records);
      kept = sorted.stream().limit(most).toList();
    }
    count(kept.size());
    for (byte[] record : kept) {
      append(record);
    }
    return this;
  }

  /** With no length before it. */
  public ByteWriter append(byte[] value) {
    reserve(value.length);
    System.arraycopy(value, 0, bytes, size, value.length);
    size += value.length;
    return this;
  }

  public ByteWriter append(byte value) {
    reserve(1);
    bytes[size++] = value;
    return this;
  }

  /** Leaves it empty, to be used again. */
  public void moveTo(OutputStream out) throws IOException {
    out.write(bytes, 0, size);
    size = 0;
  }

  public byte[] toBytes() {
    return Arrays.copyOf(bytes, size);
  }

  private void reserve(int more) {
    if (size + more > bytes.length) {
      bytes = Arrays.copyOf(bytes, Math.max(size + more, 2 * bytes.length));
    }
  }
}
