package ere.app.table;

import static java.nio.charset.StandardCharsets.UTF_8;

import ere.domain.text.ByteReader;
import ere.domain.text.ByteWriter;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A row, with a cell for each column.
 *
 * @param line where it starts in its file, counted from 1
 * @param problem why it cannot be used, without its content
 * @param doubt what is odd about a row that can be used
 */
public record Row(long line, List<Cell> cells, @Nullable String problem, @Nullable String doubt) {
  /** The most characters in a row. */
  public static final int MAX_LENGTH = 4_000_000;

  private static final int CELL_OVERHEAD = 48;
  private static final Cell.Kind[] KINDS = Cell.Kind.values();

  public Row(long line, List<Cell> cells) {
    this(line, cells, null, null);
  }

  /** Reads what {@link #writeTo} wrote. */
  public static Row readFrom(ByteReader in) {
    long line = (long) in.count() << 30 | in.count();
    int count = in.count();
    // The same kind of list as the readers make, or Java would compile their users again.
    List<Cell> cells = new ArrayList<>(count);
    for (int i = 0; i < count; i++) {
      Cell.Kind kind = KINDS[in.count()];
      cells.add(kind == Cell.Kind.TEXT ? Cell.of(in.text()) : new Cell(in.text(), kind));
    }
    return new Row(line, cells);
  }

  /** Writes its line and its cells, for a {@link RecordFile}. */
  @SuppressWarnings("EnumOrdinal") // read again by the same process
  public ByteWriter writeTo(ByteWriter out) {
    out.count((int) (line >>> 30)).count((int) (line & (1 << 30) - 1)).count(cells.size());
    for (Cell cell : cells) {
      out.count(cell.kind().ordinal()).text(cell.text());
    }
    return out;
  }

  /** Its size as uncompressed text: the cells in UTF-8, and a separator after each. */
  public long bytes() {
    long bytes = cells.size();
    for (Cell cell : cells) {
      bytes += cell.text().getBytes(UTF_8).length;
    }
    return bytes;
  }

  /** About how much heap it takes. */
  public long weight() {
    return weight(cells);
  }

  static long weight(List<Cell> cells) {
    long weight = 0;
    for (Cell cell : cells) {
      weight += CELL_OVERHEAD + cell.text().length();
    }
    return weight;
  }

  public boolean isBlank() {
    for (Cell cell : cells) {
      if (!cell.isBlank()) {
        return false;
      }
    }
    return problem == null;
  }
}
