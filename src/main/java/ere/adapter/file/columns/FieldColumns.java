package ere.adapter.file.columns;

import static java.util.Objects.requireNonNull;

import ere.adapter.file.columns.Header.Reading;
import ere.domain.mention.Countries;
import ere.domain.mention.FurtherFields;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Finds the columns of the fields other than the name: those whose header names the field, that
 * belong to the same party as the name, and whose values fit.
 */
final class FieldColumns {
  private static final Set<String> WHEREABOUTS =
      Set.of(
          Fields.COUNTRY,
          Fields.NUTS,
          Fields.POST_CODE,
          Fields.TOWN,
          Meaning.MUNICIPALITY,
          Fields.STREET,
          Meaning.HOUSE_NUMBER,
          Fields.ADDRESS,
          Fields.IDENTIFIER,
          Meaning.TAX);

  /** No other party has these in common with many different names. */
  private static final Set<String> PARTICULAR =
      Set.of(
          Fields.POST_CODE,
          Fields.STREET,
          Fields.ADDRESS,
          Fields.IDENTIFIER,
          Meaning.TAX,
          FurtherFields.OTHER_NAME,
          FurtherFields.WEB_SITE,
          FurtherFields.EMAIL,
          FurtherFields.PHONE);

  private static final int MANY_NAMES = 5;

  /** How surely a column is the named party's. */
  private enum Owner {
    SAME_WORDS,
    SAME_KIND,
    UNSAID,
    ANOTHER
  }

  private final List<Sample> columns;
  private final @Nullable Sample name;
  private final List<Sample> otherParties;

  /** "Counterparty 2" to "Counterparty 9", where the name is "Counterparty 1". */
  private final List<Sample> namesakes;

  /**
   * @param name null for an entity type that has no organisation's name
   */
  FieldColumns(List<Sample> columns, @Nullable Sample name, List<Sample> parties) {
    this.columns = columns;
    this.name = name;
    namesakes =
        columns.stream()
            .filter(column -> name != null && column.header().isNumberedLike(name.header()))
            .toList();
    // "Name 2" right after "Name 1" is the rest of a long name.
    Stream<Sample> further =
        namesakes.stream().filter(column -> column.index() != requireNonNull(name).index() + 1);
    this.otherParties =
        Stream.concat(parties.stream(), further)
            .filter(party -> name != null && !party.equals(name) && !party.repeats(name))
            .toList();
  }

  /** The columns that hold this, the best first. Of columns with several owners, only one's. */
  List<Sample> holding(String meaning) {
    List<Sample> found =
        columns.stream()
            .filter(column -> !column.equals(name) && owner(column, meaning) != Owner.ANOTHER)
            .filter(column -> column.isEmpty() || fits(column, meaning))
            .sorted(
                Comparator.comparing(Sample::isEmpty)
                    .thenComparing(column -> owner(column, meaning))
                    .thenComparing(column -> meaning.equals(Fields.NUTS) ? -column.distinct() : 0)
                    .thenComparing(this::distanceFromName))
            .toList();
    return isNumber(meaning)
        ? found
        : found.stream()
            .filter(column -> owner(column, meaning) == owner(found.get(0), meaning))
            .toList();
  }

  /** A party's columns follow its name more often than they precede it. */
  private int distanceFromName(Sample column) {
    return Math.floorMod(column.index() - (name == null ? 0 : name.index()), columns.size() + 1);
  }

  /** Whether a reading names this and nothing else: "Country code", but not "VAT amount". */
  private static boolean names(Reading reading, String meaning) {
    Set<String> allowed = new HashSet<>(List.of(meaning, Meaning.NUMBER, Meaning.NAME));
    switch (meaning) {
      case Fields.IDENTIFIER, Meaning.TAX -> {
        allowed.addAll(List.of(Fields.IDENTIFIER, Meaning.TAX));
        allowed.remove(Meaning.NAME);
      }
      case Fields.STREET -> allowed.addAll(List.of(Fields.ADDRESS, Meaning.HOUSE_NUMBER));
      case Fields.ADDRESS -> allowed.removeAll(List.of(Meaning.NUMBER, Meaning.NAME));
      default -> allowed.add(Fields.ADDRESS);
    }
    return reading.has(meaning) && reading.saysOnly(allowed);
  }

