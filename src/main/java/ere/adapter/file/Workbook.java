package ere.adapter.file;

import ere.app.table.Cursor;
import ere.app.table.Row;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import javax.xml.stream.XMLStreamException;
import org.apache.poi.poifs.filesystem.FileMagic;
import org.apache.poi.ss.util.CellRangeAddress;

/** An open workbook. Rows are streamed, and the texts that they share are held in memory. */
interface Workbook extends AutoCloseable {
  record Sheet(String name, boolean visible) {}

  /** A cell that spans several rows. Lines are counted from 1, and columns from 0. */
  record Merge(int column, int firstLine, int lastLine) {
    static Merge of(CellRangeAddress range) {
      return new Merge(range.getFirstColumn(), range.getFirstRow() + 1, range.getLastRow() + 1);
    }
  }

  /**
   * @param name what messages call the file
   */
  static Workbook open(Path file, String name) {
    Refusals refusals = new Refusals(name);
    return refusals.guard(
        () ->
            FileMagic.valueOf(file.toFile()) == FileMagic.OLE2
                ? new XlsWorkbook(file, refusals)
                : inArchive(new WorkbookArchive(file, refusals), refusals));
  }

  private static Workbook inArchive(WorkbookArchive archive, Refusals refusals)
      throws IOException, XMLStreamException {
    try {
      return archive.isOpenDocument()
          ? new OdsWorkbook(archive, refusals)
          : new XlsxWorkbook(archive, refusals);
    } catch (IOException | XMLStreamException | RuntimeException e) {
      archive.close();
      throw e;
    }
  }

  List<Sheet> sheets();

  /**
   * The rows that hold something, each up to its last filled cell.
   *
   * @param merges has heard of all by the time the rows end
   */
  Cursor<Row> rows(String sheet, Consumer<Merge> merges);

  @Override
  void close();
}
