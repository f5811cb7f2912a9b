package ere.adapter.rdf;

import org.apache.jena.atlas.io.CharStream;
import org.apache.jena.atlas.io.IO;

/** Feeds the tokenizer, and stops it in an overlong token, of which it would make many copies. */
final class TurtleText implements CharStream {
  private final String content;
  private int position;
  private int tokenStart;

  TurtleText(String content, int start) {
    this.position = start;
    this.tokenStart = start;
    this.content = content;
  }

  void startToken() {
    tokenStart = position;
  }

  @Override
  public int advance() {
    if (position == content.length()) {
      return IO.EOF;
    }
    Limit.TERM_LENGTH.check(position - tokenStart);
    return content.charAt(position++);
  }

  @Override
  public void closeStream() {}
}
