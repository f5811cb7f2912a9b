package ere.adapter.file;

import ere.app.table.Cell;
import ere.app.table.Column;
import ere.app.table.TableWriter;
import java.io.IOException;
import java.io.Writer;
import java.util.List;
import java.util.regex.Pattern;

/** Writes CSV or TSV in which no text can become a formula. */
final class SeparatedWriter implements TableWriter {
  private static final Pattern NUMBER =
      Pattern.compile(" *[-+](\\d[\\d.,]*+([eE][-+]?\\d+)?%?)? *");

  /** With their full-width forms, which some spreadsheets also obey. */
  private static final String FORMULA_STARTS = "=+-@\uff1d\uff0b\uff0d\uff20";

  private final Writer out;
  private final char separator;
  private final StringBuilder line = new StringBuilder();

  SeparatedWriter(Writer out, char separator, List<Column> columns) throws IOException {
    this.out = out;
    this.separator = separator;
    write(columns.stream().map(column -> Cell.of(column.name())).toList());
  }

  @Override
  public void write(List<Cell> row) throws IOException {
    line.setLength(0);
    for (int i = 0; i < row.size(); i++) {
      String text = row.get(i).text();
      line.append(quoted(isFormula(text) ? "'" + text : text))
          .append(i < row.size() - 1 ? separator : '\n');
    }
    out.append(line);
  }

  /** By hand, because the library's printer took a twentieth of the deciding thread's time. */
  private String quoted(String text) {
    boolean plain =
        text.indexOf(separator) < 0
            && text.indexOf('"') < 0
            && text.indexOf('\n') < 0
            && text.indexOf('\r') < 0;
    return plain ? text : '"' + text.replace("\"", "\"\"") + '"';
  }

  private static boolean isFormula(String text) {
    int first = 0;
    while (first < text.length() && text.charAt(first) <= ' ') {
      first++;
    }
    return first < text.length()
        && FORMULA_STARTS.indexOf(text.charAt(first)) >= 0
        && !NUMBER.matcher(text).matches();
  }

  @Override
  public void finish() throws IOException {
    out.flush();
  }
}
