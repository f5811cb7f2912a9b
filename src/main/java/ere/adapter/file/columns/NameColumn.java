package ere.adapter.file.columns;

import ere.adapter.file.columns.Header.Reading;
import ere.domain.mention.FurtherFields;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Finds the column of organisations' names. The header proposes and the values check: the column
 * with the surest header is taken unless another one's values make a better case, and then the user
 * is asked. A wrong column gives a result that looks right, so every doubt ends in a question.
 */
final class NameColumn {
  /** With this share of legal forms and words such as "council", a column holds organisations. */
  private static final double PLAINLY = 0.4;

  /** With less than this share, nothing shows that it does. */
  private static final double HARDLY = 0.1;

  private static final int REPEATED_PAYER = 20;
  private static final int FEW = 20;
  private static final int MAX_OFFERED = 6;

  private static final Set<String> WORDING =
      Set.of(Meaning.NAME, Meaning.ORGANISATION_NAME, Meaning.DETAIL);

  /** What a header says of its column, from the surest claim to be the names to a denial. */
  private enum Claim {
    PAYEE,
    APPLICANT,
    ORGANISATION_NAME,
    ORGANISATION,
    NAME,
    BUYER,
    /** From here on, only the values can speak for a column. */
    UNKNOWN,
    PAYER,
    /** A project's name, or a description: offered in a question, and never taken. */
    SOMETHING_ELSE,
    NO_NAME;

    boolean isAtLeast(Claim other) {
      return compareTo(other) <= 0;
    }
  }

  /**
   * @param unknown how many words of the header are not understood
   * @param named whether the header says "name"
   */
  private record Candidate(Sample column, Claim claim, long unknown, boolean named) {
    static final Comparator<Candidate> SUREST_FIRST =
        Comparator.comparing(Candidate::claim)
            .thenComparing(Candidate::isOtherName)
            .thenComparing(candidate -> candidate.unknown > 0);

    /** Under a header that says "name", "Lot 104" and "Depot27" are names too. */
    boolean couldHoldNames() {
      return column.holdsWords()
          || (named && column.share(value -> Shapes.letters(value) >= 2) >= 0.5);
    }

    /** A trading name serves where a file has no better. */
    boolean isOtherName() {
      return column.header().has(FurtherFields.OTHER_NAME);
    }

    boolean holdsOrganisations() {
      return column.organisationShare() >= PLAINLY;
    }

    /** A few values, again and again: payers or categories, unless the header says otherwise. */
    boolean isListOfChoices() {
      return distinct() <= FEW && column.filled() >= 5 * distinct();
    }

    int distinct() {
      return column.distinct();
    }
  }

  private final List<Candidate> candidates;

  NameColumn(List<Sample> columns) {
    List<Candidate> all =
        columns.stream()
            .map(NameColumn::candidate)
            .filter(candidate -> candidate.claim != Claim.NO_NAME)
            .sorted(Candidate.SUREST_FIRST)
            .toList();
    Claim filled =
        all.stream()
            .filter(Candidate::couldHoldNames)
            .map(Candidate::claim)
            .findFirst()
            .orElse(Claim.NO_NAME);
    // A column whose first rows are all withheld must not leave the field to a worse one.
    candidates =
        all.stream()
            .filter(
                candidate ->
                    candidate.column.isEmpty()
                        ? candidate.claim.isAtLeast(Claim.BUYER)
                            && !filled.isAtLeast(candidate.claim)
                        : candidate.couldHoldNames())
            .toList();
  }

  private static Candidate candidate(Sample column) {
    List<Candidate> readings =
        column.header().readings().stream()
            .map(
                reading ->
                    new Candidate(
                        column,
                        claim(reading),
                        reading.unknown(),
                        reading.has(Meaning.NAME) || reading.has(Meaning.ORGANISATION_NAME)))
            .toList();
    // A part that is understood outweighs one that is not, and "Type (supplier)" is a type.
    boolean denied =
        !readings.isEmpty()
            && (readings.get(0).claim == Claim.NO_NAME
                || column.header().readings().get(0).has(Meaning.DETAIL))
            && readings.stream().noneMatch(Candidate::named);
    Comparator<Candidate> understood =
        Comparator.comparing(candidate -> candidate.claim == Claim.UNKNOWN);
    return denied
        ? readings.get(0)
        : readings.stream()
            .min(understood.thenComparing(Candidate.SUREST_FIRST))
            .orElse(new Candidate(column, Claim.UNKNOWN, 0, false));
  }

  private static Claim claim(Reading reading) {
    boolean payee = reading.has(Meaning.PAYEE);
    if (!reading.saysOnly(WORDING)) {
      return Claim.NO_NAME;
    } else if (reading.has(Meaning.OTHER) || reading.has(Meaning.DETAIL)) {
      // "Vendor description" may hold the payees, and "Supplier contact" does not.
      return payee || reading.has(Meaning.APPLICANT) ? Claim.UNKNOWN : Claim.SOMETHING_ELSE;
    } else if (payee) {
      return Claim.PAYEE;
    } else if (reading.has(Meaning.PAYER)) {
      return Claim.PAYER;
    } else if (reading.has(Meaning.BUYER)) {
      return Claim.BUYER;
    } else if (reading.has(Meaning.APPLICANT)) {
      return Claim.APPLICANT;
    } else if (reading.has(Meaning.ORGANISATION_NAME)) {
      return Claim.ORGANISATION_NAME;
    } else if (reading.unknown() > 0) {
      return Claim.UNKNOWN;
    } else if (reading.has(Meaning.ORGANISATION)) {
      return reading.has(Meaning.NAME) ? Claim.ORGANISATION_NAME : Claim.ORGANISATION;
    }
    return Claim.NAME;
  }

