package ere.domain.mention;

import java.nio.ByteBuffer;
import java.util.HexFormat;
import java.util.Optional;

/** A SHA-256 digest in four words. A cluster's id is that of its founder. */
public record MentionId(long first, long second, long third, long fourth) {
  private static final int BYTES = 32;

  public static MentionId of(byte[] digest) {
    ByteBuffer words = ByteBuffer.wrap(digest);
    return new MentionId(words.getLong(), words.getLong(), words.getLong(), words.getLong());
  }

  /** Empty unless the text is 64 hexadecimal digits. */
  public static Optional<MentionId> parse(String text) {
    if (text.length() != 2 * BYTES || !text.chars().allMatch(HexFormat::isHexDigit)) {
      return Optional.empty();
    }
    return Optional.of(of(HexFormat.of().parseHex(text)));
  }

  public byte[] bytes() {
    return ByteBuffer.allocate(BYTES)
        .putLong(first)
        .putLong(second)
        .putLong(third)
        .putLong(fourth)
        .array();
  }

  /** Lowercase hexadecimal, as on the wire. */
  @Override
  public String toString() {
    return HexFormat.of().formatHex(bytes());
  }
}
