package ere.adapter.rdf;

import ere.domain.InvalidInputException;

/**
 * Reports a syntax error by its position alone, because parsers' messages quote the content.
 *
 * @param skippedLines those before the line at which the parser started
 */
record SyntaxErrors(String syntax, int skippedLines) {
  SyntaxErrors(String syntax) {
    this(syntax, 0);
  }

  /** A line below 1 is unknown. */
  InvalidInputException at(long line, long column) {
    String position =
        line < 1 ? "" : " (line " + (skippedLines + line) + ", column " + column + ")";
    return new InvalidInputException("The content is not valid " + syntax + position + ".");
  }
}
