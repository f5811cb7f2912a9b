package ere.adapter.file;

import ere.adapter.file.columns.Fields;
import ere.domain.match.EntityType;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Reads what a user gives to a register, as it would be read from a file. */
public final class RegisterInput {
  private RegisterInput() {}

  /** Whether the register is a database, and no file of rows. */
  public static boolean isStore(Path register) {
    return DatabaseFiles.isDuckDb(register);
  }

  /** The fields of a whole name, in a map that may be added to. A person's has two. */
  public static Map<String, List<String>> named(String name, EntityType type) {
    List<String> fields = type.nameFields();
    Map<String, List<String>> values = new HashMap<>();
    for (String field : name.isBlank() ? List.<String>of() : fields) {
      String part = fields.contains(Fields.SURNAME) ? PersonName.of(name).part(field) : name;
      if (part != null) {
        values.put(field, List.of(part));
      }
    }
    return values;
  }

  /** Adds values to a question's field, which may be named as a column would be, as "Town". */
  public static void add(
      Map<String, List<String>> question, String field, List<String> values, EntityType type) {
    question.merge(
        Fields.meantBy(field, type.fields()).orElse(field),
        values,
        (some, more) -> Stream.concat(some.stream(), more.stream()).toList());
  }
}
