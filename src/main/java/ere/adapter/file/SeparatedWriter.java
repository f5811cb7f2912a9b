package ere.adapter.file;

import static java.nio.charset.StandardCharsets.UTF_8;

import ere.app.table.Cell;
import ere.app.table.Column;
import ere.app.table.TableWriter;
import ere.domain.text.ByteWriter;
import java.io.IOException;
import java.io.OutputStream;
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

  private final OutputStream out;
  private final char separator;
  private final ByteWriter line = new ByteWriter();

  SeparatedWriter(OutputStream out, char separator, List<Column> columns) throws IOException {
    this.out = out;
    this.separator = separator;
    write(columns.stream().map(column -> Cell.of(column.name())).toList());
  }

  @Override
  public void write(List<Cell> row) throws IOException {
    for (int i = 0; i < row.size(); i++) {
      String text = row.get(i).text();
      if (!text.isEmpty()) {
        line.append(quoted(isFormula(text) ? "'" + text : text));
      }
      line.append((byte) (i < row.size() - 1 ? separator : '\n'));
    }
    line.moveTo(out);
  }

  /** Only where it must be. Commons CSV would also quote a cell for its first or last character. */
  private byte[] quoted(String text) {
    byte[] bytes = text.getBytes(UTF_8);
    for (byte next : bytes) {
      if (next == separator || next == '"' || next == '\n' || next == '\r') {
        return ('"' + text.replace("\"", "\"\"") + '"').getBytes(UTF_8);
      }
    }
    return bytes;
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
