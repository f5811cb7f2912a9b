package ere.adapter.file.columns;

import static java.util.Objects.requireNonNull;

import ere.app.table.Cell;
import ere.app.table.Cursor;
import ere.app.table.Row;
import ere.app.table.Table;
import ere.domain.mention.Placeholders;
import ere.domain.text.Tokens;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.CharUtils;
import org.jspecify.annotations.Nullable;

/**
 * Finds the rows that are labelled as a file's own totals. Only what a row says counts: never its
 * place, and never what its amount adds up to.
 *
 * <p>"Grand total" and "Alder Ltd Total" are labels by their words. "Highways Total" and "Total
 * Quadran" could be either. They are labels if the row lacks the details, such as a date, that
 * nearly all payments have. "Total Alder Ltd" must lack them, and Alder must be the name in another
 * row. What stays open counts, and the user is told.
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

  /** Those of them that nearly all rows fill. */
  private final List<Integer> usualParticulars;

  /** The columns that are read as no field, without the labelled rows. */
  private final Map<Integer, Sample> others = new HashMap<>();

  /** Those of them that nearly all rows fill, each in its own way, with text or dates. */
  private final List<Integer> details = new ArrayList<>();

  /** Those that nearly all rows fill with numbers. A total has some of these. */
  private final List<Integer> quantities = new ArrayList<>();

  private final boolean hasAmounts;
  private final BitSet totals = new BitSet();
  private final BitSet doubtful = new BitSet();

  private final AwaitedNames waiting = new AwaitedNames();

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
    usualParticulars =
        particulars.stream()
            .filter(i -> new Sample(i, Header.of(""), plain).used() >= NEARLY_ALL * plain.size())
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
    // Beside a name, the other fields tell nothing.
    Collection<Integer> unread = startsPlainly(name) ? fields : naming;
    for (int i = 0; i < row.cells().size() && verdict != Verdict.TOTAL; i++) {
      TotalLabel label = unread.contains(i) ? null : labelIn(row.cells().get(i));
      Verdict byLabel = label == null ? Verdict.COUNTS : byOtherCell(label, name, row, i);
      verdict = byLabel == Verdict.COUNTS ? verdict : byLabel;
    }
    return verdict;
  }

  private static @Nullable TotalLabel labelIn(Cell cell) {
    return cell.text().length() > LONGEST_LABEL ? null : TotalLabel.in(cell.text());
  }

  private static boolean startsPlainly(String name) {
    return !name.isEmpty() && CharUtils.isAsciiAlphanumeric(name.charAt(0));
  }

  /** Empty, or a dash. */
  private static boolean isNameless(String name) {
    return Tokens.of(name).size() == 0;
  }

  private Verdict byName(TotalLabel label, Row row) {
    // There are companies called Total and Suma.
    boolean payment = isPayment(row, -1) || particulars.stream().anyMatch(i -> isFilled(row, i));
    if (label.isAlone()) {
      return payment && label.bare() && !label.surely() ? Verdict.DOUBTFUL : Verdict.TOTAL;
    }
    boolean company = label.looksLikeACompany();
    boolean lacking = lacksDetails(row, -1);
    // Even the surest words start a few names, as in "Grand Total Cleaning Ltd".
    boolean mayBeAName =
        label.leading()
            && !label.colon()
            && (label.isFormOnly() || (!lacking && (company || payment)));
    if ((label.surely() && (!mayBeAName || Placeholders.is(label.rest())))
        || (!company && (Placeholders.is(label.rest()) || (!payment && lacking)))) {
      return Verdict.TOTAL;
    }
    if (lacking || (!payment && !usualParticulars.isEmpty())) {
      label.possibleSubjects().forEach(subject -> waiting.add(subject, row.line()));
    } else if (label.surely() || !label.leading() || (!payment && !fillsDetails(row))) {
      waiting.add(label.subject(), row.line());
    }
    return company && payment && !lacking && !label.surely() ? Verdict.COUNTS : Verdict.DOUBTFUL;
  }

  private Verdict byOtherCell(TotalLabel label, String name, Row row, int column) {
    boolean payment = isPayment(row, column);
    if (isNameless(name)) {
      return label.isAlone() || label.surely() || !payment ? Verdict.TOTAL : Verdict.COUNTS;
    } else if (fields.contains(column)) {
      return Verdict.COUNTS;
    } else if (label.isAlone()) {
      return besideAName(label, row, column) ? Verdict.TOTAL : Verdict.DOUBTFUL;
    }
    boolean lacking = lacksDetails(row, column);
    boolean ofThisName = label.possibleSubjects().contains(TotalLabel.subjectFor(name));
    boolean withheld = Placeholders.is(name);
    if (lacking) {
      return ofThisName || withheld || label.surely() ? Verdict.TOTAL : Verdict.DOUBTFUL;
    } else if (ofThisName) {
      return label.surely() && hasNoDetailBut(column) ? Verdict.TOTAL : Verdict.DOUBTFUL;
    }
    return !payment && (withheld || label.surely()) ? Verdict.DOUBTFUL : Verdict.COUNTS;
  }

  /**
   * A pivot table repeats the name beside its subtotal. But "Total" is also a kind of payment, and
   * "Total costs 2026" the purpose of one.
   */
  private boolean besideAName(TotalLabel label, Row row, int column) {
    Sample values = requireNonNull(others.get(column));
    if (lacksDetails(row, column)
        || values.share(value -> Shapes.isFigure(value) || Shapes.isQuantity(value)) >= 0.8) {
      return true;
    } else if (label.surely() && label.bare()) {
      return !isPayment(row, column);
    }
    return label.bare() && hasNoDetailBut(column) && !values.holdsChoices();
  }

  private boolean hasNoDetailBut(int column) {
    return details.stream().allMatch(i -> i == column);
  }

  private boolean fillsDetails(Row row) {
    return details.stream().allMatch(i -> isFilled(row, i));
  }

  /** Whether it has all the details of a payment, and they are enough to tell. */
  private boolean isPayment(Row row, int labelColumn) {
    return fillsDetails(row) && details.stream().filter(i -> i != labelColumn).count() >= 2;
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
        if (!name.equals(before)) {
          for (long line : waiting.take(name)) {
            totals.set(Math.toIntExact(line));
          }
        }
        before = name;
      }
    }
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
