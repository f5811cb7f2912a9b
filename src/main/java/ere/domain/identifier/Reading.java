package ere.domain.identifier;

import ere.domain.text.ByteWriter;

/**
 * One way to understand a typed number.
 *
 * @param text the part that names the holder, so that a VAT number meets the register's inside it
 * @param country whose scheme it is; empty for a scheme of the world, or an unknown one
 * @param court the town or the code of the court that keeps the register; empty if not given
 * @param prefixed whether it starts with that country's VAT prefix
 */
record Reading(
    String text, String country, String scheme, Holder holder, String court, boolean prefixed) {
  Reading(String text, String country, String scheme, Holder holder) {
    this(text, country, scheme, holder, "", false);
  }

  /** The same number with its scheme in doubt, which can confirm a match and contradict none. */
  Reading unsure() {
    return new Reading(text, "", "", holder == Holder.UNKNOWN ? Holder.SITE : holder);
  }

  /** What {@link Numbers} reads. */
  @SuppressWarnings("EnumOrdinal") // profiles are made again whenever the code changes them
  byte[] toBytes() {
    return new ByteWriter(32)
        .text(text)
        .text(country + scheme)
        .count(holder.ordinal())
        .text(court)
        .toBytes();
  }
}
