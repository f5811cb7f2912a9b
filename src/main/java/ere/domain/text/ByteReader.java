package ere.domain.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.util.Arrays;

/** Reads what {@link ByteWriter} wrote, in the same order. */
public final class ByteReader {
  static final VarHandle WORDS =
      MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);

  private static final byte[] NONE = {};

  private final byte[] bytes;
  private int position;

  public ByteReader(byte[] bytes) {
    this.bytes = bytes;
  }

  /** All that it reads from, for a view that copies nothing. Not to be changed. */
  public byte[] source() {
    return bytes;
  }

  /** Passes over what {@link #bytes} would give. */
  public ByteReader skipBytes() {
    return skip(count());
  }

  /** Passes over what {@link #texts} would give. */
  public void skipTexts() {
    for (int texts = count(); texts > 0; texts--) {
      skipBytes();
    }
  }

  public int position() {
    return position;
  }

  public ByteReader skip(int length) {
    position += length;
    return this;
  }

  public int count() {
    int count = 0;
    for (int shift = 0; ; shift += 7) {
      byte next = bytes[position++];
      count |= (next & 0x7f) << shift;
      if (next >= 0) {
        return count;
      }
    }
  }

  public long word() {
    position += Long.BYTES;
    return (long) WORDS.get(bytes, position - Long.BYTES);
  }

  public double real() {
    return Double.longBitsToDouble(word());
  }

  public byte[] bytes() {
    int length = count();
    position += length;
    return length == 0 ? NONE : Arrays.copyOfRange(bytes, position - length, position);
  }

  public String text() {
    int length = count();
    position += length;
    return length == 0 ? "" : new String(bytes, position - length, length, UTF_8);
  }

  /** The hash of the next text, without copying it. */
  public long hash() {
    int length = count();
    position += length;
    return Hashes.of(bytes, position - length, position);
  }

  /** A list of texts, each left as UTF-8. */
  public byte[][] texts() {
    byte[][] texts = new byte[count()][];
    for (int i = 0; i < texts.length; i++) {
      texts[i] = bytes();
    }
    return texts;
  }
}
