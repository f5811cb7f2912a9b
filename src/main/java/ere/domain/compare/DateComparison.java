package ere.domain.compare;

import static java.nio.charset.StandardCharsets.UTF_8;

import ere.domain.encoding.ByteReader;
import ere.domain.encoding.ByteWriter;
import ere.domain.encoding.Hashes;
import ere.domain.mention.Values;
import ere.domain.model.Level;
import ere.domain.model.Model;
import ere.domain.text.Spelling;
import java.util.Arrays;
import java.util.List;

/**
 * The comparison {@code date}, for dates written year first. The first of January is what registers
 * write when they know only the year, so it counts for little more than the year.
 */
public record DateComparison(String field) implements Comparison<byte[][]> {
  private static final int SAME_DAY = 0;
  private static final int SAME_FIRST_OF_JANUARY = 1;
  private static final int ONE_SLIP = 2;
  private static final int SAME_YEAR = 3;
  private static final int DIFFERENT = 4;

  private static final int YEAR_DIGITS = 4;
  private static final byte[] FIRST_OF_JANUARY = "0101".getBytes(UTF_8);

  @Override
  public String name() {
    return field;
  }

  @Override
  public List<Level> levels() {
    return List.of(
        DefaultLevel.of("same day", 0.4, 12),
        DefaultLevel.of("same first of January", 0.25, 7),
        DefaultLevel.of("one digit apart", 0.28, 4),
        DefaultLevel.of("same year", 0.02, 1),
        DefaultLevel.of("different", 0.05, -4.2));
  }

  @Override
  public String definition() {
    return "date " + field;
  }

  @Override
  public void encode(Values values, ByteWriter out) {
    out.texts(TextComparison.texts(values, field, true));
  }

  @Override
  public byte[][] decode(ByteReader in) {
    return in.texts();
  }

  @Override
  public int level(byte[][] incoming, byte[][] stored, PairContext pair) {
    int best = incoming.length == 0 || stored.length == 0 ? Model.MISSING : DIFFERENT;
    for (byte[] left : incoming) {
      for (byte[] right : stored) {
        best = Math.min(best, level(left, right));
      }
    }
    return best;
  }

  static boolean withinOneSlip(byte[] a, byte[] b) {
    return level(a, b) <= ONE_SLIP;
  }

  private static int level(byte[] a, byte[] b) {
    int same = Spelling.commonPrefix(a, 0, a.length, b, 0, b.length);
    if (Arrays.equals(a, b)) {
      boolean yearOnly =
          a.length <= YEAR_DIGITS
              || Arrays.equals(
                  a, YEAR_DIGITS, a.length, FIRST_OF_JANUARY, 0, FIRST_OF_JANUARY.length);
      return yearOnly ? SAME_FIRST_OF_JANUARY : SAME_DAY;
    }
    if (a.length > YEAR_DIGITS && Spelling.withinSlips(1, a, 0, a.length, b, 0, b.length)) {
      return ONE_SLIP;
    }
    return same >= YEAR_DIGITS ? SAME_YEAR : DIFFERENT;
  }

  @Override
  public void index(byte[][] dates, TermSink terms) {
    for (long key : blockingKeys(dates)) {
      terms.word(key);
    }
  }

  @Override
  public long[] blockingKeys(byte[][] dates) {
    return Arrays.stream(dates).mapToLong(Hashes::of).toArray();
  }

  @Override
  public String describe(byte[][] dates) {
    return TextComparison.joined(dates);
  }
}
