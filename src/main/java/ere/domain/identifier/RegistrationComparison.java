package ere.domain.identifier;

import ere.domain.compare.Comparison;
import ere.domain.compare.Counts;
import ere.domain.compare.Level;
import ere.domain.compare.Model;
import ere.domain.compare.NameAgreement;
import ere.domain.compare.TermSink;
import ere.domain.compare.Verdict;
import ere.domain.mention.Values;
import ere.domain.text.ByteReader;
import ere.domain.text.ByteWriter;
import ere.domain.text.Longs;
import ere.domain.text.WordFiles;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * The comparison {@code registration_number}. People copy one number onto unrelated bodies, so a
 * shared number counts only for names that have something in common, and only until several
 * clusters hold it.
 *
 * @param countryField decides how a number is built; may be empty
 */
public record RegistrationComparison(String field, String countryField)
    implements Comparison<Numbers> {
  public static final int SAME = 0;
  public static final int SAME_BUT_UNRELATED = 1;
  private static final int DIFFERENT = 2;
  private static final int SAME_BUT_SHAREABLE = 3;
  private static final int AS_IN_A_GROUP = 4;
  private static final int HELD_BY_MANY = 5;

  /** One entity may have a second cluster, under its acronym or its former name. */
  private static final int MAX_HOLDERS = 2;

  @Override
  public String name() {
    return field;
  }

  /** Configured weights fill the levels in order, so new levels go last. */
  @Override
  public List<Level> levels() {
    return List.of(
        Level.ofShare("same number", 0.85, 20),
        Level.ofShare("same number, unrelated names", 0.03, 3),
        Level.ofShare("different numbers of one scheme", 0.0000001, -20),
        Level.ofShare("same number, which others may share", 0.1, 5),
        Level.ofShare("same number, as in a group", 0.01, 0),
        Level.ofShare("same number, held by many", 0.01, 0));
  }

  @Override
  public String definition() {
    return "registration number %s in %s".formatted(field, countryField);
  }

  @Override
  public String knowledge() {
    return WordFiles.version(Schemes.FILE, CourtRegisters.FILE);
  }

  @Override
  public void encode(Values values, ByteWriter out) {
    List<String> country = Comparison.firstSorted(values.present(countryField), 1);
    List<byte[]> readings = new ArrayList<>();
    for (String value : values.present(field)) {
      for (Reading reading :
          RegistrationNumbers.read(value, country.isEmpty() ? "" : country.get(0))) {
        readings.add(reading.toBytes());
      }
    }
    out.sortedRecords(readings, MAX_COMPARED);
  }

  @Override
  public List<String> impliedCountries(Values values) {
    return values.present(field).stream()
        .flatMap(value -> RegistrationNumbers.read(value, "").stream())
        .filter(Reading::prefixed)
        .map(Reading::country)
        .toList();
  }

  @Override
  public Numbers decode(ByteReader in) {
    return Numbers.read(in);
  }

  @Override
  public int level(Numbers incoming, Numbers stored, Counts counts, NameAgreement names) {
    if (incoming.size() == 0 || stored.size() == 0) {
      return Model.MISSING;
    }
    NumberPair numbers = new NumberPair(incoming, stored, key -> counts.holders(key) > MAX_HOLDERS);
    return switch (numbers.finding()) {
      case SAME -> names.related() ? SAME : SAME_BUT_UNRELATED;
      case SHAREABLE -> names.related() ? shareable(names.extent()) : AS_IN_A_GROUP;
      case DIFFERENT -> DIFFERENT;
      case HELD_BY_MANY -> HELD_BY_MANY;
      case NOTHING -> Model.MISSING;
    };
  }

  /** The members of a group have different names, so with one name it is the entity's own. */
  private static int shareable(NameAgreement.Extent names) {
    return switch (names) {
      case WHOLE -> SAME;
      case WITH_MORE_AFTER, PARTIAL -> SAME_BUT_SHAREABLE;
      case CONFLICT -> AS_IN_A_GROUP;
    };
  }

  @Override
  public void index(Numbers numbers, TermSink terms) {
    for (int i = 0; i < numbers.size(); i++) {
      terms.word(numbers.keys[i]);
      terms.number(numbers.heldKey(i));
    }
  }

  @Override
  public long[] blockingKeys(Numbers numbers) {
    return Arrays.stream(numbers.keys).distinct().toArray();
  }

  @Override
  public Verdict verdict(int level) {
    return level == SAME
        ? Verdict.CONFIRMS
        : level == DIFFERENT ? Verdict.CONTRADICTS : Verdict.OPEN;
  }

  @Override
  public boolean mayMakeUpForNames(Numbers incoming, Numbers stored) {
    return Longs.meet(incoming.keys, stored.keys);
  }

  @Override
  public String describe(Numbers numbers) {
    return numbers.toString();
  }
}
