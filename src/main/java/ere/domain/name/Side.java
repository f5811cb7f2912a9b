package ere.domain.name;

/**
 * One of two aligned names, with its words sorted by what became of them.
 *
 * @param rest the words that found no partner
 * @param left those of them that say something: no filler, code or acronym of its own, and no town
 *     that both mentions give
 * @param beside the words of the parts, between commas or dashes, that hold a paired word
 */
record Side(Name name, Name other, int paired, int rest, int left, int beside) {
  static Side of(Name name, int rest, Name other) {
    int town = name.sharesTownWith(other) ? 0 : name.words(WordKind.PLACE);
    int paired = name.all() & ~rest;
    return new Side(
        name,
        other,
        paired,
        rest,
        rest & (~name.asides() | town),
        rest == 0 ? paired : beside(name, paired));
  }

  /** The words that are left in the name itself, which goes on as far as words pair. */
  int leftInName() {
    return left & (name.head | (beside & name.words(Part.AFTER_BREAK)));
  }

  /** With its town, which a company may well add to tell itself from its parent. */
  int leftInHeadWithTown() {
    return (left | (rest & name.words(WordKind.PLACE))) & name.head;
  }

  /** Whether it has a word that the other lacks, and that no office or agent explains. */
  boolean hasWordOfItsOwn() {
    return ((left & ~name.words(Part.OFFICE)) | leftInHeadWithTown()) != 0 || tellsItsKindAlone();
  }

  /** Whether all that it leaves comes after a name that is known to be complete. */
  boolean leavesOnlyATail() {
    return (left & ~name.words(Part.OFFICE) & ~name.words(Part.AFTER_NAME)) == 0
        && leftInHeadWithTown() == 0
        && !tellsItsKindAlone();
  }

  /**
   * Whether its legal form tells a kind of body, such as a foundation, and the other's does not.
   */
  boolean tellsItsKindAlone() {
    return (name.forms & LegalForm.TELLING) != 0
        && (name.forms & other.forms & LegalForm.TELLING) == 0;
  }

  boolean shares(WordKind kind) {
    return (paired & name.head & name.words(kind)) != 0;
  }

  private static int beside(Name name, int paired) {
    int beside = 0;
    int part = 0;
    for (int word = 0; word < name.size(); word++) {
      part = (name.is(word, Name.STARTS_PART) ? 0 : part) | 1 << word;
      beside |= (part & paired) == 0 ? 0 : part;
    }
    return beside;
  }
}
