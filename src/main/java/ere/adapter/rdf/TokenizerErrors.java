package ere.adapter.rdf;

import org.apache.jena.riot.system.ErrorHandler;

/**
 * Lets one document's tokenizer go on where it can: past a space or another illegal character in an
 * IRI, which should not cost a mention its answer.
 */
final class TokenizerErrors implements ErrorHandler {
  /** In characters. A message of ordinary length is free, since valid text may cause any number. */
  private static final int MAX_COMPLAINTS = 4_000_000;

  private static final int ORDINARY_LENGTH = 200;

  private final SyntaxErrors errors;
  private long complaints;

  TokenizerErrors(SyntaxErrors errors) {
    this.errors = errors;
  }

  @Override
  public void warning(String message, long line, long column) {
    // Each message quotes the IRI so far, so that a long run of them takes quadratic time.
    complaints += Math.max(0, message.length() - ORDINARY_LENGTH);
    if (complaints > MAX_COMPLAINTS) {
      throw errors.at(line, column);
    }
  }

  @Override
  public void error(String message, long line, long column) {
    warning(message, line, column);
  }

  @Override
  public void fatal(String message, long line, long column) {
    throw errors.at(line, column);
  }
}
