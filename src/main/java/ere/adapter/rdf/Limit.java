package ere.adapter.rdf;

import ere.domain.InvalidInputException;

/**
 * Bounds on one document, which keep its time and memory small whatever its shape. What a document
 * can multiply, by prefixes, entities or shared nodes, is also bounded in proportion to its length.
 */
enum Limit {
  NESTING(64, "levels of nesting"),
  PREFIXES(1_000, "prefixes"),
  TERM_LENGTH(3_000_000, "characters in one Turtle term"),
  EXPANDED_TEXT(32_000_000, 128, "characters once its prefixes and references are expanded"),
  MAPPED_TRIPLES(50_000, "triples that use the mapping's class or properties"),
  MAPPED_TEXT(8_000_000, "characters in triples that use the mapping's class or properties"),
  PATH_STEPS(2_000_000, 64, "steps along the mapping's paths"),
  /** The only text that outlives decoding, so this bounds the memory of a whole bite. */
  EXTRACTED_TEXT(8_000_000, 3, "characters in the values of its fields"),
  XML_NODES(200_000, 1, "XML elements and attributes"),
  XML_ENTITIES(100, "XML entity declarations"),
  XML_ENTITY_TEXT(4_000_000, 32, "characters in expanded XML entities"),
  JSON_LD_ITEMS(150_000, "JSON-LD keys and values"),
  JSON_LD_MERGED_ITEMS(
      20_000, "JSON-LD keys and values, and uses maps, @reverse, @nest or @included"),
  JSON_LD_TEXT(32_000_000, 512, "characters that its JSON-LD contexts could expand to"),
  JSON_LD_CONTEXT_WORK(2_000_000, "applications of JSON-LD context entries");

  /** Added to a document's length, so that the shortest have room too. */
  private static final int HEAD_START = 2_000;

  /** What is left of a limit while one document is read. */
  final class Allowance {
    private final int total;
    private long spent;

    private Allowance(int total) {
      this.total = total;
    }

    int total() {
      return total;
    }

    void spend(long amount) {
      spent += amount;
      check(spent, total);
    }
  }

  private final int max;
  private final int perCharacter;
  private final String unit;

  Limit(int max, String unit) {
    this(max, max, unit);
  }

  Limit(int max, int perCharacter, String unit) {
    this.max = max;
    this.perCharacter = perCharacter;
    this.unit = unit;
  }

  int max() {
    return max;
  }

  Allowance allowance(int contentLength) {
    return new Allowance((int) Math.min(max, (long) perCharacter * (contentLength + HEAD_START)));
  }

  void check(long amount) {
    check(amount, max);
  }

  private void check(long amount, int allowed) {
    if (amount > allowed) {
      throw new InvalidInputException(
          "The content has more than %d %s%s."
              .formatted(allowed, unit, allowed < max ? ", which is the limit for its size" : ""));
    }
  }
}
