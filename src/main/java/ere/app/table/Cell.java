package ere.app.table;

import org.jspecify.annotations.Nullable;

/** One value of a table. The text of a missing value is empty. */
public record Cell(String text, Kind kind) {
  public static final Cell NULL = new Cell("", Kind.NULL);
  public static final Cell ABSENT = new Cell("", Kind.ABSENT);

  /** What formats with types need to write a value back as it was. */
  public enum Kind {
    TEXT,
    NUMBER,
    /** A boolean, an array or an object, as JSON text. */
    JSON,
    NULL,
    /** The row does not have this column at all. */
    ABSENT
  }

  public static Cell of(@Nullable String text) {
    return text == null ? NULL : new Cell(text, Kind.TEXT);
  }

  public static Cell of(long number) {
    return new Cell(Long.toString(number), Kind.NUMBER);
  }

  public boolean isMissing() {
    return kind == Kind.NULL || kind == Kind.ABSENT;
  }

  public boolean isBlank() {
    return text.isBlank();
  }
}
