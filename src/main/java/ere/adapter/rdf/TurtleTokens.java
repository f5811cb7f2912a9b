package ere.adapter.rdf;

import ere.domain.InvalidInputException;
import java.util.HexFormat;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Walks along the tokens of Turtle 1.1. It lets spaces and the like pass in an IRI, which should
 * not cost a mention its answer.
 */
final class TurtleTokens {
  enum Kind {
    IRI,
    PREFIXED_NAME,
    BLANK_LABEL,
    STRING,
    NUMBER,
    /** Such as "a", "true" or "PREFIX". */
    WORD,
    /** A directive or a language, without its sign. */
    AT_WORD,
    DATATYPE_SIGN,
    DOT,
    SEMICOLON,
    COMMA,
    OPEN_NODE,
    CLOSE_NODE,
    OPEN_LIST,
    CLOSE_LIST,
    END
  }

  private static final int PAST_THE_END = -1;
  private static final Pattern NUMBER =
      Pattern.compile("[+-]?(?:(?:\\d++\\.\\d*+|\\.?\\d++)[eE][+-]?\\d++|\\d*+\\.\\d++|\\d++)");

  private final String content;
  private final String syntax;
  private int at;

  /**
   * The next token to be read: its kind, where it starts, and its text without quotes and escapes.
   */
  Kind kind = Kind.END;

  int start;
  String text = "";

  /** Of a prefixed name, whose text is what follows the colon. */
  String prefix = "";

  /** Starts at the first token from an offset on. Errors call the syntax by the given name. */
  TurtleTokens(String content, int offset, String syntax) {
    this.content = content;
    this.syntax = syntax;
    at = offset;
    advance();
  }

  void advance() {
    int first = skipSpace();
    start = at++;
    kind =
        switch (first) {
          case PAST_THE_END -> Kind.END;
          case ';' -> Kind.SEMICOLON;
          case ',' -> Kind.COMMA;
          case '[' -> Kind.OPEN_NODE;
          case ']' -> Kind.CLOSE_NODE;
          case '(' -> Kind.OPEN_LIST;
          case ')' -> Kind.CLOSE_LIST;
          case '.' -> isDigit(charAt(at)) ? number() : Kind.DOT;
          case '^' -> {
            require(charAt(at++) == '^');
            yield Kind.DATATYPE_SIGN;
          }
          case '<' -> iri();
          case '"', '\'' -> string(first);
          case '@' -> atWord();
          case '_' -> blankLabel();
          default -> isDigit(first) || first == '+' || first == '-' ? number() : nameOrWord();
        };
    Limit.TERM_LENGTH.check(at - start);
  }

  /** Also past comments. Gives the character that it stops at. */
  private int skipSpace() {
    for (boolean inComment = false; ; at++) {
      int next = charAt(at);
      inComment = next == '#' || (inComment && !endsLine(next));
      if (next == PAST_THE_END
          || !(inComment || next == ' ' || endsLine(next) || next == '\t' || next == '\f')) {
        return next;
      }
    }
  }

  private Kind iri() {
    for (int next; (next = charAt(at)) != '>'; at++) {
      require(next != PAST_THE_END && next != '<' && !endsLine(next));
    }
    text = unescaped(start + 1, at++, TurtleEscapes.IN_IRI);
    return Kind.IRI;
  }

  private Kind string(int quote) {
    int quotes = isTripled(start, quote) ? 3 : 1;
    at = start + quotes;
    for (int next; (next = charAt(at)) != quote || (quotes == 3 && !isTripled(at, quote)); ) {
      require(next != PAST_THE_END && (quotes == 3 || !endsLine(next)));
      at += next == '\\' ? 2 : 1;
    }
    text = unescaped(start + quotes, at, TurtleEscapes.IN_STRING);
    at += quotes;
    return Kind.STRING;
  }

  private boolean isTripled(int from, int quote) {
    return charAt(from + 1) == quote && charAt(from + 2) == quote;
  }

