package ere.adapter.rdf;

import ere.domain.InvalidInputException;

/** Reports a syntax error by its position alone, because parsers' messages quote the content. */
record SyntaxErrors(String syntax) {
  /** A line below 1 is unknown. */
  InvalidInputException at(long line, long column) {
    String position = line < 1 ? "" : " (line " + line + ", column " + column + ")";
    return new InvalidInputException("The content is not valid " + syntax + position + ".");
  }
}
