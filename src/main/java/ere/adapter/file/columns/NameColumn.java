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
      return column.holdsChoices();
    }

    int distinct() {
      return column.distinct();
    }

    /** Whether it is empty in most of the rows that the other fills. */
    boolean isSparseBeside(Candidate other) {
      return 2 * column.used() < other.column.used();
    }

    Candidate claiming(Claim other) {
      return new Candidate(column, other, unknown, named);
    }
  }

  private final List<Candidate> candidates;

  NameColumn(List<Sample> columns) {
    List<Candidate> byHeader = columns.stream().map(NameColumn::candidate).toList();
    List<Candidate> all =
        byHeader.stream()
            .map(candidate -> checked(candidate, byHeader))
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

  /** What is left of a header's claim, or becomes of its denial, beside the values. */
  private static Candidate checked(Candidate candidate, List<Candidate> all) {
    Sample column = candidate.column;
    if (candidate.claim == Claim.NO_NAME) {
      return despiteItsHeader(candidate);
    }
    Stream<Candidate> others = all.stream().filter(other -> !other.equals(candidate));
    // Beside a donor, an employer only says more about the donor.
    boolean yields =
        column.header().has(Meaning.EMPLOYER)
            ? others.anyMatch(
                other ->
                    (other.claim == Claim.BUYER || other.claim.isAtLeast(Claim.APPLICANT))
                        && !other.column.header().has(Meaning.EMPLOYER)
                        && other.distinct() > 1
                        && other.couldHoldNames())
            : column.holdsCodes()
                && others.anyMatch(
                    other -> other.distinct() > 1 && namesWhatIsCoded(other, candidate));
    return yields ? candidate.claiming(Claim.SOMETHING_ELSE) : candidate;
  }

  /** A name for each code: about as many values, and no codes themselves. */
  private static boolean namesWhatIsCoded(Candidate other, Candidate codes) {
    return 1.25 * other.distinct() >= codes.distinct()
        && !other.column.holdsCodes()
        && (other.holdsOrganisations()
            || (other.named
                && !codes.named
                && other.claim.isAtLeast(Claim.PAYER)
                && other.couldHoldNames()));
  }

  /** "Supplier ID(T)" holds the text that goes with the id. */
  private static Candidate despiteItsHeader(Candidate denied) {
    Sample column = denied.column;
    if (!column.holdsWords() || column.holdsCodes()) {
      return denied;
    }
    boolean ofPayees =
        column.header().readings().stream()
            .anyMatch(
                reading -> reading.has(Meaning.PAYEE) && reading.saysOnly(Set.of(Meaning.NUMBER)));
    if (ofPayees && denied.holdsOrganisations()) {
      // It is less sure than a header that is understood.
      return new Candidate(column, Claim.PAYEE, 1, false);
    }
    return column.header().has(Meaning.NUMBER) || denied.holdsOrganisations()
        ? denied.claiming(Claim.SOMETHING_ELSE)
        : denied;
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
      return byValues().filter(this::fillsItsRows).map(Candidate::column);
    }
    return surest().filter(this::isUnrivalled).filter(this::fillsItsRows).map(Candidate::column);
  }

  /** A nearly empty column is in doubt beside a full one that could hold the names. */
  private boolean fillsItsRows(Candidate best) {
    return others(best)
        .filter(
            other -> best.isSparseBeside(other) && other.distinct() > 1 && !other.isListOfChoices())
        .noneMatch(other -> other.claim.isAtLeast(Claim.UNKNOWN) || other.holdsOrganisations());
  }

  /** Whether a column looks like the one body that published the file. */
  private boolean isRepeated(Candidate candidate) {
    return candidate.column.isConstant(REPEATED_PAYER)
        || (candidate.column.isConstant(2)
            && others(candidate)
                .anyMatch(other -> other.claim.isAtLeast(Claim.UNKNOWN) && other.distinct() > 1));
  }

  /** The one column that plainly holds several organisations. */
  private Optional<Candidate> byValues() {
    List<Candidate> plain =
        candidates.stream()
            .filter(
                candidate -> candidate.claim.isAtLeast(Claim.UNKNOWN) || isTheSubject(candidate))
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
    return outnumbered || found.isListOfChoices() ? Optional.empty() : Optional.of(found);
  }

  /** A list of trusts or councils, in which nothing else could be whom they paid. */
  private boolean isTheSubject(Candidate payer) {
    return payer.claim == Claim.PAYER
        && payer.named
        && others(payer)
            .filter(other -> !other.column.holdsCodes())
            .allMatch(other -> 2 * other.distinct() <= payer.distinct());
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
    // "Name 2" holds the rest of the few long names, and "Supplier 2" the few second suppliers.
    boolean overflow = sameParty && other.isSparseBeside(best);
    return other.column.repeats(best.column)
        || overflow
        || (best.named && !other.named && (sameParty || attribute));
  }

  private boolean isUnrivalled(Candidate best) {
    boolean sure = best.unknown == 0 || best.named || best.column.organisationShare() >= HARDLY;
    return sure && others(best).noneMatch(other -> rivals(other, best));
  }

  private static boolean rivals(Candidate other, Candidate best) {
    if (other.distinct() < 2
        || other.isOtherName()
        || other.isSparseBeside(best)
        || other.column.repeats(best.column)) {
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
      case BUYER ->
          asVaried
              && best.claim != Claim.BUYER
              && (payee || moreVaried || other.holdsOrganisations());
      case APPLICANT -> best.distinct() <= 1;
      case PAYEE, ORGANISATION_NAME, ORGANISATION -> moreVaried || moreLikeOrganisations;
      case NAME, UNKNOWN, PAYER ->
          moreLikeOrganisations || (moreVaried && other.holdsOrganisations() && !borneOut);
      case SOMETHING_ELSE, NO_NAME -> moreLikeOrganisations && !payee;
    };
  }

  private static boolean isFew(Candidate candidate) {
    return candidate.distinct() <= Sample.FEW;
  }

  private Stream<Candidate> others(Candidate one) {
    return candidates.stream().filter(other -> !other.equals(one));
  }

  /** The columns to offer in a question, the likeliest first. */
  List<Sample> likely() {
    Comparator<Candidate> order =
        Comparator.comparing((Candidate candidate) -> candidate.column.isConstant(2))
            .thenComparing(
                candidate ->
                    others(candidate).anyMatch(candidate::isSparseBeside)
                        && !candidate.claim.isAtLeast(Claim.APPLICANT))
            .thenComparing(
                candidate -> candidate.column.holdsCodes() || candidate.isListOfChoices())
            .thenComparing(candidate -> !candidate.claim.isAtLeast(Claim.BUYER))
            .thenComparing(candidate -> -candidate.column.organisationShare());
    return candidates.stream().sorted(order).limit(MAX_OFFERED).map(Candidate::column).toList();
  }

  /** Whether a header names a party other than the one that published the file. */
  boolean hasParty() {
    return candidates.stream()
        .filter(
            candidate -> candidate.claim.isAtLeast(Claim.BUYER) && candidate.claim != Claim.NAME)
        .anyMatch(candidate -> !candidate.column.isEmpty() && !candidate.column.isConstant(2));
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
