package ere.adapter.file;

import com.fasterxml.jackson.dataformat.csv.CsvFactory;
import com.fasterxml.jackson.dataformat.csv.CsvGenerator;
import com.fasterxml.jackson.dataformat.csv.CsvSchema;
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

  /** Only a cell that needs quotes gets them. */
  private static final CsvFactory CSV =
      CsvFactory.builder().enable(CsvGenerator.Feature.STRICT_CHECK_FOR_QUOTING).build();

  private final CsvGenerator out;

  SeparatedWriter(Writer out, char separator, List<Column> columns) throws IOException {
    this.out = CSV.createGenerator(out);
    this.out.setSchema(CsvSchema.emptySchema().withColumnSeparator(separator));
    write(columns.stream().map(column -> Cell.of(column.name())).toList());
  }

  @Override
  public void write(List<Cell> row) throws IOException {
    out.writeStartArray();
    for (Cell cell : row) {
      String text = cell.text();
      out.writeString(isFormula(text) ? "'" + text : text);
    }
    out.writeEndArray();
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
        && !NUMBER.matcher(text).matches();
  }

  @Override
  public void finish() throws IOException {
    out.flush();
  }
}
