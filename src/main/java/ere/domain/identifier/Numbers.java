package ere.domain.identifier;

import static java.nio.charset.StandardCharsets.UTF_8;

import ere.domain.text.ByteReader;
import ere.domain.text.Hashes;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** One mention's {@link Reading}s, hashed once so that a pair compares only longs. */
public final class Numbers {
  private static final Holder[] HOLDERS = Holder.values();
  private static final Numbers NONE = new Numbers(0, new ByteReader(new byte[0]));

  final long[] keys;
  final long[] schemes;
  final long[] shapes;
  final Holder[] holders;
  final byte[][] courts;
  private final byte[][] texts;

  static Numbers read(ByteReader in) {
    int size = in.count();
    return size == 0 ? NONE : new Numbers(size, in);
  }

  private Numbers(int size, ByteReader in) {
    keys = new long[size];
    schemes = new long[size];
    shapes = new long[size];
    holders = new Holder[size];
    courts = new byte[size][];
    texts = new byte[size][];
    for (int i = 0; i < size; i++) {
      texts[i] = in.bytes();
      keys[i] = key(texts[i]);
      shapes[i] = shape(texts[i]);
      schemes[i] = in.hash();
      holders[i] = HOLDERS[in.count()];
      courts[i] = in.bytes();
    }
  }

  int size() {
    return keys.length;
  }

  /** What the clusters that hold a number are counted under. Each court counts its own. */
  long heldKey(int i) {
    return courts[i].length == 0 ? keys[i] : Hashes.combine(keys[i], Hashes.of(courts[i]));
  }

  /** Spreadsheets drop leading zeros. */
  private static long key(byte[] number) {
    int start = 0;
    while (start < number.length && number[start] == '0') {
      start++;
    }
    return Hashes.of(number, start, number.length);
  }

  /** Numbers of one length with their letters in the same places likely have one issuer. */
  private static long shape(byte[] number) {
    long shape = number.length;
    for (int i = 0; i < number.length - 1; i++) {
      // A first or last letter is a kind or a check; more letters name a register.
      boolean kind = i == 0 && number[1] <= '9';
      shape = 131 * shape + (number[i] <= '9' ? '0' : kind ? 'a' : number[i]);
    }
    return shape;
  }

  @Override
  public String toString() {
    return IntStream.range(0, size())
        .mapToObj(i -> (new String(texts[i], UTF_8) + " " + new String(courts[i], UTF_8)).strip())
        .distinct()
        .collect(Collectors.joining(" | "));
  }
}