  private Owner owner(Sample column, String meaning) {
    Header header = column.header();
    List<Reading> readings =
        header.readings().stream().filter(reading -> names(reading, meaning)).toList();
    if (readings.isEmpty()) {
      return Owner.ANOTHER;
    }
    boolean understood = readings.stream().anyMatch(reading -> reading.unknown() == 0);
    if (name == null) {
      // "Procedure title" is a procedure's, and "Employer's town" is not a person's.
      boolean own = !WHEREABOUTS.contains(meaning) || meaning.equals(Fields.IDENTIFIER);
      return header.owners().isEmpty()
          ? Owner.SAME_KIND
          : own && understood ? Owner.UNSAID : Owner.ANOTHER;
    }
    int shared = sharedWords(header, name);
    if (otherParties.stream().anyMatch(party -> sharedWords(header, party) > shared)
        || (shared > 0 && hasAnothersNumber(header, name.header()))
        || Stream.of(Meaning.OTHER, Meaning.PAYER, Meaning.BUYER)
            .anyMatch(whose -> header.has(whose) && !name.header().has(whose))) {
      return Owner.ANOTHER;
    }
    if (shared > 0 && (understood || name.header().owners().containsAll(header.owners()))) {
      return Owner.SAME_WORDS;
    }
    for (String whose : List.of(Meaning.PAYEE, Meaning.APPLICANT)) {
      if (header.has(whose)) {
        boolean theirs = otherParties.stream().anyMatch(party -> party.header().has(whose));
        boolean ours = name.header().has(whose) || !(theirs || name.header().has(Meaning.BUYER));
        return ours ? Owner.SAME_KIND : Owner.ANOTHER;
      }
    }
    boolean publisher =
        PARTICULAR.contains(meaning)
            && column.isConstant(MANY_NAMES)
            && name.distinct() >= MANY_NAMES;
    // Beside a payee, "Organisation town" may be the payer's, and "Identifier" the payment's.
    boolean vague =
        (name.header().has(Meaning.PAYEE)
                || Stream.of(Meaning.ORGANISATION, Meaning.ORGANISATION_NAME, Meaning.NAME)
                    .noneMatch(name.header()::has))
            && (isNumber(meaning)
                ? Header.key(header.text()).equals(Fields.IDENTIFIER)
                : header.has(Meaning.ORGANISATION));
    boolean elsewhere =
        followsAnotherParty(column) || (!isNumber(meaning) && isOfProjects(column, name));
    return understood && !publisher && !vague && !elsewhere ? Owner.UNSAID : Owner.ANOTHER;
  }

  /** As "Counterparty 2 address" has, and "Counterparty address 2" beside "Counterparty 2". */
  private boolean hasAnothersNumber(Header header, Header names) {
    if (!header.ownerNumber().isEmpty()) {
      return !header.ownerNumber().equals(names.number().isEmpty() ? "1" : names.number());
    }
    return namesakes.stream().anyMatch(other -> other.header().number().equals(header.number()));
  }

  /**
   * In a list of projects, a town that changes within one beneficiary is where the work is done.
   */
  private boolean isOfProjects(Sample column, Sample names) {
    return (names.header().has(Meaning.PAYEE) || names.header().has(Meaning.APPLICANT))
        && columns.stream()
            .map(Sample::header)
            .anyMatch(other -> other.has(Meaning.PROJECT) || other.has(Fields.TITLE))
        && column.variesWithin(names);
  }

  private static boolean isNumber(String meaning) {
    return meaning.equals(Fields.IDENTIFIER) || meaning.equals(Meaning.TAX);
  }

  private static int sharedWords(Header header, Sample party) {
    Set<String> shared = new HashSet<>(header.owners());
    shared.retainAll(party.header().owners());
    return shared.size();
  }

