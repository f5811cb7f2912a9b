package ere.adapter.file.columns;

import static java.util.Objects.requireNonNull;

import ere.app.table.Cell;
import ere.app.table.Cursor;
import ere.app.table.Row;
import ere.app.table.Table;
import ere.domain.mention.Placeholders;
import ere.domain.text.Hashes;
import ere.domain.text.Longs;
import ere.domain.text.Tokens;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Finds the rows that are labelled as a file's own totals. Only what a row says counts: never its
 * place, and never what its amount adds up to.
 *
 * <p>"Grand total" and "Alder Ltd Total" are labels by their words. "Highways Total" and "Total
 * Quadran" could be either. They are labels if the rest is the name in another row, or if the row
 * lacks the details, such as a date, that nearly all payments have. Else they count, and the user
 * is told.
 */
public final class TotalRows {
  private static final double NEARLY_ALL = 0.95;
  private static final int SAMPLE_ROWS = 500;

  /** Outside the name, longer texts are descriptions, and not worth the time. */
  private static final int LONGEST_LABEL = 80;

  private static final int FEW_ROWS = 5;
  private static final int LINES_SHOWN = 5;

  private enum Verdict {
    COUNTS,
    DOUBTFUL,
    TOTAL
  }

  private final List<Integer> naming;
  private final Set<Integer> fields;

  /** The columns of a party's own numbers and address. */
  private final List<Integer> particulars;

  /** The columns that are read as no field, without the labelled rows. */
  private final Map<Integer, Sample> others = new HashMap<>();

  /** Those of them that nearly all rows fill, each in its own way, with text or dates. */
  private final List<Integer> details = new ArrayList<>();

  /** Those that nearly all rows fill with numbers. A total has some of these. */
  private final List<Integer> quantities = new ArrayList<>();

  private final boolean hasAmounts;
  private final BitSet totals = new BitSet();
  private final BitSet doubtful = new BitSet();

  /** The lines that are totals if some row has a name, by that name's hash. */
  private final Map<Long, Longs> waiting = new HashMap<>();

  /**
   * @param summed whether the user has named a column of amounts
   */
  public TotalRows(
      ColumnChoice columns, List<String> nameFields, List<Row> sample, boolean summed) {
    naming = nameFields.stream().flatMap(field -> columns.of(field).stream()).distinct().toList();
    fields = columns.all();
    particulars =
        Stream.of(Fields.IDENTIFIER, Fields.POST_CODE, Fields.STREET, Fields.ADDRESS)
            .flatMap(field -> columns.of(field).stream())
            .toList();
    List<Row> plain =
        sample.stream()
            .limit(SAMPLE_ROWS)
            .filter(
                row ->
                    !name(row).isEmpty()
                        && row.cells().stream()
                            .allMatch(cell -> TotalLabel.in(cell.text()) == null))
            .toList();
    boolean quantified = summed;
    for (int i = 0; !sample.isEmpty() && i < sample.get(0).cells().size(); i++) {
      if (!fields.contains(i)) {
        Sample column = new Sample(i, Header.of(""), plain);
        boolean quantity = column.share(Shapes::isQuantity) >= 0.5;
        quantified |= quantity;
        others.put(i, column);
        if (!column.isEmpty()
            && !column.isConstant(FEW_ROWS)
            && column.used() >= NEARLY_ALL * plain.size()) {
          (quantity ? quantities : details).add(i);
        }
      }
    }
    hasAmounts = quantified && !naming.isEmpty() && !sample.isEmpty();
  }

  private String name(Row row) {
    String name = "";
    for (int column : naming) {
      name = (name + " " + row.cells().get(column).text()).strip();
    }
    return name;
  }

  /** For each row of the table. A list without amounts has no totals. */
  public void observe(Row row) {
    if (hasAmounts && row.problem() == null) {
      Verdict verdict = verdict(row);
      if (verdict != Verdict.COUNTS) {
        (verdict == Verdict.TOTAL ? totals : doubtful).set(Math.toIntExact(row.line()));
      }
    }
  }

