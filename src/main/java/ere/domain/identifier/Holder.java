package ere.domain.identifier;

/** Whom a scheme gives its numbers to, as {@code number-schemes.txt} explains. */
enum Holder {
  ENTITY,
  GROUP,
  COURT,
  SITE,
  /** The scheme is not known, so only the number's shape can tell it from another's. */
  UNKNOWN
}
