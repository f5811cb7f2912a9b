package ere.domain.match;

import ere.domain.text.ByteReader;
import ere.domain.text.Hashes;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A mention as blocking and scoring see it. Mentions with equal bytes always score alike. */
public final class Profile {
  private final byte[] bytes;
  long hash;
  boolean hadPlaceholder;
  final long[][] exact;

  /** Where in the bytes the normalised texts start. Most candidates are never asked for them. */
  private final int[] normalisedAt;

  final Object[] features;

  /** Each comparison's blocking keys, made when first needed. */
  long @Nullable [] @Nullable [] blockingKeys;

  Profile(byte[] bytes, long[][] exact, int[] normalisedAt, Object[] features) {
    this.bytes = bytes;
    this.exact = exact;
    this.normalisedAt = normalisedAt;
    this.features = features;
  }

  /** The texts of a field that blocking normalises. */
  byte[][] normalised(int field) {
    return new ByteReader(bytes).skip(normalisedAt[field]).texts();
  }

  /** Of its bytes. Worked out when first asked for, which it never is for a mere candidate. */
  public long hash() {
    if (hash == 0) {
      hash = Hashes.of(bytes);
    }
    return hash;
  }

  /** Whether a value counted as missing. Not stored, so false for a decoded profile. */
  public boolean hadPlaceholder() {
    return hadPlaceholder;
  }

  /** Whether both have, in each field that blocking normalises, the same letters and digits. */
  public boolean isSpelledLike(Profile other) {
    for (int field = 0; field < normalisedAt.length; field++) {
      boolean shared = false;
      byte[][] others = other.normalised(field);
      for (byte[] text : normalised(field)) {
        shared |= Arrays.stream(others).anyMatch(theirs -> Arrays.equals(text, theirs));
      }
      if (!shared) {
        return false;
      }
    }
    return true;
  }

  /** The form that is stored. Not to be changed. */
  public byte[] bytes() {
    return bytes;
  }
}
