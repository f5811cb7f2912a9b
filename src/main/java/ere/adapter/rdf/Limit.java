package ere.adapter.rdf;

import ere.domain.InvalidInputException;
import ere.domain.mention.Values;

/** Bounds on one document, which keep its time and memory small whatever its shape. */
enum Limit {
  NESTING(64, "levels of nesting"),
  PREFIXES(1_000, "prefixes"),
  NAMESPACE_LENGTH(1_000, "characters in a namespace or base IRI"),
  TERM_LENGTH(3_000_000, "characters in one Turtle term or run of comments"),
  EXPANDED_TEXT(32_000_000, "characters once its prefixes are expanded"),
  MAPPED_TRIPLES(50_000, "triples that use the mapping's class or properties"),
  MAPPED_TEXT(8_000_000, "characters in triples that use the mapping's class or properties"),
  PATH_STEPS(2_000_000, "steps along the mapping's paths"),
  EXTRACTED_TEXT(2_000_000, "characters in the values of its fields"),
  XML_NODES(200_000, "XML elements and attributes"),
  XML_ENTITIES(100, "XML entity declarations"),
  JSON_ARRAY(Values.MAX_PER_FIELD, "values in one field"),
  JSON_LD_ITEMS(150_000, "JSON-LD keys and values"),
  JSON_LD_MERGED_ITEMS(
      20_000, "JSON-LD keys and values, and uses maps, @reverse, @nest or @included"),
  JSON_LD_TEXT(32_000_000, "characters that its JSON-LD contexts could expand to"),
  JSON_LD_CONTEXT_WORK(2_000_000, "applications of JSON-LD context entries");

  private final int max;
  private final String unit;

  Limit(int max, String unit) {
    this.max = max;
    this.unit = unit;
  }

  int max() {
    return max;
  }

  void check(long amount) {
    if (amount > max) {
      throw new InvalidInputException("The content has more than " + max + " " + unit + ".");
    }
  }
}
