package ere.domain.text;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;

/** Builds text as its bytes, in a third of the time that a StringBuilder and its encoding take. */
public final class Utf8Builder {
  private static final byte[] HEX_DIGITS = "0123456789abcdef".getBytes(US_ASCII);

  private byte[] bytes;
  private int length;

  public Utf8Builder(int capacity) {
    bytes = new byte[capacity];
  }

  public Utf8Builder ascii(char c) {
    reserve(1);
    bytes[length++] = (byte) c;
    return this;
  }

  @SuppressWarnings("deprecation") // It keeps the low byte of each character, all that ASCII has.
  public Utf8Builder ascii(String text) {
    reserve(text.length());
    text.getBytes(0, text.length(), bytes, length);
    length += text.length();
    return this;
  }

  public Utf8Builder text(String text) {
    byte[] encoded = text.getBytes(UTF_8);
    reserve(encoded.length);
    System.arraycopy(encoded, 0, bytes, length, encoded.length);
    length += encoded.length;
    return this;
  }

  /** A number that is not negative, with zeros in front if it has fewer digits than the least. */
  public Utf8Builder decimal(long number, int leastDigits) {
    int digits = 1;
    for (long rest = number; rest >= 10; rest /= 10) {
      digits++;
    }
    digits = Math.max(digits, leastDigits);
    reserve(digits);
    long rest = number;
    for (int at = length + digits - 1; at >= length; at--) {
      bytes[at] = (byte) ('0' + rest % 10);
      rest /= 10;
    }
    length += digits;
    return this;
  }

  /** Sixteen digits, in lower case. */
  public Utf8Builder hex(long word) {
    reserve(16);
    for (int i = 0; i < 16; i++) {
      bytes[length + i] = HEX_DIGITS[(int) (word >>> (60 - 4 * i)) & 15];
    }
    length += 16;
    return this;
  }

  private void reserve(int more) {
    if (more > bytes.length - length) {
      bytes = Arrays.copyOf(bytes, Math.max(2 * bytes.length, length + more));
    }
  }

  public byte[] toBytes() {
    return Arrays.copyOf(bytes, length);
  }

  @Override
  public String toString() {
    return new String(bytes, 0, length, UTF_8);
  }
}