  /** Empty where the user has to say. */
  Optional<Sample> choose() {
    if (candidates.isEmpty()) {
      return Optional.empty();
    }
    Candidate best = candidates.get(0);
    boolean payee = best.claim.isAtLeast(Claim.APPLICANT);
    if (!best.claim.isAtLeast(Claim.BUYER) || (!payee && isRepeated(best))) {
      return byValues();
    }
    return surest().filter(this::isUnrivalled).map(Candidate::column);
  }

  /** Whether a column looks like the one body that published the file. */
  private boolean isRepeated(Candidate candidate) {
    return candidate.column.isConstant(REPEATED_PAYER)
        || (candidate.column.isConstant(2)
            && others(candidate)
                .anyMatch(other -> other.claim.isAtLeast(Claim.UNKNOWN) && other.distinct() > 1));
  }

  /** The one column that plainly holds several organisations. */
  private Optional<Sample> byValues() {
    List<Candidate> plain =
        candidates.stream()
            .filter(candidate -> candidate.claim.isAtLeast(Claim.UNKNOWN))
            .filter(candidate -> candidate.distinct() > 1 && candidate.holdsOrganisations())
            .toList();
    if (plain.size() != 1) {
      return Optional.empty();
    }
    Candidate found = plain.get(0);
    // A few departments beside many people or trade names are the payers, whatever they look like.
    boolean outnumbered =
        isFew(found)
            && others(found)
                .anyMatch(
                    other ->
                        other.claim.isAtLeast(Claim.UNKNOWN)
                            && other.distinct() > 1.5 * found.distinct());
    return outnumbered || found.isListOfChoices() ? Optional.empty() : Optional.of(found.column);
  }

  /** Of equally sure headers, "Supplier name" beats "Supplier", and a copy does not count. */
  private Optional<Candidate> surest() {
    Candidate first = candidates.get(0);
    List<Candidate> equal =
        candidates.stream()
            .filter(candidate -> Candidate.SUREST_FIRST.compare(candidate, first) == 0)
            .toList();
    Candidate best = equal.stream().filter(Candidate::named).findFirst().orElse(first);
    boolean alone = equal.stream().allMatch(other -> other.equals(best) || yields(other, best));
    return alone ? Optional.of(best) : Optional.empty();
  }

  private static boolean yields(Candidate other, Candidate best) {
    boolean sameParty = best.column.header().owners().containsAll(other.column.header().owners());
    boolean attribute = other.isListOfChoices() && !other.holdsOrganisations();
    // "Name 2" holds the rest of the few long names.
    boolean overflow =
        sameParty && best.claim == Claim.NAME && 2 * other.column.filled() < best.column.filled();
    return other.column.repeats(best.column)
        || overflow
        || (best.named && !other.named && (sameParty || attribute));
  }

  private boolean isUnrivalled(Candidate best) {
    boolean sure = best.unknown == 0 || best.named || best.column.organisationShare() >= HARDLY;
    return sure && others(best).noneMatch(other -> rivals(other, best));
  }

  private static boolean rivals(Candidate other, Candidate best) {
    if (other.distinct() < 2 || other.isOtherName() || other.column.repeats(best.column)) {
      return false;
    }
    boolean moreVaried = other.distinct() > 1.5 * best.distinct();
    boolean asVaried = 2 * other.distinct() >= best.distinct();
    boolean payee = best.claim.isAtLeast(Claim.APPLICANT);
    boolean moreLikeOrganisations =
        (!isFew(other) || (asVaried && !payee))
            && other.holdsOrganisations()
            && best.column.organisationShare() < HARDLY;
    // Beside suppliers with legal forms, "Cleaning Services" is what was bought.
    boolean borneOut =
        payee
            && best.column.share(ValueWords::hasLegalForm) >= HARDLY
            && other.column.share(ValueWords::hasLegalForm) < HARDLY;
    if (!payee && best.isListOfChoices() && other.distinct() > 5 * best.distinct()) {
      return true;
    }
    return switch (other.claim) {
      case BUYER -> asVaried && best.claim != Claim.BUYER && (payee || other.holdsOrganisations());
      case APPLICANT -> best.distinct() <= 1;
      case PAYEE, ORGANISATION_NAME, ORGANISATION -> moreVaried || moreLikeOrganisations;
      case NAME, UNKNOWN, PAYER ->
          moreLikeOrganisations || (moreVaried && other.holdsOrganisations() && !borneOut);
      case SOMETHING_ELSE, NO_NAME -> moreLikeOrganisations && !payee;
    };
  }

  private static boolean isFew(Candidate candidate) {
    return candidate.distinct() <= FEW;
  }

  private Stream<Candidate> others(Candidate one) {
    return candidates.stream().filter(other -> !other.equals(one));
  }

  /** The columns to offer in a question, the likeliest first. */
  List<Sample> likely() {
    Comparator<Candidate> order =
        Comparator.comparing((Candidate candidate) -> candidate.column.isConstant(2))
            .thenComparing(candidate -> !candidate.claim.isAtLeast(Claim.BUYER))
            .thenComparing(candidate -> -candidate.column.organisationShare());
    return candidates.stream().sorted(order).limit(MAX_OFFERED).map(Candidate::column).toList();
  }

  /** The columns whose headers name a party: each may have an address and numbers of its own. */
  List<Sample> parties() {
    return candidates.stream()
        .filter(
            candidate -> candidate.claim.isAtLeast(Claim.BUYER) || candidate.claim == Claim.PAYER)
        .filter(candidate -> candidate.claim != Claim.NAME && !candidate.isOtherName())
        .map(Candidate::column)
        .toList();
  }
}
