package ere.adapter.rdf;

import ere.domain.InvalidInputException;

/** Bounds on one document, which keep its time and memory small whatever its shape. */
enum Limit {
  NESTING(64, "levels of nesting"),
  PREFIXES(1_000, "prefixes"),
  NAMESPACE_LENGTH(1_000, "characters in a namespace or base IRI"),
  EXPANDED_TEXT(64_000_000, "characters once its prefixes are expanded"),
  MAPPED_TRIPLES(50_000, "triples that use the mapping's class or properties"),
  MAPPED_TEXT(8_000_000, "characters in triples that use the mapping's class or properties"),
  PATH_STEPS(2_000_000, "steps along the mapping's paths"),
  EXTRACTED_TEXT(2_000_000, "characters in the values of its fields");

  private final int max;
  private final String unit;

  Limit(int max, String unit) {
    this.max = max;
    this.unit = unit;
  }

  void check(long amount) {
    if (amount > max) {
      throw new InvalidInputException("The content has more than " + max + " " + unit + ".");
    }
  }
}
