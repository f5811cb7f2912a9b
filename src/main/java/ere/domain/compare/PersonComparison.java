package ere.domain.compare;

import ere.domain.mention.Values;
import ere.domain.text.ByteReader;
import ere.domain.text.ByteWriter;
import ere.domain.text.Hashes;
import ere.domain.text.Longs;
import ere.domain.text.WordFiles;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;

/**
 * The comparison {@code person_name}. A surname, a date of birth, an address and an e-mail address
 * may be a whole household's, so none of them makes up for another given name, sex or generation.
 *
 * @param affixes the field of titles and suffixes; may be empty, as may that of the sex
 */
@SuppressWarnings("EnumOrdinal") // the table of levels is laid out by them
public record PersonComparison(String firstName, String surname, String affixes, String sex)
    implements Comparison<PersonName[]> {

  private enum Given {
    SAME("same given name", 5.3),
    FORM("another form of the given name", 4),
    ONE_GENERATION("one states a generation", 3.3),
    INITIAL("the given name's initial", 2.5),
    MISSING("a given name is missing", 0);

    final String label;
    final double bits;

    Given(String label, double bits) {
      this.label = label;
      this.bits = bits;
    }
  }

  private enum Surname {
    SAME("same surname", 10.1),
    SIMILAR("similar surname", 8),
    FAINTLY("faintly similar surname", 3.7),
    MISSING("a surname is missing", 0),
    OTHER("another surname", -5);

    final String label;
    final double bits;

    Surname(String label, double bits) {
      this.label = label;
      this.bits = bits;
    }
  }

  /** More than a date and a place of birth, an e-mail address and an occupation earn together. */
  private static final double CONFLICT_BITS = -28;

  private static final int SURNAMES = Surname.values().length;
  private static final int OTHER_GIVEN_NAME = Given.values().length * SURNAMES;
  private static final int OTHER_SEX = OTHER_GIVEN_NAME + 1;
  private static final int OTHER_GENERATION = OTHER_GIVEN_NAME + 2;
  private static final List<Level> LEVELS = allLevels();
  private static final double[] BITS = LEVELS.stream().mapToDouble(Level::weight).toArray();

  private static final double SIMILAR = 0.9;
  private static final double FAINTLY_SIMILAR = 0.8;
  private static final int MAX_VALUES = 3;

  /** A shorter word of a surname may be a particle, such as "van". */
  private static final int TELLING_LETTERS = 4;

  private static List<Level> allLevels() {
    List<Level> levels = new ArrayList<>();
    for (Given given : Given.values()) {
      for (Surname last : Surname.values()) {
        levels.add(Level.ofBits(given.label + ", " + last.label, given.bits + last.bits));
      }
    }
    for (String conflict : List.of("another given name", "another sex", "another generation")) {
      levels.add(Level.ofBits(conflict, CONFLICT_BITS));
    }
    return List.copyOf(levels);
  }

  @Override
  public String name() {
    return surname;
  }

  @Override
  public List<Level> levels() {
    return LEVELS;
  }

  @Override
  public String definition() {
    return "person name " + List.of(firstName, surname, affixes, sex);
  }

  @Override
  public String knowledge() {
    return WordFiles.version(PersonName.FILE);
  }

  @Override
  public void encode(Values values, ByteWriter out) {
    List<byte[]> names = new ArrayList<>();
    String beside = String.join(" ", values.present(affixes));
    for (String first : some(values, firstName)) {
      for (String last : some(values, surname)) {
        names.add(PersonName.of(first, last, beside, values.at(sex, 0)).toBytes());
      }
    }
    out.sortedRecords(names, MAX_COMPARED);
  }

  private static List<String> some(Values values, String field) {
    List<String> present = values.present(field);
    return present.isEmpty() ? List.of("") : Comparison.firstSorted(present, MAX_VALUES);
  }

  @Override
  public PersonName[] decode(ByteReader in) {
    PersonName[] names = new PersonName[in.count()];
    Arrays.setAll(names, i -> PersonName.read(in));
    return names;
  }

  @Override
  public int level(PersonName[] incoming, PersonName[] stored, Counts counts, NameAgreement names) {
    int best = OTHER_GIVEN_NAME;
    for (PersonName a : incoming) {
      for (PersonName b : stored) {
        if (differ(a.sex(), b.sex())) {
          return OTHER_SEX;
        } else if (differ(a.generation(), b.generation())) {
          return OTHER_GENERATION;
        }
        best = better(better(best, level(a, b)), better(swapped(a, b), swapped(b, a)));
      }
    }
    return best;
  }

  private static boolean differ(String one, String other) {
    return !one.isEmpty() && !other.isEmpty() && !one.equals(other);
  }

  private static int better(int level, int other) {
    return BITS[other] > BITS[level] ? other : level;
  }

  /**
   * With the parts of the first name swapped, if one's given name is plainly the other's surname.
   */
  private static int swapped(PersonName a, PersonName b) {
    Surname least = a.surname().isEmpty() ? Surname.SIMILAR : Surname.SAME;
    return surnames(a.given(), b.surname()).compareTo(least) <= 0
        ? level(a.swapped(), b)
        : OTHER_GIVEN_NAME;
  }

  private static int level(PersonName a, PersonName b) {
    Given given = a.given().isEmpty() || b.given().isEmpty() ? Given.MISSING : Given.SAME;
    if (given == Given.SAME
        && !PersonName.joined(a.given()).isSameAs(PersonName.joined(b.given()))) {
      // A middle name may be left out, and must not differ.
      for (int i = 0; i < Math.min(a.given().size(), b.given().size()); i++) {
        NameWord one = a.given().get(i);
        NameWord other = b.given().get(i);
        if (!one.isSameAs(other)) {
          boolean initial = one.isInitialOf(other) || other.isInitialOf(one);
          boolean slip =
              !a.sex().isEmpty()
                  && a.sex().equals(b.sex())
                  && (one.isCounterpartOf(other) || other.isCounterpartOf(one));
          if (!initial && !slip && !one.isFormOf(other)) {
            return OTHER_GIVEN_NAME;
          }
          given = i > 0 ? given : initial ? Given.INITIAL : Given.FORM;
        }
      }
    }
    if (given.compareTo(Given.FORM) <= 0 && a.given().get(0).isInitialOf(b.given().get(0))) {
      given = Given.INITIAL;
    } else if (given.compareTo(Given.FORM) <= 0 && !a.generation().equals(b.generation())) {
      given = Given.ONE_GENERATION;
    }
    return given.ordinal() * SURNAMES + surnames(a.surname(), b.surname()).ordinal();
  }

  private static Surname surnames(List<NameWord> a, List<NameWord> b) {
    if (a.isEmpty() || b.isEmpty()) {
      return Surname.MISSING;
    }
    NameWord one = PersonName.joined(a);
    NameWord other = PersonName.joined(b);
    if (one.isSameAs(other)) {
      return Surname.SAME;
    }
    double similarity = one.similarity(other);
    if (similarity >= SIMILAR || holds(a, other) || holds(b, one)) {
      return Surname.SIMILAR;
    }
    return similarity >= FAINTLY_SIMILAR ? Surname.FAINTLY : Surname.OTHER;
  }

  private static boolean holds(List<NameWord> surname, NameWord part) {
    return surname.size() > 1
        && part.latin().length() >= TELLING_LETTERS
        && surname.stream().anyMatch(part::isSameAs);
  }

  /** Names are filed whatever their order, and in any script. */
  @Override
  public long[] blockingKeys(PersonName[] names) {
    Longs keys = new Longs();
    for (PersonName name : names) {
      long whole = 1;
      for (List<NameWord> part : List.of(name.given(), name.surname())) {
        whole += part.isEmpty() ? 0 : Hashes.of(part.get(0).consonants());
      }
      keys.add(whole);
      List<NameWord> last = name.surname().isEmpty() ? name.given() : name.surname();
      if (!last.isEmpty()) {
        keys.add(PersonName.joined(last).sound());
      }
    }
    return keys.toArray();
  }

  @Override
  public void index(PersonName[] names, TermSink terms) {
    for (long key : blockingKeys(names)) {
      terms.word(key);
    }
  }

  /** "P. Renwether" fits both Paul and Paula, and must not link them. */
  @Override
  public Verdict verdict(int level) {
    if (level >= OTHER_GIVEN_NAME) {
      return Verdict.CONTRADICTS;
    }
    return level / SURNAMES <= Given.FORM.ordinal() ? Verdict.CONFIRMS : Verdict.OPEN;
  }

  @Override
  public String describe(PersonName[] names) {
    return Arrays.stream(names).map(PersonName::toString).collect(Collectors.joining(" | "));
  }
}
