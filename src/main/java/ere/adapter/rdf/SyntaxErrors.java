package ere.adapter.rdf;

import ere.domain.InvalidInputException;
import org.apache.jena.riot.system.ErrorHandler;

/** Reports a syntax error by its position alone, because parsers' messages quote the content. */
record SyntaxErrors(String syntax) implements ErrorHandler {
  /** A line below 1 is unknown. */
  InvalidInputException at(long line, long column) {
    String position = line < 1 ? "" : " (line " + line + ", column " + column + ")";
    return new InvalidInputException("The content is not valid " + syntax + position + ".");
  }

  @Override
  public void warning(String message, long line, long column) {}

  @Override
  public void error(String message, long line, long column) {
    throw at(line, column);
  }

  @Override
  public void fatal(String message, long line, long column) {
    throw at(line, column);
  }
}
