package ere.domain.compare;

import static java.nio.charset.StandardCharsets.UTF_8;

import ere.domain.mention.Values;
import ere.domain.text.ByteReader;
import ere.domain.text.ByteWriter;
import ere.domain.text.Hashes;
import ere.domain.text.Spelling;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;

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
  private static final int YEARS_APART = 5;

  /** No slip explains so many years, and a parent and a child often share name and address. */
  private static final int MANY_YEARS = 12;

  /** What forms demand and databases default to: a year that is none, or a calendar's first day. */
  private static final Pattern FILLER =
      Pattern.compile(
          "000|9999|1111|20991231|189912(?:30|31)|(?:1753|1800|1900|1901|1904|1970)0101|1900(?:0000|0100|$)");

  private static final int YEAR_DIGITS = 4;
  private static final byte[] FIRST_OF_JANUARY = "0101".getBytes(UTF_8);

  @Override
  public String name() {
    return field;
  }

  @Override
  public List<Level> levels() {
    return List.of(
        Level.ofShare("same day", 0.4, 12),
        Level.ofShare("same first of January", 0.25, 7),
        Level.ofShare("one digit apart", 0.28, 4),
        Level.ofShare("same year", 0.02, 1),
        Level.ofShare("different", 0.05, -4.2),
        Level.ofShare("many years apart", 0.00005, -14));
  }

  @Override
  public String definition() {
    return "date " + field;
  }

  @Override
  public void encode(Values values, ByteWriter out) {
    out.texts(
        TextComparison.texts(values, field, true).stream()
            .filter(date -> !FILLER.matcher(date).lookingAt())
            .toList());
  }

  @Override
  public byte[][] decode(ByteReader in) {
    return in.texts();
  }

  @Override
  public int level(byte[][] incoming, byte[][] stored, Counts counts, NameAgreement names) {
    int best = incoming.length == 0 || stored.length == 0 ? Model.MISSING : YEARS_APART;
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
    if (same >= YEAR_DIGITS) {
      return SAME_YEAR;
    }
    return year(a) > 0 && year(b) > 0 && Math.abs(year(a) - year(b)) >= MANY_YEARS
        ? YEARS_APART
        : DIFFERENT;
  }

  /** Or 0, if it does not start with one. */
  private static int year(byte[] date) {
    int year = 0;
    for (int i = 0; i < YEAR_DIGITS; i++) {
      if (i == date.length || date[i] < '0' || date[i] > '9') {
        return 0;
      }
      year = 10 * year + date[i] - '0';
    }
    return year;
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