  /** In "Buyer, Street, Town, Supplier" the town is the buyer's. */
  private boolean followsAnotherParty(Sample column) {
    for (int i = columns.indexOf(column) - 1; i >= 0; i--) {
      Header before = columns.get(i).header();
      if (columns.get(i).equals(name) || otherParties.contains(columns.get(i))) {
        return !columns.get(i).equals(name) && !hasManyMore(column, columns.get(i));
      } else if (WHEREABOUTS.stream().noneMatch(before::has)) {
        return false;
      }
    }
    return false;
  }

  /** One payer does not have fifty post codes. */
  private static boolean hasManyMore(Sample column, Sample party) {
    return column.distinct() > 2 * party.distinct();
  }

  private boolean fits(Sample column, String meaning) {
    return switch (meaning) {
      case Fields.COUNTRY ->
          !holdsStates(column)
              && column.shareOfRows(value -> Countries.code(value).isPresent()) >= 0.5;
      case Fields.NUTS -> column.share(Shapes::isNuts) >= 0.5;
      case Fields.POST_CODE -> column.shareOfRows(Shapes::isPostCode) >= 0.5;
      case Fields.TOWN, Meaning.MUNICIPALITY, Fields.STREET, Fields.ADDRESS ->
          column.share(value -> value.codePoints().anyMatch(Character::isLetter)) >= 0.5
              && column.share(value -> value.contains("@") || value.contains("://")) < 0.5;
      case Fields.IDENTIFIER -> name == null || holdsNumbers(column, 4);
      case Meaning.TAX -> holdsNumbers(column, 8);
      case FurtherFields.OTHER_NAME -> column.holdsWords();
      case FurtherFields.WEB_SITE -> column.share(Shapes::isHomePage) >= 0.5;
      case FurtherFields.EMAIL -> name == null || column.share(value -> value.contains("@")) >= 0.5;
      default -> true;
    };
  }

  /** The registration number of each invoice or application is no party's. */
  private static boolean numbersRows(Sample column, @Nullable Sample name) {
    return name != null && name.distinct() >= MANY_NAMES && column.distinct() > 3 * name.distinct();
  }

  /** Whether it holds well-formed numbers that could be the parties', whatever its header says. */
  static boolean couldNumber(Sample column, @Nullable Sample name) {
    boolean called = column.header().has(Meaning.NUMBER);
    return column.distinct() > 1
        && !numbersRows(column, name)
        && !column.header().has(Meaning.DETAIL)
        && column.share(value -> Shapes.isCodeOf(called ? 3 : 6, value)) >= 0.8
        && (called || column.lengths() <= 2 || column.share(value -> value.matches("\\d+")) < 0.5);
  }

  private boolean holdsNumbers(Sample column, int digits) {
    return !numbersRows(column, name)
        && column.share(Shapes::isAmountOrDate) < 0.3
        && column.share(value -> Shapes.isNumberOf(digits, value)) >= 0.5;
  }

  /** "BE" alone is Belgium in a Dutch file, and no reason to think of Berlin. */
  private boolean holdsStates(Sample column) {
    return Header.key(column.header().text()).contains("land")
        && column.share(ValueWords::isState) >= 0.8
        && column.share(value -> value.equalsIgnoreCase("BE") || value.equalsIgnoreCase("B")) < 1;
  }

  static boolean isAboutAParty(String field) {
    return (WHEREABOUTS.contains(field) || PARTICULAR.contains(field))
        && !field.equals(Fields.ADDRESS);
  }

  /** Whether a header suggests an address or a party's number, so that leaving it out is news. */
  static boolean looksUseful(Sample column) {
    return !column.isEmpty()
        && column.header().readings().stream()
            .filter(reading -> !reading.has(Meaning.DETAIL))
            .anyMatch(
                reading ->
                    WHEREABOUTS.stream().anyMatch(reading::has)
                        || (reading.has(Meaning.NUMBER)
                            && (reading.has(Meaning.PAYEE) || reading.has(Meaning.ORGANISATION))));
  }
}
