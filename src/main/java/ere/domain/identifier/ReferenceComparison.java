package ere.domain.identifier;

import ere.domain.compare.Comparison;
import ere.domain.compare.Counts;
import ere.domain.compare.Level;
import ere.domain.compare.Model;
import ere.domain.compare.NameAgreement;
import ere.domain.compare.TermSink;
import ere.domain.compare.TextComparison;
import ere.domain.compare.Verdict;
import ere.domain.mention.Values;
import ere.domain.text.ByteReader;
import ere.domain.text.ByteWriter;
import ere.domain.text.Hashes;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * The comparison {@code reference}, for the numbers that people give to files and procedures. A
 * UUID is unique in the world; "1/2024" is unique only on one desk.
 */
public record ReferenceComparison(String field) implements Comparison<byte[][]> {
  private static final int SAME_UUID = 0;
  private static final int SAME_LONG = 1;
  private static final int SAME_SHORT = 2;
  private static final int DIFFERENT = 3;
  private static final int DIFFERENT_UUID = 4;

  private static final int UUID_LENGTH = 32;
  private static final int LONG_LENGTH = 10;
  private static final Pattern SAYS_NOTHING = Pattern.compile("\\D*|(.)\\1*|0{12}4?0*8?0*");

  @Override
  public String name() {
    return field;
  }

  @Override
  public List<Level> levels() {
    return List.of(
        Level.ofShare("same UUID", 0.5, 30),
        Level.ofShare("same long reference", 0.35, 11),
        Level.ofShare("same short reference", 0.13, 4),
        Level.ofShare("different references", 0.002, -8),
        Level.ofShare("different UUIDs", 0.000001, -18));
  }

  @Override
  public String definition() {
    return "reference " + field;
  }

  @Override
  public void encode(Values values, ByteWriter out) {
    out.texts(
        TextComparison.texts(values, field, true).stream()
            .filter(
                text -> text.length() <= 4 * UUID_LENGTH && !SAYS_NOTHING.matcher(text).matches())
            .toList());
  }

  @Override
  public byte[][] decode(ByteReader in) {
    return in.texts();
  }

  @Override
  public int level(byte[][] incoming, byte[][] stored, Counts counts, NameAgreement names) {
    int same = DIFFERENT;
    boolean uuids = false;
    boolean locals = false;
    for (byte[] left : incoming) {
      for (byte[] right : stored) {
        boolean equal = Arrays.equals(left, right);
        if (isUuid(left) && isUuid(right)) {
          if (equal) {
            return SAME_UUID;
          }
          uuids = true;
        } else if (equal) {
          same = Math.min(same, left.length >= LONG_LENGTH ? SAME_LONG : SAME_SHORT);
        }
        locals |= !isUuid(left) && !isUuid(right);
      }
    }
    if (uuids) {
      return DIFFERENT_UUID;
    }
    return locals ? same : Model.MISSING;
  }

  private static boolean isUuid(byte[] text) {
    return text.length == UUID_LENGTH
        && IntStream.range(0, UUID_LENGTH).allMatch(i -> Character.digit(text[i], 16) >= 0);
  }

  @Override
  public void index(byte[][] references, TermSink terms) {
    for (byte[] reference : references) {
      terms.word(Hashes.of(reference));
      terms.place(Hashes.of(reference));
    }
  }

  @Override
  public long[] blockingKeys(byte[][] references) {
    return Arrays.stream(references).mapToLong(Hashes::of).toArray();
  }

  @Override
  public Verdict verdict(int level) {
    return level >= DIFFERENT ? Verdict.CONTRADICTS : Verdict.CONFIRMS;
  }

  @Override
  public String describe(byte[][] references) {
    return TextComparison.joined(references);
  }
}
