package ere.domain.mention;

import ere.domain.text.WordFiles;
import java.util.ArrayList;
import java.util.List;

/** Reads a list of the resources whose lines are {@code [section]} or {@code label: one, two}. */
public final class ValueList {
  /** One item, with the label of its line and the section that holds it. */
  public record Entry(String section, String label, String text) {}

  private ValueList() {}

  public static List<Entry> read(String file) {
    List<Entry> entries = new ArrayList<>();
    String section = "";
    for (String line : WordFiles.text(file).split("\n", -1)) {
      if (line.startsWith("[")) {
        section = line.substring(1, line.indexOf(']'));
      } else if (!line.isBlank() && !line.startsWith("#")) {
        int colon = line.indexOf(':');
        String label = line.substring(0, colon);
        for (String item : line.substring(colon + 1).split(",", -1)) {
          entries.add(new Entry(section, label, item.strip()));
        }
      }
    }
    return entries;
  }
}
