package ere.adapter.file;

import ere.app.table.Cell;
import ere.app.table.Cursor;
import ere.app.table.Row;
import java.io.IOException;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/**
 * The records of separated text. A stray quotation mark costs its own line only: the strict parser
 * is started again at the next line, where a lenient one would swallow rows up to the next mark.
 */
final class CsvRecords implements Cursor<Row> {
  private final Cursor<String> lines;
  private final CSVFormat format;
  private final char separator;

  /** Lines that the parser has been given and no record has used yet. */
  private final Deque<String> given = new ArrayDeque<>();

  /** Lines to be given again after a failure. */
  private final Deque<String> again = new ArrayDeque<>();

  private int givenLength;
  private long linesUsed;
  private long linesBeforeParser;
  private @Nullable CSVParser parser;

  /**
   * @param padded whether spaces around a cell are layout, as in {@code a, "b, c"}
   */
  CsvRecords(Cursor<String> lines, char separator, boolean padded) {
    this.lines = lines;
    this.separator = separator;
    this.format =
        CSVFormat.RFC4180
            .builder()
            .setDelimiter(separator)
            .setIgnoreSurroundingSpaces(padded)
            .get();
  }

  @Override
  public @Nullable Row next() {
    long line = linesUsed + 1;
    if (given.isEmpty() && again.isEmpty() && !format.getIgnoreSurroundingSpaces()) {
      String text = lines.next();
      if (text == null) {
        return null;
      }
      List<Cell> cells = split(text, true);
      if (!cells.isEmpty()) {
        linesUsed++;
        linesBeforeParser++;
        return new Row(line, cells);
      }
      again.add(text);
    }
    try {
      if (parser == null) {
        linesBeforeParser = linesUsed;
        parser = format.parse(new LineByLine());
      }
      if (!parser.iterator().hasNext()) {
        return null;
      }
      String[] cells = parser.iterator().next().values();
      while (linesUsed < linesBeforeParser + parser.getCurrentLineNumber() && !given.isEmpty()) {
        givenLength -= given.removeFirst().length();
        linesUsed++;
      }
      return new Row(line, cells(cells));
    } catch (IOException | UncheckedIOException e) {
      String faulty = given.removeFirst();
      while (!given.isEmpty()) {
        again.addFirst(given.removeLast());
      }
      givenLength = 0;
      linesUsed++;
      parser = null;
      return withoutQuoting(line, faulty);
    }
  }

  /** Many exports do not quote at all, and hold names such as {@code "Orion" AD}. */
  private Row withoutQuoting(long line, String text) {
    List<Cell> cells = split(text, false);
    boolean plain =
        cells.stream()
            .map(Cell::text)
            .map(String::strip)
            .allMatch(
                cell ->
                    StringUtils.countMatches(cell, '"') % 2 == 0
                        && !(cell.startsWith("\"") && cell.endsWith("\"")));
    return new Row(line, cells, plain ? null : "its quotation marks do not pair up", null);
  }

  /**
   * Several times as quick as the parser. It gives no cells for a line that needs the parser: one
   * with more in a quoted cell than a single pair of marks.
   */
  private List<Cell> split(String line, boolean quoting) {
    int end =
        line.length()
            - (line.endsWith("\r\n") ? 2 : line.endsWith("\n") || line.endsWith("\r") ? 1 : 0);
    List<Cell> cells = new ArrayList<>();
    for (int from = 0, to; from <= end; from = to + 1) {
      if (quoting && from < end && line.charAt(from) == '"') {
        to = line.indexOf('"', from + 1) + 1;
        if (to == 0 || (to < end && line.charAt(to) != separator)) {
          return List.of();
        }
        cells.add(Cell.of(line.substring(from + 1, to - 1)));
      } else {
        to = line.indexOf(separator, from);
        to = to < 0 ? end : to;
        cells.add(Cell.of(line.substring(from, to)));
      }
    }

    return cells;
  }

  private static List<Cell> cells(String[] texts) {
    List<Cell> cells = new ArrayList<>(texts.length);
    for (String text : texts) {
      cells.add(Cell.of(text));
    }
    return cells;
  }

  @Override
  public void close() {
    lines.close();
  }

  /** Never hands out more than a line, so that {@link #given} is what the parser has seen. */
  private final class LineByLine extends Reader {
    private String line = "";
    private int position;

    @Override
    public int read(char[] into, int offset, int length) throws IOException {
      while (position == line.length()) {
        if (givenLength > Row.MAX_LENGTH) {
          throw new IOException("a quoted cell does not end");
        }
        String next = again.isEmpty() ? lines.next() : again.removeFirst();
        if (next == null) {
          return -1;
        }
        given.addLast(next);
        givenLength += next.length();
        line = next;
        position = 0;
      }
      int count = Math.min(length, line.length() - position);
      line.getChars(position, position + count, into, offset);
      position += count;
      return count;
    }

    @Override
    public void close() {}
  }
}