  private Kind atWord() {
    require(isLetter(charAt(at)));
    while (isLetter(charAt(at))) {
      at++;
    }
    // Two dashes come before a direction of writing, which is the last part.
    for (boolean last = false; !last && charAt(at) == '-'; ) {
      last = charAt(at + 1) == '-';
      at += last ? 2 : 1;
      require(isLetter(charAt(at)) || isDigit(charAt(at)));
      while (isLetter(charAt(at)) || isDigit(charAt(at))) {
        at++;
      }
    }
    text = content.substring(start + 1, at);
    return Kind.AT_WORD;
  }

  private Kind blankLabel() {
    require(charAt(at++) == ':');
    text = name(false);
    require(!text.isEmpty());
    return Kind.BLANK_LABEL;
  }

  private Kind number() {
    Matcher number = NUMBER.matcher(content).region(start, content.length());
    require(number.lookingAt());
    at = number.end();
    text = number.group();
    return Kind.NUMBER;
  }

  private Kind nameOrWord() {
    at = start;
    text = name(false);
    if (charAt(at) != ':') {
      require(!text.isEmpty());
      return Kind.WORD;
    }
    at++;
    prefix = text;
    text = name(true);
    return Kind.PREFIXED_NAME;
  }

  /**
   * Perhaps empty. A dot at its end is left to close the statement.
   *
   * @param local whether it follows a prefix, where it may also hold colons and escapes
   */
  private String name(boolean local) {
    int from = at;
    boolean escaped = false;
    for (int seen = at; seen < content.length(); ) {
      int next = content.codePointAt(seen);
      if (local && next == '%') {
        require(HexFormat.isHexDigit(charAt(seen + 1)) && HexFormat.isHexDigit(charAt(seen + 2)));
      } else if (local && next == '\\') {
        escaped = true;
        require(++seen < content.length());
      } else if (!(mayStartName(next)
          || (local && next == ':')
          || (seen > from && mayFollowInName(next)))) {
        break;
      }
      seen += Character.charCount(next);
      at = next == '.' ? at : seen;
    }
    return escaped ? unescaped(from, at, TurtleEscapes.IN_NAME) : content.substring(from, at);
  }

  private String unescaped(int from, int to, TurtleEscapes escapes) {
    Limit.TERM_LENGTH.check(to - from);
    return escapes.undo(content.substring(from, to), offset -> errorAt(from + offset));
  }

  /** The grammar's PN_CHARS_U, and the digits. */
  private static boolean mayStartName(int point) {
    if (point < 0xc0) {
      return isLetter(point) || isDigit(point) || point == '_';
    }
    return (point < 0x300 && point != 0xd7 && point != 0xf7)
        || (point >= 0x370 && point < 0x2000 && point != 0x37e)
        || point == 0x200c
        || point == 0x200d
        || (point >= 0x2070 && point < 0x2190)
        || (point >= 0x2c00 && point < 0x2ff0)
        || (point > 0x3000 && point < 0xd800)
        || (point >= 0xf900 && point < 0xfdd0)
        || (point >= 0xfdf0 && point < 0xfffe)
        || (point >= 0x10000 && point < 0xf0000);
  }

  private static boolean mayFollowInName(int point) {
    return point == '-'
        || point == '.'
        || point == 0xb7
        || (point >= 0x300 && point < 0x370)
        || point == 0x203f
        || point == 0x2040;
  }

  private static boolean isLetter(int point) {
    return (point | 0x20) >= 'a' && (point | 0x20) <= 'z';
  }

  private static boolean isDigit(int point) {
    return point >= '0' && point <= '9';
  }

  private static boolean endsLine(int point) {
    return point == '\n' || point == '\r';
  }

  private int charAt(int index) {
    return index < content.length() ? content.charAt(index) : PAST_THE_END;
  }

  private void require(boolean sound) {
    if (!sound) {
      throw errorAt(start);
    }
  }

  InvalidInputException errorAt(int offset) {
    String before = content.substring(0, Math.min(offset, content.length()));
    return new SyntaxErrors(syntax)
        .at(
            1 + before.chars().filter(next -> next == '\n').count(),
            before.length() - before.lastIndexOf('\n'));
  }
}
