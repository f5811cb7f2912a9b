package ere.adapter.file.columns;

/** How well a sheet would serve as the table of names, from the worst to the best. */
public enum SheetFit {
  /** It lacks a column that an option names. */
  LACKS_A_COLUMN,
  NO_NAMES,
  HAS_NAMES,
  /** A header names a party, as "Supplier" does and "Name" does not. */
  HAS_A_PARTY
}