  private Verdict verdict(Row row) {
    String name = name(row);
    TotalLabel inName = TotalLabel.in(name);
    Verdict verdict = inName == null ? Verdict.COUNTS : byName(inName, row);
    for (int i = 0; i < row.cells().size() && verdict != Verdict.TOTAL; i++) {
      TotalLabel label = naming.contains(i) ? null : labelIn(row.cells().get(i));
      if (label != null
          && isNameless(name)
          && (label.isAlone() || label.surely() || !isPayment(row, i))) {
        verdict = Verdict.TOTAL;
      } else if (label != null && label.isAlone() && !fields.contains(i)) {
        verdict = besideAName(label, row, i) ? Verdict.TOTAL : Verdict.DOUBTFUL;
      }
    }
    return verdict;
  }

  private static @Nullable TotalLabel labelIn(Cell cell) {
    return cell.text().length() > LONGEST_LABEL ? null : TotalLabel.in(cell.text());
  }

  /** Empty, or a dash. */
  private static boolean isNameless(String name) {
    return Tokens.of(name).size() == 0;
  }

  private Verdict byName(TotalLabel label, Row row) {
    if (label.surely() || (label.isAlone() && !label.bare())) {
      return Verdict.TOTAL;
    }
    // There are companies called Total and Suma.
    boolean payment = isPayment(row, -1) || particulars.stream().anyMatch(i -> isFilled(row, i));
    if (label.isAlone()) {
      return payment ? Verdict.DOUBTFUL : Verdict.TOTAL;
    }
    boolean company = label.looksLikeACompany();
    if (!company && (Placeholders.is(label.rest()) || (!payment && lacksDetails(row, -1)))) {
      return Verdict.TOTAL;
    } else if (!label.leading() || !payment) {
      waiting.computeIfAbsent(Hashes.of(label.rest()), first -> new Longs(1)).add(row.line());
    }
    return company ? Verdict.COUNTS : Verdict.DOUBTFUL;
  }

  /** A pivot table repeats the name beside its subtotal. But "Total" is also a kind of payment. */
  private boolean besideAName(TotalLabel label, Row row, int column) {
    Sample values = requireNonNull(others.get(column));
    if (lacksDetails(row, column)
        || values.share(value -> Shapes.isFigure(value) || Shapes.isQuantity(value)) >= 0.8) {
      return true;
    } else if (label.surely() && label.bare()) {
      return !isPayment(row, column);
    }
    return details.stream().allMatch(i -> i == column) && !values.holdsChoices();
  }

  /** Whether it has all the details of a payment, and they are enough to tell. */
  private boolean isPayment(Row row, int labelColumn) {
    return details.stream().allMatch(i -> isFilled(row, i))
        && details.stream().filter(i -> i != labelColumn).count() >= 2;
  }

  private boolean lacksDetails(Row row, int labelColumn) {
    long given = details.stream().filter(i -> i != labelColumn && isFilled(row, i)).count();
    long lacking = details.stream().filter(i -> !isFilled(row, i)).count();
    // A transaction's number is a detail too, and only the amount is left.
    if (quantities.stream().anyMatch(i -> isFilled(row, i))) {
      lacking += quantities.stream().filter(i -> !isFilled(row, i)).count();
    }
    return lacking > 0 && lacking >= given;
  }

  private static boolean isFilled(Row row, int column) {
    return !row.cells().get(column).isBlank();
  }

  /** Once all rows were observed. Reads them again if some label may be another row's name. */
  public void settle(Table table) {
    try (Cursor<Row> rows = table.rows()) {
      String before = "";
      for (Row row; !waiting.isEmpty() && (row = rows.next()) != null; ) {
        String name = name(row);
        Longs lines =
            name.equals(before) ? null : waiting.remove(Hashes.of(TotalLabel.restFor(name)));
        for (int i = 0; lines != null && i < lines.size(); i++) {
          totals.set(Math.toIntExact(lines.get(i)));
        }
        before = name;
      }
    }
    waiting.clear();
    doubtful.andNot(totals);
  }

  public boolean has(long line) {
    return !totals.isEmpty() && totals.get(Math.toIntExact(line));
  }

  /** On the rows that count although they may be totals. */
  public Optional<String> remark() {
    int count = doubtful.cardinality();
    String lines =
        doubtful.stream()
            .limit(LINES_SHOWN)
            .mapToObj(Integer::toString)
            .collect(Collectors.joining(", "));
    return count == 0
        ? Optional.empty()
        : Optional.of(
            "Counted, since a word such as \"Total\" may be part of a name or payment: %s %s%s."
                .formatted(
                    count == 1 ? "line" : "lines",
                    lines,
                    count > LINES_SHOWN ? " and %d more".formatted(count - LINES_SHOWN) : ""));
  }
}
