package ere.adapter.rdf;

import ere.adapter.rdf.TurtleHeaders.Header;
import ere.domain.InvalidInputException;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import org.apache.jena.riot.tokens.Token;
import org.apache.jena.riot.tokens.TokenType;
import org.eclipse.rdf4j.model.IRI;
import org.jspecify.annotations.Nullable;

/**
 * The grammar of Turtle 1.1, and so of N-Triples.
 *
 * <p>Jena's own grammar takes several times as long. It also starts all of Jena, recurses without
 * limit, and keeps each datatype that it meets for the life of the process.
 */
final class TurtleReader {
  private final SyntaxErrors errors;
  private final TurtleTokens tokens;
  private final Triples triples;
  private final Map<String, String> inherited;
  private final Limit.Allowance expanded;
  private Map<String, String> prefixes;
  private String base = Iris.DEFAULT_BASE;
  private Token next;
  private int depth;

  private TurtleReader(String content, Header header, String syntax, Triples triples) {
    this.errors = new SyntaxErrors(syntax, header.lines());
    this.tokens = new TurtleTokens(content, header.text().length(), errors);
    this.triples = triples;
    this.inherited = header.prefixes();
    this.prefixes = inherited;
    this.expanded = Limit.EXPANDED_TEXT.allowance(content.length());
    this.next = tokens.next();
  }

  /** Reads content that starts with the header. Errors call its syntax by the given name. */
  static void read(String content, Header header, String syntax, Triples triples) {
    new TurtleReader(content, header, syntax, triples).document();
  }

  /** The prefixes that the text declares, or null unless it is sound and has nothing else. */
  static @Nullable Map<String, String> prefixesAlone(String text) {
    try {
      TurtleReader reader = new TurtleReader(text, Header.NONE, "Turtle", Triples.discarded());
      while ((reader.at(TokenType.DIRECTIVE) && reader.next.getImage().equals("prefix"))
          || isKeyword(reader.next, "PREFIX")) {
        reader.statement();
      }
      return reader.at(TokenType.EOF) ? reader.prefixes : null;
    } catch (InvalidInputException e) {
      return null;
    }
  }

  private void document() {
    while (!at(TokenType.EOF)) {
      statement();
    }
  }

  private void statement() {
    if (at(TokenType.DIRECTIVE)) {
      directive(next.getImage());
    } else if (at(TokenType.KEYWORD)) {
      directive(next.getImage().toLowerCase(Locale.ROOT));
      return;
    } else if (at(TokenType.LBRACKET)) {
      Term subject = term();
      if (!at(TokenType.DOT)) {
        properties(subject);
      }
    } else {
      Token start = next;
      Term subject = term();
      if (subject.kind() == Term.Kind.LITERAL) {
        throw unexpected(start);
      }
      properties(subject);
    }
    expect(TokenType.DOT);
  }

  @SuppressWarnings("ReferenceEquality") // The header's map is copied before the first change.
  private void directive(String name) {
    Token keyword = take();
    if (name.equals("base")) {
      base = namespace();
    } else if (name.equals("prefix") && at(TokenType.PREFIXED_NAME) && next.getImage2().isEmpty()) {
      prefixes = prefixes == inherited ? new HashMap<>(inherited) : prefixes;
      prefixes.put(take().getImage(), namespace());
      Limit.PREFIXES.check(prefixes.size());
    } else {
      throw unexpected(keyword);
    }
  }

  private String namespace() {
    return iri(expect(TokenType.IRI));
  }

  private void properties(Term subject) {
    boolean more;
    do {
      Token verb = take();
      String predicate = isKeyword(verb, "a") ? Iris.RDF_TYPE : iri(verb);
      do {
        triples.add(subject, predicate, term());
      } while (skip(TokenType.COMMA));
      more = false;
      while (skip(TokenType.SEMICOLON)) {
        more = true;
      }
    } while (more && !at(TokenType.DOT) && !at(TokenType.RBRACKET));
  }

  private Term term() {
    Token token = take();
    return switch (token.getType()) {
      case IRI, PREFIXED_NAME -> Term.iri(iri(token));
      case BNODE -> Term.blank(token.getImage());
      case STRING, LITERAL_LANG, INTEGER, DECIMAL, DOUBLE -> Term.literal(token.getImage());
      case LITERAL_DT -> {
        iri(token.getSubToken2()); // The datatype is dropped, but its prefix must be declared.
        yield Term.literal(token.getImage());
      }
      case LBRACKET, LPAREN -> {
        Limit.NESTING.check(++depth);
        Term node = token.hasType(TokenType.LBRACKET) ? blankNode() : collection();
        depth--;
        yield node;
      }
      default -> {
        if (!isKeyword(token, "true") && !isKeyword(token, "false")) {
          throw unexpected(token);
        }
        yield Term.literal(token.getImage());
      }
    };
  }

  private Term blankNode() {
    Term node = triples.newBlankNode();
    if (!at(TokenType.RBRACKET)) {
      properties(node);
    }
    expect(TokenType.RBRACKET);
    return node;
  }

  private Term collection() {
    RdfList list = new RdfList(triples);
    while (!skip(TokenType.RPAREN)) {
      list.add(term());
    }
    return list.end();
  }

  private String iri(Token token) {
    if (token.hasType(TokenType.IRI)) {
      return RelativeIris.resolve(base, token.getImage(), expanded);
    }
    String namespace =
        token.hasType(TokenType.PREFIXED_NAME) ? prefixes.get(token.getImage()) : null;
    if (namespace == null) {
      throw unexpected(token);
    }
    expanded.spend((long) namespace.length() + token.getImage2().length());
    return namespace.concat(token.getImage2());
  }

  private static boolean isKeyword(Token token, String word) {
    return token.hasType(TokenType.KEYWORD) && token.getImage().equals(word);
  }

  private boolean at(TokenType type) {
    return next.hasType(type);
  }

  private boolean skip(TokenType type) {
    boolean found = at(type);
    if (found) {
      take();
    }
    return found;
  }

  private Token expect(TokenType type) {
    if (!at(type)) {
      throw unexpected(next);
    }
    return take();
  }

  private Token take() {
    Token token = next;
    next = tokens.next();
    return token;
  }

  private InvalidInputException unexpected(Token token) {
    return errors.at(token.getLine(), token.getColumn());
  }
}
