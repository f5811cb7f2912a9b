package ere.adapter.file;

import ere.adapter.file.columns.HeaderFinder;
import ere.adapter.file.columns.SheetFit;
import ere.app.table.Table;
import ere.domain.InvalidInputException;
import java.util.List;

/** Opens a spreadsheet or separated text whose headers are known in advance. */
final class LaidOutTable {
  private LaidOutTable() {}

  public static Table open(Source source, List<String> headers) {
    HeaderFinder finder = HeaderFinder.expecting(headers);
    return switch (source.format()) {
      case CSV, TSV -> SeparatedText.open(source, finder);
      case XLSX -> Sheets.open(source, null, finder, sheet -> SheetFit.HAS_NAMES);
      case JSONL, PARQUET ->
          throw new InvalidInputException(source.name() + " is not a workbook, CSV or TSV.");
    };
  }
}
