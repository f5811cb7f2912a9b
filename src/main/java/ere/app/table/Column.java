package ere.app.table;

/**
 * A column of a table.
 *
 * @param type its SQL type, for formats that have types
 */
public record Column(String name, String type) {
  public static Column text(String name) {
    return new Column(name, "VARCHAR");
  }
}
