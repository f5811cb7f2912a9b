package ere.app.table;

import java.math.BigDecimal;
import java.time.LocalDateTime;
import java.time.LocalTime;
import org.jspecify.annotations.Nullable;

/** One value of a table. The text of a missing value is empty. */
public record Cell(String text, Kind kind) {
  public static final Cell NULL = new Cell("", Kind.NULL);
  public static final Cell ABSENT = new Cell("", Kind.ABSENT);

  private static final Cell EMPTY = new Cell("", Kind.TEXT);

  /** What formats with types need to write a value back as it was. */
  public enum Kind {
    TEXT,
    NUMBER,
    /** A date, with or without a time, as ISO 8601 text. */
    DATE,
    /** What a spreadsheet shows for a formula that failed, such as {@code #REF!}: no value. */
    ERROR,
    /** A boolean, an array or an object, as JSON text. */
    JSON,
    NULL,
    /** The row does not have this column at all. */
    ABSENT
  }

  public static Cell of(@Nullable String text) {
    return text == null ? NULL : text.isEmpty() ? EMPTY : new Cell(text, Kind.TEXT);
  }

  public static Cell of(long number) {
    return new Cell(Long.toString(number), Kind.NUMBER);
  }

  public static Cell of(BigDecimal number) {
    return new Cell(number.toPlainString(), Kind.NUMBER);
  }

  public static Cell of(LocalDateTime time) {
    boolean day = time.toLocalTime().equals(LocalTime.MIDNIGHT);
    return new Cell(day ? time.toLocalDate().toString() : time.toString(), Kind.DATE);
  }

  public boolean isMissing() {
    return kind == Kind.NULL || kind == Kind.ABSENT;
  }

  public boolean isBlank() {
    return text.isBlank();
  }
}
