package ere.adapter.rdf;

import ere.domain.InvalidInputException;
import org.apache.jena.atlas.io.PeekReader;
import org.apache.jena.riot.tokens.Token;
import org.apache.jena.riot.tokens.TokenType;
import org.apache.jena.riot.tokens.Tokenizer;
import org.apache.jena.riot.tokens.TokenizerText;

/** The tokens of any Turtle, from Jena's tokenizer. The last is of type EOF. */
final class TurtleTokens {
  private final SyntaxErrors errors;
  private final TurtleText text;
  private final Tokenizer tokens;

  TurtleTokens(String content, int offset, SyntaxErrors errors) {
    this.errors = errors;
    this.text = new TurtleText(content, offset);
    this.tokens =
        TokenizerText.create()
            .source(PeekReader.make(text))
            .errorHandler(new TokenizerErrors(errors))
            .build();
  }

  Token next() {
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
}
