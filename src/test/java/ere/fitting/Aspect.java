package ere.fitting;

import static ere.domain.measure.Measure.*;

import ere.domain.measure.Measure;
import ere.domain.model.Model;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/**
 * What one tree is about, and so which measures it may ask for. Each may also ask how much is
 * shared and left over, on which the meaning of all else depends.
 */
enum Aspect {
  SHARED(
      "name: shared",
      PROPER_BITS,
      PROPER_LEFT,
      EXACT_BITS,
      RAREST_SHARED,
      SHARED_WORDS,
      SHORTER_LETTERS,
      LIKENESS,
      SHORTER_SHARE,
      PERSONAL,
      BODY_REACH),
  LEFT_OVER(
      "name: left over",
      PROPER_LEFT,
      SHORTER_BITS_LEFT,
      LONGER_BITS_LEFT,
      RAREST_LEFT,
      TOWN_LEFT,
      HALF_WORD_LEFT,
      ALIASES_LEFT,
      UNIT_LEFT,
      CODE_LEFT,
      NUMBER_LEFT,
      PERSON_LEFT,
      BODIES_LEFT,
      SHORTER_SHARE),
  POSITION(
      "name: position",
      FIRST_WORDS_PAIR,
      LEFT_BEFORE,
      LEFT_WITHIN,
      HEAD_BITS_LEFT,
      MIXED_BITS_LEFT,
      OFFICES,
      SHARED_IN_TAIL,
      UNIT_LEFT,
      CUT_OFF,
      REORDERED,
      RAREST_SHARED),
  SPELLING(
      "name: spelling",
      SLIPS,
      SLIP_DOUBT,
      OTHER_ENDINGS,
      ABBREVIATIONS,
      LIKENESS,
      REORDERED,
      PARTICLES_DIFFER,
      EXACT_BITS,
      COMPANIES),
  WORDING(
      "name: initials and language",
      LISTED_LEFT,
      PROPER_LEFT,
      AS_INITIALS,
      ACRONYM_FIT,
      ACRONYM_LETTERS,
      TRANSLATIONS,
      TWO_LANGUAGES,
      LIKENESS,
      RAREST_LEFT),
  FORM(
      "name: legal form",
      FORMS,
      COMPANIES,
      FORM_REACH,
      PROTECTED,
      HEAD_BITS_LEFT,
      RAREST_SHARED,
      PERSON_LEFT,
      OFFICES,
      LEFT_BEFORE,
      TRANSLATIONS,
      SHORTER_LETTERS,
      RAREST_LEFT),
  BODY(
      "name: kind of body",
      PROPER_BITS,
      PROPER_LEFT,
      BODY_REACH,
      BODIES_LEFT,
      NAMED_AFTER_TOWN,
      TOWN_LEFT,
      HEAD_BITS_LEFT,
      LEFT_BEFORE,
      LEFT_WITHIN,
      EXACT_BITS,
      RAREST_LEFT,
      TWO_LANGUAGES,
      HALF_WORD_LEFT),
  NAMESAKES(
      "address: namesakes",
      CLOSENESS,
      BODY_REACH,
      FORM_REACH,
      RAREST_SHARED,
      PERSONAL,
      PROTECTED,
      HAS_NAMESAKES),
  REACH(
      "address: reach",
      CLOSENESS,
      BODY_REACH,
      FORM_REACH,
      RAREST_SHARED,
      ORDINARY,
      NAMED_AFTER_TOWN,
      REORDERED,
      SHARED_WORDS,
      SLIP_DOUBT,
      OFFICES,
      SHORTER_LETTERS),
  NEIGHBOURS(
      "address: neighbours",
      PROPER_BITS,
      PROPER_LEFT,
      LISTED_LEFT,
      CLOSENESS,
      ACRONYM_FIT,
      ACRONYM_LETTERS,
      TWO_LANGUAGES,
      COMPANIES,
      NAMED_AFTER_TOWN,
      EXACT_BITS,
      HEAD_BITS_LEFT,
      BODIES_LEFT,
      TOWN_LEFT,
      RAREST_SHARED,
      MIXED_BITS_LEFT,
      OFFICES,
      LEFT_BEFORE);

  /** No question may find more of one of these the worse answer, whatever the sample says. */
  private static final Set<Measure> FOR =
      EnumSet.of(
          SHARED_BITS,
          PROPER_BITS,
          RAREST_SHARED,
          EXACT_BITS,
          SHORTER_SHARE,
          LONGER_SHARE,
          LIKENESS,
          SHORTER_LETTERS,
          FIRST_WORDS_PAIR,
          OFFICES,
          CUT_OFF,
          ACRONYM_FIT,
          ACRONYM_LETTERS,
          TWO_LANGUAGES,
          CLOSENESS,
          SAMENESS);

  /** Nor more of one of these the better. */
  private static final Set<Measure> AGAINST =
      EnumSet.of(
          SHORTER_WORDS_LEFT,
          LONGER_WORDS_LEFT,
          SHORTER_BITS_LEFT,
          LONGER_BITS_LEFT,
          RAREST_LEFT,
          NUMBER_LEFT,
          PROPER_LEFT,
          LISTED_LEFT,
          BODIES_LEFT,
          LEFT_BEFORE,
          LEFT_WITHIN,
          HEAD_BITS_LEFT,
          MIXED_BITS_LEFT,
          SLIPS,
          SLIP_DOUBT,
          REORDERED,
          PARTICLES_DIFFER,
          ORDINARY,
          HAS_NAMESAKES,
          HALF_WORD_LEFT,
          ALIASES_LEFT,
          TOWN_LEFT,
          SHARED_IN_TAIL);

  final String section;

  @SuppressWarnings("ImmutableEnumChecker") // made by List.copyOf
  final List<Measure> measures;

  Aspect(String section, Measure... own) {
    this.section = section;
    List<Measure> all = new ArrayList<>(List.of(own));
    all.addAll(List.of(SAMENESS, SHARED_BITS, LONGER_SHARE, SHORTER_WORDS_LEFT, LONGER_WORDS_LEFT));
    this.measures = List.copyOf(all);
  }

  boolean appliesTo(Example example) {
    return section.startsWith("name")
        ? example.name().isGraded()
        : example.address() != Model.MISSING && !example.measured().isOneNameInOnePlace();
  }

  /** 1 if more of the measure must not weigh less, -1 if it must not weigh more, else 0. */
  int direction(Measure measure) {

    boolean widens =
        !section.startsWith("name")
            && (measure == BODY_REACH || measure == FORM_REACH || measure == PROTECTED);
    return FOR.contains(measure) || widens ? 1 : AGAINST.contains(measure) ? -1 : 0;
  }
}
