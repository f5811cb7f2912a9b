package ere.domain.match;

import ere.domain.encoding.Hashes;
import ere.domain.text.Trigrams;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A mention as blocking and scoring see it. Mentions with equal bytes always score alike. */
public final class Profile {
  private final byte[] bytes;
  long hash;
  boolean hadPlaceholder;
  final long[][] exact;
  final byte[][][] normalised;
  final Object[] features;

  /** Each comparison's blocking keys, made when first needed. */
  final long[] @Nullable [] blockingKeys;

  Profile(byte[] bytes, long[][] exact, byte[][][] normalised, Object[] features) {
    this.bytes = bytes;
    this.exact = exact;
    this.normalised = normalised;
    this.features = features;
    this.blockingKeys = new long[features.length][];
  }

  /** Of its bytes. Worked out when first asked for, which it never is for a mere candidate. */
  public long hash() {
    if (hash == 0) {
      hash = Hashes.ofRecord(bytes);
    }
    return hash;
  }

  /** Whether a value counted as missing. Not stored, so false for a decoded profile. */
  public boolean hadPlaceholder() {
    return hadPlaceholder;
  }

  /** Whether both have, in each field that blocking normalises, the same letters and digits. */
  public boolean isSpelledLike(Profile other) {
    for (int field = 0; field < normalised.length; field++) {
      boolean shared = false;
      for (byte[] text : normalised[field]) {
        shared |=
            Arrays.stream(other.normalised[field]).anyMatch(theirs -> Arrays.equals(text, theirs));
      }
      if (!shared) {
        return false;
      }
    }
    return true;
  }

  /** Each text of the fields that blocking normalises, which by default are the names. */
  public List<Trigrams> trigrams() {
    return Arrays.stream(normalised).flatMap(Arrays::stream).map(Trigrams::new).toList();
  }

  /** The form that is stored. Not to be changed. */
  public byte[] bytes() {
    return bytes;
  }
}
