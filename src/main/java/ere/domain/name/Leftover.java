package ere.domain.name;

/** A word that found no partner and says something, as the weights tell such words apart. */
record Leftover(Leftover.Kind kind, Leftover.Place place) {
  /** The figures, here and below, are where the fitting of its cost starts. */
  enum Kind {
    COMMON("a common word", 0),
    RARE("a rare word", -2),
    BODY("a kind of body", -2),
    INSTITUTION("a word such as \"Institute\"", -2),
    OFFICE("a word for an office", 0),
    PERSON("a personal name", -1),
    LETTER("a letter", -1),
    COUNTRY("a country", 0),
    MARKER("a number or a word such as \"North\"", -1),
    TOWN("its town", 0),
    OTHER_TOWN("its town, where the other is elsewhere", -4);

    final String label;
    final double bits;

    Kind(String label, double bits) {
      this.label = label;
      this.bits = bits;
    }
  }

  enum Place {
    FRONT("at its start", -2.5),
    INSIDE("inside it", -2.5),
    END("at its end", -2.5),
    CUT_OFF("past where the other is cut off", -0.5),
    PART_BEFORE("before a comma or dash", -2),
    PART_AFTER("after a comma, dash or bracket", -1.5),
    AFTER_NAME("after the complete name", -0.5),
    OWNER("in its owner's name", -0.5),
    OFFICE("in an office, agent or address", -0.2);

    final String label;
    final double bits;

    Place(String label, double bits) {
      this.label = label;
      this.bits = bits;
    }
  }

  /**
   * @param cutOff whether the other name ends in the middle of a word
   */
  static Leftover of(Side side, int word, boolean cutOff) {
    return new Leftover(kind(side, word), place(side, word, cutOff));
  }

  private static Kind kind(Side side, int word) {
    Name name = side.name();
    return switch (name.kind(word)) {
      case BODY -> Kind.BODY;
      case UNIT -> Kind.OFFICE;
      case PERSONAL -> Kind.PERSON;
      case LETTER -> Kind.LETTER;
      case COUNTRY -> Kind.COUNTRY;
      case NUMBER, MARKER, AFFILIATE -> Kind.MARKER;
      case PLACE -> side.other().town == 0 ? Kind.TOWN : Kind.OTHER_TOWN;
      case GENERIC -> name.reach(1 << word) == BodyReach.ANY ? Kind.INSTITUTION : Kind.COMMON;
      default -> name.isCommon(word) ? Kind.COMMON : Kind.RARE;
    };
  }

  private static Place place(Side side, int word, boolean cutOff) {
    Name name = side.name();
    boolean first = (side.paired() & ((1 << word) - 1)) == 0;
    boolean last = side.paired() >>> word == 0;
    boolean apart = (side.beside() >>> word & 1) == 0;
    return switch (name.part(word)) {
      case OFFICE -> Place.OFFICE;
      case OWNER -> Place.OWNER;
      case AFTER_NAME -> Place.AFTER_NAME;
      case AFTER_BREAK -> apart ? Place.PART_AFTER : Place.INSIDE;
      case HEAD -> {
        if (first) {
          yield apart ? Place.PART_BEFORE : Place.FRONT;
        }
        yield last && cutOff
            ? Place.CUT_OFF
            : (side.paired() & name.head) >>> word == 0 ? Place.END : Place.INSIDE;
      }
    };
  }
}
