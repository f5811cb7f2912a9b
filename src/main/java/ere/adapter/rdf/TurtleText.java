package ere.adapter.rdf;

import org.apache.jena.atlas.io.CharStream;
import org.apache.jena.atlas.io.IO;

/** Feeds the tokenizer, and stops it in an overlong token, of which it would make many copies. */
final class TurtleText implements CharStream {
  private final String content;
  private int position;
  private int tokenStart;
  private int stop;

  TurtleText(String content, int start) {
    this.position = start;
    this.content = content;
    startToken();
  }

  void startToken() {
    tokenStart = position;
    stop = Math.min(content.length(), position + Limit.TERM_LENGTH.max() + 1);
  }

  @Override
  public int advance() {
    if (position < stop) {
      return content.charAt(position++);
    }
    Limit.TERM_LENGTH.check(position - tokenStart);
    return IO.EOF;
  }

  @Override
  public void closeStream() {}
}
