package ere.adapter.file;

import ere.app.operation.ListDoubts.Doubt;
import ere.app.operation.MentionDetails;
import ere.app.review.Review;
import ere.app.table.Cell;
import ere.app.table.Column;
import ere.app.table.TableWriter;
import ere.domain.InvalidInputException;
import ere.domain.match.EntityType;
import java.io.IOException;
import java.io.OutputStream;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.dhatim.fastexcel.Worksheet;

/** Collects cases, and writes them one to a row, with each value beside its counterpart. */
public final class CaseSheet {
  private static final String TO_FILL = "FFF2CC";
  private static final String DIFFERS = "FCE4D6";
  private static final String QUIET = "808080";
  private static final String SAME_OR_DIFFERENT = "\"same,different\"";

  private static final List<String> AFTER_VALUES =
      List.of(
          "now",
          "rows_a",
          "rows_b",
          "reason",
          "evidence",
          "score",
          "id_a",
          "id_b",
          Layout.TYPE,
          Layout.KEY);

  private static final List<String> HELP =
      List.of(
          "Each row asks whether a and b are one entity. The most telling come first.",
          "Choose same or different under decision. Leave it empty if you cannot tell.",
          "Shaded cells are those that differ.",
          "rows_a and rows_b say how many rows go with each side.",
          "You may sort, filter, delete rows and add columns. Keep the column key.",
          "For a store: ere decide cases.xlsx",
          "For a file: ere resolve FILE --decisions cases.xlsx");

  private record Line(Map<String, String> a, Map<String, String> b, List<Cell> rest) {}

  private final List<EntityType> types;
  private final List<Line> lines = new ArrayList<>();
  private final Set<String> filled = new LinkedHashSet<>();
  private final Set<String> typesSeen = new HashSet<>();

  public CaseSheet(List<EntityType> types) {
    this.types = types;
  }

  public static Format format(Path file, String option) {
    Format format = Format.of(file, option);
    if (format == Format.JSONL || format == Format.PARQUET) {
      throw new InvalidInputException(
          "%s %s: a review sheet is xlsx, csv or tsv.".formatted(option, file));
    }
    return format;
  }

  /** Why a person is asked. */
  public static String reason(Doubt doubt) {
    return switch (Review.Kind.valueOf(doubt.kind().toUpperCase(Locale.ROOT))) {
      case BRIDGE -> "a matches both clusters";
      case WEAK_JOIN -> "joined on weak evidence";
      case NEAR_MISS -> "nearly matched";
      case SHARED_NUMBER -> "one number in several clusters";
      case TWO_NUMBERS -> "one name with two numbers";
    };
  }

  public void add(Doubt doubt) {
    typesSeen.add(doubt.mention().entityType());
    lines.add(
        new Line(
            shown(doubt.mention()),
            shown(doubt.matched()),
            List.of(
                Cell.of(doubt.otherCluster() == null ? "together" : "apart"),
                Cell.of(doubt.rows()),
                Cell.of(doubt.matchedRows()),
                Cell.of(reason(doubt)),
                Cell.of(doubt.evidence()),
                Cell.of(BigDecimal.valueOf(doubt.pairScore()).setScale(3, RoundingMode.DOWN)),
                Cell.of(Layout.shown(List.of(doubt.mention().reference()))),
                Cell.of(Layout.shown(List.of(doubt.matched().reference()))),
                Cell.of(doubt.mention().entityType()),
                Cell.of(doubt.key()))));
  }

  private Map<String, String> shown(MentionDetails mention) {
    Map<String, String> texts = new HashMap<>();
    mention.fields().forEach((field, values) -> texts.put(field, Layout.shown(values)));
    filled.addAll(mention.fields().keySet());
    return texts;
  }

  public int size() {
    return lines.size();
  }

  public void write(OutputStream out, Format format) throws IOException {
    List<String> fields = fields();
    List<Column> columns =
        Stream.of(
                Stream.of(Layout.DECISION),
                fields.stream().flatMap(field -> Stream.of(field + Layout.A, field + Layout.B)),
                AFTER_VALUES.stream())
            .flatMap(names -> names)
            .map(Column::text)
            .toList();
    if (format == Format.XLSX) {
      writeWorkbook(out, columns, fields);
      return;
    }
    TableWriter writer = format.writer(columns, out);
    for (Line line : lines) {
      writer.write(cells(line, fields));
    }
    writer.finish();
  }

  /** Names first, and then the others that some case has. */
  private List<String> fields() {
    List<EntityType> shown =
        lines.isEmpty()
            ? types.subList(0, 1)
            : types.stream().filter(type -> typesSeen.contains(type.name())).toList();
    return Stream.concat(
            shown.stream().flatMap(type -> type.nameFields().stream()),
            shown.stream().flatMap(type -> type.fields().stream()).filter(filled::contains))
        .distinct()
        .toList();
  }

  private static List<Cell> cells(Line line, List<String> fields) {
    List<Cell> cells = new ArrayList<>(List.of(Cell.NULL));
    for (String field : fields) {
      cells.add(Cell.of(line.a().get(field)));
      cells.add(Cell.of(line.b().get(field)));
    }
    cells.addAll(line.rest());
    return cells;
  }

  private void writeWorkbook(OutputStream out, List<Column> columns, List<String> fields)
      throws IOException {
    SheetWriter writer = new SheetWriter(out, "Cases", columns);
    Worksheet sheet = writer.sheet();
    int last = columns.size() - 1;
    sheet.freezePane(1, 1);
    sheet.setAutoFilter(0, 0, lines.size(), last);
    sheet
        .range(1, 0, Math.max(1, lines.size()), 0)
        .validateWithListByFormula(SAME_OR_DIFFERENT)
        .allowBlank(true);
    int row = 0;
    for (Line line : lines) {
      row++;
      sheet = writer.sheet();
      sheet.style(row, 0).fillColor(TO_FILL).borderStyle("thin").borderColor(QUIET).set();
      sheet.style(row, last).fontColor(QUIET).set();
      for (int i = 0; i < fields.size(); i++) {
        String a = line.a().get(fields.get(i));
        String b = line.b().get(fields.get(i));
        if (a != null && b != null && !a.equalsIgnoreCase(b)) {
          sheet.style(row, 2 * i + 1).fillColor(DIFFERS).set();
          sheet.style(row, 2 * i + 2).fillColor(DIFFERS).set();
        }
      }
      writer.write(cells(line, fields));
    }
    writer.nextSheet("Help", List.of(Column.text("How to fill this in")));
    for (String sentence : HELP) {
      writer.write(List.of(Cell.of(sentence)));
    }
    writer.finish();
  }
}
