package ere.adapter.file;

import ere.app.table.Cursor;
import ere.app.table.Row;
import ere.domain.InvalidInputException;
import java.io.IOException;
import java.io.Reader;
import org.jspecify.annotations.Nullable;

/** The lines of a text, each with its line end, and of bounded length. */
final class Lines implements Cursor<String> {

  private static final char BYTE_ORDER_MARK = '\ufeff';

  private final Reader text;
  private final Source source;
  private final char[] buffer = new char[8192];
  private int position;
  private int end;
  private long count;

  Lines(Reader text, Source source) {
    this.text = text;
    this.source = source;
  }

  @Override
  public @Nullable String next() {
    // Most lines end within the buffer, and need no piecing together.
    for (int at = position; at < end - 1 && buffer[position] != BYTE_ORDER_MARK; at++) {
      if (buffer[at] == '\n' || buffer[at] == '\r') {
        int start = position;
        position = at + (buffer[at] == '\r' && buffer[at + 1] == '\n' ? 2 : 1);
        count++;
        return new String(buffer, start, position - start);
      }
    }
    return pieced();
  }

  private @Nullable String pieced() {
    StringBuilder line = new StringBuilder(128);
    char last = 0;
    while (last != '\n' && last != '\r' && hasMore()) {
      int start = position;
      do {
        last = buffer[position++];
      } while (position < end && last != '\n' && last != '\r');
      if (line.append(buffer, start, position - start).length() > Row.MAX_LENGTH) {
        throw new InvalidInputException(
            "%s, line %d: the line is longer than %d characters."
                .formatted(source.name(), count + 1, Row.MAX_LENGTH));
      }
    }
    if (last == '\r' && hasMore() && buffer[position] == '\n') {
      line.append(buffer[position++]);
    }
    if (line.isEmpty()) {
      return null;
    }
    count++;
    // Files that were joined have a mark on later lines too. Taken from before a bare line feed,
    // it would let that join the carriage return above, and the parser would count a line less.
    boolean marked = line.charAt(0) == BYTE_ORDER_MARK && (count == 1 || line.indexOf("\n") != 1);
    return line.substring(marked ? 1 : 0);
  }

  /** The number of the line last read. */
  long number() {
    return count;
  }

  private boolean hasMore() {
    try {
      if (position == end) {
        position = 0;
        end = Math.max(0, text.read(buffer));
      }
      return position < end;
    } catch (IOException e) {
      throw source.unreadable(e);
    }
  }

  @Override
  public void close() {
    try {
      text.close();
    } catch (IOException e) {
      throw FileFaults.reading(source.name(), e);
    }
  }
}
