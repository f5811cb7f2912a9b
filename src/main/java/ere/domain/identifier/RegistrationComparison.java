package ere.domain.identifier;

import ere.domain.compare.Comparison;
import ere.domain.compare.DefaultLevel;
import ere.domain.compare.PairContext;
import ere.domain.compare.TermSink;
import ere.domain.compare.TextComparison;
import ere.domain.compare.Verdict;
import ere.domain.encoding.ByteReader;
import ere.domain.encoding.ByteWriter;
import ere.domain.encoding.Hashes;
import ere.domain.mention.Values;
import ere.domain.model.Level;
import ere.domain.model.Model;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/**
 * The comparison {@code registration_number}. People copy one number onto unrelated bodies, so a
 * shared number counts only for names that have something in common.
 *
 * @param countryField decides how a number is built; may be empty
 */
public record RegistrationComparison(String field, String countryField)
    implements Comparison<byte[][]> {
  private static final int SAME = 0;
  private static final int SAME_BUT_UNRELATED = 1;
  private static final int DIFFERENT = 2;

  @Override
  public String name() {
    return field;
  }

  @Override
  public List<Level> levels() {
    return List.of(
        DefaultLevel.of("same number", 0.97, 13),
        DefaultLevel.of("same number, unrelated names", 0.03, 3),
        DefaultLevel.of("different numbers of one scheme", 0.0001, -13));
  }

  @Override
  public String definition() {
    return "registration number %s in %s".formatted(field, countryField);
  }

  @Override
  public void encode(Values values, ByteWriter out) {
    Set<String> numbers = new TreeSet<>();
    List<String> country = Comparison.firstSorted(values.present(countryField), 1);
    for (String value : values.present(field)) {
      numbers.addAll(RegistrationNumbers.read(value, country.isEmpty() ? "" : country.get(0)));
    }
    out.texts(Comparison.firstSorted(new ArrayList<>(numbers), MAX_COMPARED));
  }

  @Override
  public byte[][] decode(ByteReader in) {
    return in.texts();
  }

  @Override
  public int level(byte[][] incoming, byte[][] stored, PairContext pair) {
    int level = Model.MISSING;
    for (byte[] left : incoming) {
      for (byte[] right : stored) {
        if (key(left) == key(right)) {
          return pair.namesRelated() ? SAME : SAME_BUT_UNRELATED;
        }
        if (RegistrationNumbers.sameScheme(left, right)) {
          level = DIFFERENT;
        }
      }
    }
    return level;
  }

  /** Spreadsheets drop leading zeros. */
  private static long key(byte[] number) {
    int start = 0;
    while (start < number.length && number[start] == '0') {
      start++;
    }
    return Hashes.of(number, start, number.length);
  }

  @Override
  public void index(byte[][] numbers, TermSink terms) {
    for (byte[] number : numbers) {
      terms.word(key(number));
    }
  }

  @Override
  public long[] blockingKeys(byte[][] numbers) {
    return Arrays.stream(numbers).mapToLong(RegistrationComparison::key).toArray();
  }

  @Override
  public Verdict verdict(int level) {
    return level == SAME
        ? Verdict.CONFIRMS
        : level == DIFFERENT ? Verdict.CONTRADICTS : Verdict.OPEN;
  }

  @Override
  public String describe(byte[][] numbers) {
    return TextComparison.joined(numbers);
  }
}
