package ere.adapter.rdf;

import ere.adapter.rdf.TurtleHeaders.Header;
import ere.adapter.rdf.TurtleTokens.Kind;
import ere.domain.InvalidInputException;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The grammar of Turtle 1.1, and so of N-Triples.
 *
 * <p>Jena's reader takes several times as long. It also starts all of Jena, adds 10 MB to the jar,
 * recurses without limit, and keeps each datatype that it meets for the life of the process.
 */
final class TurtleReader {
  private final TurtleTokens next;
  private final Triples triples;
  private final Map<String, String> inherited;
  private final Limit.Allowance expanded;
  private Map<String, String> prefixes;
  private String base = Iris.DEFAULT_BASE;
  private int depth;

  private TurtleReader(String content, Header header, String syntax, Triples triples) {
    this.next = new TurtleTokens(content, header.text().length(), syntax);
    this.triples = triples;
    this.inherited = header.prefixes();
    this.prefixes = inherited;
    this.expanded = Limit.EXPANDED_TEXT.allowance(content.length());
  }

  /** Reads content that starts with the header. Errors call its syntax by the given name. */
  static void read(String content, Header header, String syntax, Triples triples) {
    new TurtleReader(content, header, syntax, triples).document();
  }

  /** The prefixes that the text declares, or null unless it is sound and has nothing else. */
  static @Nullable Map<String, String> prefixesAlone(String text) {
    try {
      TurtleReader reader = new TurtleReader(text, Header.NONE, "Turtle", Triples.discarded());
      while (reader.at(Kind.AT_WORD, "prefix") || reader.at(Kind.WORD, "PREFIX")) {
        reader.statement();
      }
      return reader.at(Kind.END) ? reader.prefixes : null;
    } catch (InvalidInputException e) {
      return null;
    }
  }

  private void document() {
    while (!at(Kind.END)) {
      statement();
    }
  }

  private void statement() {
    if (at(Kind.AT_WORD)) {
      directive(next.text);
    } else if (at(Kind.WORD)) {
      directive(next.text.toLowerCase(Locale.ROOT));
      return;
    } else if (at(Kind.OPEN_NODE)) {
      Term subject = term();
      if (!at(Kind.DOT)) {
        properties(subject);
      }
    } else if (at(Kind.STRING) || at(Kind.NUMBER)) {
      throw unexpected();
    } else {
      properties(term());
    }
    expect(Kind.DOT);
  }

  @SuppressWarnings("ReferenceEquality") // The header's map is copied before the first change.
  private void directive(String name) {
    int start = next.start;
    next.advance();
    if (name.equals("base")) {
      base = namespace();
    } else if (name.equals("prefix") && at(Kind.PREFIXED_NAME, "")) {
      String prefix = next.prefix;
      next.advance();
      prefixes = prefixes == inherited ? new HashMap<>(inherited) : prefixes;
      prefixes.put(prefix, namespace());
      Limit.PREFIXES.check(prefixes.size());
    } else {
      throw next.errorAt(start);
    }
  }

  private String namespace() {
    return RelativeIris.resolve(base, expect(Kind.IRI), expanded);
  }

  private void properties(Term subject) {
    boolean more;
    do {
      String predicate = at(Kind.WORD, "a") && skip(Kind.WORD) ? Iris.RDF_TYPE : iri();
      do {
        triples.add(subject, predicate, term());
      } while (skip(Kind.COMMA));
      more = false;
      while (skip(Kind.SEMICOLON)) {
        more = true;
      }
    } while (more && !at(Kind.DOT) && !at(Kind.CLOSE_NODE));
  }

  private Term term() {
    return switch (next.kind) {
      case BLANK_LABEL -> Term.blank(take());
      case STRING -> string();
      case NUMBER -> Term.literal(take());
      case OPEN_NODE, OPEN_LIST -> {
        Limit.NESTING.check(++depth);
        Term node = at(Kind.OPEN_NODE) ? blankNode() : collection();
        depth--;
        yield node;
      }
      default ->
          at(Kind.WORD, "true") || at(Kind.WORD, "false") ? Term.literal(take()) : Term.iri(iri());
    };
  }

  /** A language or a datatype is dropped, but a datatype's prefix must be declared. */
  private Term string() {
    Term literal = Term.literal(take());
    if (!skip(Kind.AT_WORD) && skip(Kind.DATATYPE_SIGN)) {
      iri();
    }
    return literal;
  }

  private Term blankNode() {
    next.advance();
    Term node = triples.newBlankNode();
    if (!at(Kind.CLOSE_NODE)) {
      properties(node);
    }
    expect(Kind.CLOSE_NODE);
    return node;
  }

  private Term collection() {
    next.advance();
    RdfList list = new RdfList(triples);
    while (!skip(Kind.CLOSE_LIST)) {
      list.add(term());
    }
    return list.end();
  }

  private String iri() {
    if (at(Kind.IRI)) {
      return RelativeIris.resolve(base, take(), expanded);
    }
    String namespace = at(Kind.PREFIXED_NAME) ? prefixes.get(next.prefix) : null;
    if (namespace == null) {
      throw unexpected();
    }
    expanded.spend((long) namespace.length() + next.text.length());
    return namespace.concat(take());
  }

  private boolean at(Kind kind) {
    return next.kind == kind;
  }

  private boolean at(Kind kind, String text) {
    return at(kind) && next.text.equals(text);
  }

  private boolean skip(Kind kind) {
    boolean found = at(kind);
    if (found) {
      next.advance();
    }
    return found;
  }

  private String expect(Kind kind) {
    if (!at(kind)) {
      throw unexpected();
    }
    return take();
  }

  /** The text of the next token. */
  private String take() {
    String text = next.text;
    next.advance();
    return text;
  }

  private InvalidInputException unexpected() {
    return next.errorAt(next.start);
  }
}
