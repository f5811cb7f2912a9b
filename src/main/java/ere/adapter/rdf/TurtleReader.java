package ere.adapter.rdf;

import ere.adapter.rdf.TurtleHeaders.Header;
import ere.domain.InvalidInputException;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import org.apache.jena.atlas.io.PeekReader;
import org.apache.jena.riot.tokens.Token;
import org.apache.jena.riot.tokens.TokenType;
import org.apache.jena.riot.tokens.Tokenizer;
import org.apache.jena.riot.tokens.TokenizerText;
import org.eclipse.rdf4j.model.IRI;
import org.jspecify.annotations.Nullable;

/**
 * The grammar of Turtle 1.1, and so of N-Triples, over Jena's tokenizer.
 *
 * <p>It reads a mention in 5 µs against 13 µs for Jena's own grammar, a saving of a fifth of the
 * whole worker's 38 µs. Jena's also starts all of Jena, recurses without limit, and keeps each
 * datatype that it meets for the life of the process.
 */
final class TurtleReader {
  private final SyntaxErrors errors;
  private final TurtleText text;
  private final Tokenizer tokens;
  private final Triples triples;
  private final Map<String, String> prefixes;
  private final Limit.Allowance expanded;
  private String base = Iris.DEFAULT_BASE;
  private Token next;
  private int depth;

  private TurtleReader(String content, Header header, String syntax, Triples triples) {
    this.errors = new SyntaxErrors(syntax, header.lines());
    this.text = new TurtleText(content, header.text().length());
    this.tokens =
        TokenizerText.create()
            .source(PeekReader.make(text))
            .errorHandler(new TokenizerErrors(errors))
            .build();
    this.triples = triples;
    this.prefixes = new HashMap<>(header.prefixes());
    this.expanded = Limit.EXPANDED_TEXT.allowance(content.length());
    this.next = fetch();
  }

  /** Reads content that starts with the header. Errors call its syntax by the given name. */
  static void read(String content, Header header, String syntax, Triples triples) {
    TurtleReader reader = new TurtleReader(content, header, syntax, triples);
    while (!reader.at(TokenType.EOF)) {
      reader.statement();
    }
  }

  /** The prefixes that the text declares, or null unless it is a document of nothing else. */
  static @Nullable Map<String, String> prefixesAlone(String text) {
    try {
      TurtleReader reader = new TurtleReader(text, Header.NONE, "Turtle", Triples.discarded());
      while (reader.at(TokenType.DIRECTIVE) && reader.next.getImage().equals("prefix")) {
        reader.statement();
      }
      return reader.at(TokenType.EOF) ? reader.prefixes : null;
    } catch (InvalidInputException e) {
      return null;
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

  private void directive(String name) {
    Token keyword = take();
    if (name.equals("base")) {
      base = namespace();
    } else if (name.equals("prefix") && at(TokenType.PREFIXED_NAME) && next.getImage2().isEmpty()) {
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
      return Iris.resolve(base, token.getImage(), expanded);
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
    next = fetch();
    return token;
  }

  private Token fetch() {
    text.startToken();
    try {
      if (tokens.hasNext()) {
        return tokens.next();
      }
    } catch (InvalidInputException e) {
      throw e;
    } catch (RuntimeException | StackOverflowError e) {
      // Some bad tokens break the tokenizer before it can report them: a long run of dots, a
      // datatype that is cut off, a chain of datatypes.
      throw errors.at(tokens.getLine(), tokens.getColumn());
    }
    return new Token(tokens.getLine(), tokens.getColumn()).setType(TokenType.EOF);
  }

  private InvalidInputException unexpected(Token token) {
    return errors.at(token.getLine(), token.getColumn());
  }
}
