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
  /** Numbers, amounts and dashes, which have no operator, function or reference to work out. */
  private static final Pattern NUMBER =
      Pattern.compile(" *[-+](-*+|[\\d\\p{Z}\\p{Sc}.,'’()]*+((?<=\\d)[eE][-+]?\\d++)?%?) *");

  /** In a telephone number a dash is no minus, since two numbers side by side are no formula. */
  private static final Pattern PHONE = Pattern.compile("(?=.*[\\d)] [\\d(]) *\\+[\\d ()./-]++");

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

  /** Only where it must be. Commons CSV would also quote a cell for its first or last character. */
  private String quoted(String text) {
    for (int i = 0; i < text.length(); i++) {
      char next = text.charAt(i);
      if (next == separator || next == '"' || next == '\n' || next == '\r') {
        return '"' + text.replace("\"", "\"\"") + '"';
      }
    }
    return text;
  }

  private static boolean isFormula(String text) {
    int first = 0;
    while (first < text.length() && text.charAt(first) <= ' ') {
      first++;
    }
    // Most cells start with a letter or a digit, which is quicker to see.
    return first < text.length()
        && !Character.isLetterOrDigit(text.charAt(first))
        && FORMULA_STARTS.indexOf(text.charAt(first)) >= 0
        && !NUMBER.matcher(text).matches()
        && !PHONE.matcher(text).matches();
  }

  @Override
  public void finish() throws IOException {
    out.flush();
  }
}
