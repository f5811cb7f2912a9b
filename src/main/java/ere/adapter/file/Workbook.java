package ere.adapter.file;

import ere.app.table.Cursor;
import ere.app.table.Row;
import java.nio.file.Path;
import java.util.List;
import org.apache.poi.poifs.filesystem.FileMagic;

/** An open workbook. Rows are streamed, and the texts that they share are held in memory. */
public interface Workbook extends AutoCloseable {
  record Sheet(String name, boolean visible) {}

  /**
   * @param name what messages call the file
   */
  static Workbook open(Path file, String name) {
    Refusals refusals = new Refusals(name);
    return refusals.guard(
        () ->
            FileMagic.valueOf(file.toFile()) == FileMagic.OLE2
                ? new XlsWorkbook(file, refusals)
                : new XlsxWorkbook(file, refusals));
  }

  List<Sheet> sheets();

  /** The rows that hold something, each up to its last filled cell. */
  Cursor<Row> rows(String sheet);

  @Override
  void close();
}
