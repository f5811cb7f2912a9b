package ere.adapter.rdf;

import static ere.adapter.rdf.NotPlainException.require;

import java.util.HexFormat;
import java.util.function.Supplier;
import org.apache.jena.riot.tokens.Token;
import org.apache.jena.riot.tokens.TokenType;

/**
 * The tokens of Turtle as programs write it, four times as quickly as {@link TurtleTokens} gives
 * them, and without their positions. Rarer forms, such as a name beyond ASCII or an escape in an
 * IRI, throw {@link NotPlainException}.
 */
final class PlainTurtleTokens implements Supplier<Token> {
  private static final Ascii NAME = Ascii.lettersAndDigitsAnd("_-.");
  private static final Ascii LOCAL_NAME = Ascii.lettersAndDigitsAnd("_-.:");
  private static final Ascii IRI = Ascii.lettersAndDigitsAnd("!#$%&'()*+,-./:;=?@[]_~");

  private final String content;
  private final int offset;

  /** The content from the offset on, and two zeros, at which every scan stops. */
  private final char[] text;

  private final int end;
  private int at;

  PlainTurtleTokens(String content, int offset) {
    require(content.length() <= NotPlainException.MAX_LENGTH);
    this.content = content;
    this.offset = offset;
    this.end = content.length() - offset;
    this.text = new char[end + 2];
    content.getChars(offset, content.length(), text, 0);
  }

  @Override
  public Token get() {
    char c = peek();
    TokenType mark =
        switch (c) {
          case '.' -> TokenType.DOT;
          case ';' -> TokenType.SEMICOLON;
          case ',' -> TokenType.COMMA;
          case '[' -> TokenType.LBRACKET;
          case ']' -> TokenType.RBRACKET;
          case '(' -> TokenType.LPAREN;
          case ')' -> TokenType.RPAREN;
          default -> null;
        };
    if (mark != null) {
      at++;
      require(c != '.' || !Ascii.DIGITS.has(text[at]));
      return token(mark);
    }
    if (c == ':' || Ascii.LETTERS.has(c)) {
      return nameOrKeyword();
    }
    return switch (c) {
      case '<' -> iri();
      case '"', '\'' -> literal(c);
      case '_' -> blankNode();
      case '@' -> directive();
      default -> at == end ? token(TokenType.EOF) : number();
    };
  }

  /** Moves past white space and comments. */
  private char peek() {
    for (; ; at++) {
      char c = text[at];
      if (c == '#') {
        while (text[at + 1] >= ' ' || text[at + 1] == '\t') {
          at++;
        }
      } else if (!Ascii.isSpace(c)) {
        return c;
      }
    }
  }

  private Token iri() {
    int start = ++at;
    at = IRI.skip(text, at);
    while (text[at] > '~' && text[at] < Character.MIN_SURROGATE) {
      at = IRI.skip(text, at + 1);
    }
    require(text[at] == '>');
    return token(TokenType.IRI).setImage(cut(start, at++));
  }

  private Token nameOrKeyword() {
    Token token = token(TokenType.KEYWORD).setImage(name(NAME));
    if (text[at] == ':') {
      at++;
      token.setType(TokenType.PREFIXED_NAME).setImage2(text[at] == '.' ? "" : name(LOCAL_NAME));
    }
    return token;
  }

  private Token blankNode() {
    require(text[at + 1] == ':');
    at += 2;
    require(text[at] != '.' && NAME.has(text[at]));
    return token(TokenType.BNODE).setImage(name(NAME));
  }

  /** A dot at its end closes the statement. */
  private String name(Ascii characters) {
    int start = at;
    at = characters.skip(text, at);
    require(text[start] != '-' && text[at] <= '~' && text[at] != '%' && text[at] != '\\');
    if (at > start && text[at - 1] == '.') {
      at--;
      require(text[at - 1] != '.');
    }
    return cut(start, at);
  }

  private Token directive() {
    int start = ++at;
    at = Ascii.LETTERS.skip(text, at);
    require(Ascii.isSpace(text[at]));
    return token(TokenType.DIRECTIVE).setImage(cut(start, at));
  }

  private Token number() {
    int start = at;
    at += text[at] == '-' ? 1 : 0;
    skipSome(Ascii.DIGITS);
    TokenType type = TokenType.INTEGER;
    if (text[at] == '.' && Ascii.DIGITS.has(text[at + 1])) {
      at = Ascii.DIGITS.skip(text, at + 1);
      type = TokenType.DECIMAL;
    }
    // An exponent, as in 1e3 or 1.e3, or a hexadecimal number.
    require(!Ascii.LETTERS.has(text[text[at] == '.' ? at + 1 : at]));
    return token(type).setImage(cut(start, at));
  }

  /** The reader drops a language, so it is only checked. */
  private Token literal(char quote) {
    Token token = token(TokenType.STRING).setImage(string(quote));
    char next = peek();
    if (next == '@') {
      at++;
      skipSome(Ascii.LETTERS);
      while (text[at] == '-') {
        at++;
        skipSome(Ascii.LETTERS_AND_DIGITS);
      }
    } else if (next == '^') {
      require(text[at + 1] == '^');
      at += 2;
      require(text[at] == '<' || text[at] == ':' || Ascii.LETTERS.has(text[at]));
      Token datatype = text[at] == '<' ? iri() : nameOrKeyword();
      token.setType(TokenType.LITERAL_DT).setSubToken2(datatype);
    }
    return token;
  }

  private String string(char quote) {
    int quotes = isTripled(quote) ? 3 : 1;
    at += quotes;
    int run = at;
    StringBuilder unescaped = null;
    for (char c; (c = text[at]) != quote || (quotes == 3 && !isTripled(quote)); ) {
      if (c == '\\') {
        unescaped = unescaped == null ? new StringBuilder() : unescaped;
        unescaped.append(text, run, at - run).append(escaped());
        run = at;
      } else {
        require(c >= ' ' ? c < Character.MIN_SURROGATE : quotes == 3 && Ascii.isSpace(c));
        at++;
      }
    }
    String last = cut(run, at);
    at += quotes;
    return unescaped == null ? last : unescaped.append(last).toString();
  }

  private boolean isTripled(char quote) {
    return text[at + 1] == quote && text[at + 2] == quote;
  }

  private char escaped() {
    char escape = text[at + 1];
    at += 2;
    if (escape != 'u') {
      int index = "\"'\\nrt".indexOf(escape);
      require(index >= 0);
      return "\"'\\\n\r\t".charAt(index);
    }
    int code = 0;
    for (int last = at + 4; at < last; at++) {
      require(HexFormat.isHexDigit(text[at]));
      code = code << 4 | HexFormat.fromHexDigit(text[at]);
    }
    require(code < Character.MIN_SURROGATE);
    return (char) code;
  }

  private void skipSome(Ascii characters) {
    require(characters.has(text[at]));
    at = characters.skip(text, at);
  }

  private String cut(int from, int to) {
    return content.substring(offset + from, offset + to);
  }

  private static Token token(TokenType type) {
    return new Token(0, 0).setType(type);
  }
}
