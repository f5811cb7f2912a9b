package ere.adapter.file;

import ere.app.review.Doubt;
import ere.app.table.Cell;
import ere.app.table.Column;
import ere.app.table.Sum;
import ere.app.table.TableWriter;
import ere.app.table.Totals;
import ere.domain.InvalidInputException;
import ere.domain.match.EntityType;
import ere.domain.match.Reason;
import ere.domain.text.OneLine;
import java.io.IOException;
import java.io.OutputStream;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.dhatim.fastexcel.Worksheet;

/** Writes cases one to a row, with each value beside its counterpart. */
public final class CaseSheet {
  private static final String TO_FILL = "FFF2CC";
  private static final String DIFFERS = "FCE4D6";
  private static final String QUIET = "808080";
  private static final String SAME_OR_DIFFERENT = "\"same,different\"";

  private static final List<String> BEFORE_AMOUNTS = List.of("now", "rows_a", "rows_b");
  private static final List<String> AFTER_AMOUNTS =
      List.of("reason", "evidence", "score", "id_a", "id_b", Layout.TYPE, Layout.KEY);

  private static final List<String> HELP =
      List.of(
          "Each row asks whether a and b are one entity. The most telling come first.",
          "Choose same or different under decision. Leave it empty if you cannot tell.",
          "Shaded cells are those that differ.",
          "rows_a and rows_b say how many rows go with each side.",
          "You may sort, filter, delete rows and add columns. Keep the column key.",
          "For a store: ere decide cases.xlsx",
          "For a file: ere resolve FILE --decisions cases.xlsx");

  private final List<EntityType> types;
  private final List<Doubt> doubts;
  private final List<Sum> sums;

  /**
   * @param sums those of the doubts' totals
   */
  public CaseSheet(List<EntityType> types, List<Doubt> doubts, List<Sum> sums) {
    this.types = types;
    this.doubts = doubts;
    this.sums = sums;
  }

  public static Format format(Path file, String option) {
    Format format = Format.of(file, option);
    if (format == Format.JSONL || format == Format.PARQUET) {
      throw new InvalidInputException(
          "%s %s: a review sheet is xlsx, csv or tsv.".formatted(option, file));
    }
    return format;
  }

  public void write(OutputStream out, Format format) throws IOException {
    List<String> fields = fields();
    List<Column> columns =
        Stream.of(
                Stream.of(Layout.DECISION),
                fields.stream().flatMap(field -> Stream.of(field + Layout.A, field + Layout.B)),
                BEFORE_AMOUNTS.stream(),
                sums.stream().limit(1).map(first -> "at_stake"),
                sums.stream()
                    .map(sum -> "total " + sum.header())
                    .flatMap(total -> Stream.of(total + Layout.A, total + Layout.B)),
                AFTER_AMOUNTS.stream())
            .flatMap(names -> names)
            .map(Column::text)
            .toList();
    if (format == Format.XLSX) {
      writeWorkbook(out, columns, fields);
      return;
    }
    TableWriter writer = format.writer(columns, out);
    for (Doubt doubt : doubts) {
      writer.write(cells(doubt, fields));
    }
    writer.finish();
  }

  /** Names first, and then the others that some case has. */
  private List<String> fields() {
    Set<String> typesSeen = doubts.stream().map(Doubt::type).collect(Collectors.toSet());
    Set<String> filled =
        doubts.stream()
            .flatMap(doubt -> Stream.of(doubt.side(), doubt.counterpart().side()))
            .flatMap(side -> side.fields().keySet().stream())
            .collect(Collectors.toSet());
    List<EntityType> shown =
        doubts.isEmpty()
            ? types.subList(0, 1)
            : types.stream().filter(type -> typesSeen.contains(type.name())).toList();
    return Stream.concat(
            shown.stream().flatMap(type -> type.nameFields().stream()),
            shown.stream().flatMap(type -> type.fields().stream()).filter(filled::contains))
        .distinct()
        .toList();
  }

  private List<Cell> cells(Doubt doubt, List<String> fields) {
    Doubt.Counterpart other = doubt.counterpart();
    List<Doubt.Side> sides = List.of(doubt.side(), other.side());
    List<Cell> cells = new ArrayList<>(List.of(Cell.NULL));
    fields.forEach(field -> sides.forEach(side -> cells.add(Cell.of(side.fields().get(field)))));
    cells.add(Cell.of(doubt.kind().isJoin() ? "together" : "apart"));
    sides.forEach(side -> cells.add(Cell.of(side.rows())));
    if (!sums.isEmpty()) {
      cells.add(Cell.of(doubt.atStake()));
    }
    IntStream.range(0, sums.size())
        .forEach(sum -> sides.forEach(side -> cells.add(total(side.totals(), sum))));
    cells.add(Cell.of(doubt.kind().reason()));
    cells.add(Cell.of(Reason.text(other.reasons())));
    cells.add(Cell.of(BigDecimal.valueOf(other.score()).setScale(3, RoundingMode.DOWN)));
    sides.forEach(side -> cells.add(Cell.of(OneLine.of(side.reference()))));
    cells.add(Cell.of(doubt.type()));
    cells.add(Cell.of(doubt.key()));
    return cells;
  }

  /** Empty for a side that has no row in the file, or none whose amount can be read. */
  private static Cell total(Totals totals, int sum) {
    return totals.sums().isEmpty() || totals.sums().get(sum).unread() == totals.rows()
        ? Cell.NULL
        : Cell.of(totals.sums().get(sum).amount());
  }

  private void writeWorkbook(OutputStream out, List<Column> columns, List<String> fields)
      throws IOException {
    SheetWriter writer = new SheetWriter(out, "Cases", columns);
    Worksheet sheet = writer.sheet();
    int last = columns.size() - 1;
    sheet.freezePane(1, 1);
    sheet.setAutoFilter(0, 0, doubts.size(), last);
    sheet
        .range(1, 0, Math.max(1, doubts.size()), 0)
        .validateWithListByFormula(SAME_OR_DIFFERENT)
        .allowBlank(true);
    int row = 0;
    for (Doubt doubt : doubts) {
      row++;
      sheet = writer.sheet();
      sheet.style(row, 0).fillColor(TO_FILL).borderStyle("thin").borderColor(QUIET).set();
      sheet.style(row, last).fontColor(QUIET).set();
      for (int i = 0; i < fields.size(); i++) {
        String a = doubt.side().fields().get(fields.get(i));
        String b = doubt.counterpart().side().fields().get(fields.get(i));
        if (a != null && b != null && !a.equalsIgnoreCase(b)) {
          sheet.style(row, 2 * i + 1).fillColor(DIFFERS).set();
          sheet.style(row, 2 * i + 2).fillColor(DIFFERS).set();
        }
      }
      writer.write(cells(doubt, fields));
    }
    writer.nextSheet("Help", List.of(Column.text("How to fill this in")));
    for (String sentence : HELP) {
      writer.write(List.of(Cell.of(sentence)));
    }
    writer.finish();
  }
}
