package ere.adapter.rdf;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParseException;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * Refuses JSON-LD whose expansion could be too costly, in one streaming pass beforehand: the
 * processor holds the whole document in memory and cannot be stopped.
 *
 * <p>Any key or value may expand to the longest IRI that the contexts can build. That is at most
 * the longest string in a context, twice (a namespace and a suffix), plus the relative definitions
 * that other definitions build on, once for each level at which they can be applied again.
 */
final class JsonLdCost {
  /** A definition that is not an absolute IRI, so that it extends another. */
  private record Relative(String term, int length) {}

  /** The processor merges the values under these keywords in quadratic time. */
  private static final Set<String> MERGING = Set.of("@reverse", "@nest", "@included");

  private static final Set<String> PLAIN_CONTAINERS = Set.of("@set", "@list");

  /** The processor would take quadratic time over a longer number. */
  private static final int LONGEST_NUMBER = 1_000;

  private static final JsonFactory JSON =
      JsonFactory.builder()
          .disable(JsonFactory.Feature.CANONICALIZE_FIELD_NAMES)
          .streamReadConstraints(
              StreamReadConstraints.builder()
                  .maxNameLength(Integer.MAX_VALUE)
                  .maxNumberLength(Limit.TERM_LENGTH.max())
                  .build())
          .build();

  private final JsonParser parser;
  private final String content;
  private final StringBuilder rewritten = new StringBuilder();
  private int copied;
  private final List<Relative> relatives = new ArrayList<>();
  private final Set<String> builtOn = new HashSet<>(Set.of("@vocab", "@base"));
  private long items;
  private long contextItems;
  private long contexts;
  private long longest;
  private int deepest;
  private boolean scoped;
  private boolean merges;

  private JsonLdCost(JsonParser parser, String content) {
    this.parser = parser;
    this.content = content;
  }

  /** The content, with any overlong number in quotes: a literal is only its text to us. */
  static String bounded(String content, SyntaxErrors errors) {
    try (JsonParser parser = JSON.createParser(content)) {
      JsonLdCost cost = new JsonLdCost(parser, content);
      if (parser.nextToken() == null) {
        throw errors.at(0, 0);
      }
      cost.visit(1, false, "");
      if (parser.nextToken() != null) {
        throw new JsonParseException(parser, "more than one value");
      }
      cost.check();
      return cost.copied == 0
          ? content
          : cost.rewritten.append(content, cost.copied, content.length()).toString();
    } catch (IOException e) {
      JsonLocation at = e instanceof JsonParseException bad ? bad.getLocation() : JsonLocation.NA;
      throw errors.at(at.getLineNr(), at.getColumnNr());
    }
  }

  private void check() {
    Limit.JSON_LD_MERGED_ITEMS.check(merges ? items : 0);
    long chained = 0;
    for (Relative relative : relatives) {
      chained += builtOn.contains(relative.term()) ? relative.length() : 0;
    }
    Limit.JSON_LD_TEXT
        .allowance(content.length())
        .spend(items * (2 * longest + chained * (scoped ? deepest : 1)));
    // A scoped context is processed at each use of its term; any other copies the active one.
    Limit.JSON_LD_CONTEXT_WORK.check(contextItems * (scoped ? items : contexts));
  }

  /** In a context, {@code term} is the one being defined. */
  private void visit(int depth, boolean inContext, String term) throws IOException {
    count(inContext);
    if (parser.currentToken().isStructStart()) {
      Limit.NESTING.check(depth);
      deepest = Math.max(deepest, depth);
    }
    if (parser.hasToken(JsonToken.START_OBJECT)) {
      members(depth, inContext, term);
    } else if (parser.hasToken(JsonToken.START_ARRAY)) {
      while (parser.nextToken() != JsonToken.END_ARRAY) {
        visit(depth + 1, inContext, term);
      }
    } else if (inContext) {
      define(term, parser.getText());
    }
    if (parser.currentToken().isNumeric() && parser.getTextLength() > LONGEST_NUMBER) {
      int start = (int) parser.currentTokenLocation().getCharOffset();
      rewritten.append(content, copied, start).append('"').append(parser.getText()).append('"');
      copied = start + parser.getTextLength();
    }
  }

  private void members(int depth, boolean inContext, String term) throws IOException {
    contexts += inContext && term.isEmpty() ? 1 : 0;
    while (parser.nextToken() == JsonToken.FIELD_NAME) {
      String key = parser.currentName();
      count(inContext);
      parser.nextToken();
      merges |=
          MERGING.contains(key)
              || (key.equals("@container") && !PLAIN_CONTAINERS.contains(parser.getText()));
      if (key.equals("@context")) {
        scoped |= inContext;
        visit(depth + 1, true, "");
      } else {
        if (inContext && term.isEmpty() && key.contains(":")) {
          define(key, key);
        }
        visit(depth + 1, inContext, term.isEmpty() ? key : term);
      }
    }
  }

  private void define(String term, String value) {
    longest = Math.max(longest, Math.max(term.length(), value.length()));
    merges |= MERGING.contains(value);
    int colon = value.indexOf(':');
    if (colon < 0 || !value.startsWith("://", colon)) {
      builtOn.add(colon < 0 ? value : value.substring(0, colon));
      relatives.add(new Relative(term, value.length()));
    }
  }

  private void count(boolean inContext) {
    Limit.JSON_LD_ITEMS.check(++items);
    contextItems += inContext ? 1 : 0;
  }
}
