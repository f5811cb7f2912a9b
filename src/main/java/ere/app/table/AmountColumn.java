package ere.app.table;

import ere.domain.text.Currencies;
import java.math.BigDecimal;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The {@link Amount}s of one column. Most show their decimal mark themselves. For "1.452" the
 * column's other amounts have to, and where they disagree, the user.
 */
public final class AmountColumn {
  /** The decimal mark. */
  public enum Mark {
    POINT,
    COMMA;

    private char symbol() {
      return this == POINT ? '.' : ',';
    }

    private Mark other() {
      return this == POINT ? COMMA : POINT;
    }
  }

  private static final Pattern EXPONENT = Pattern.compile("-?\\d([.,]\\d+)?[Ee][-+]\\d\\d?");
  private static final Pattern EITHER = Pattern.compile("[1-9]\\d{0,2}[.,]\\d{3}");
  private static final Pattern WITH_POINT = number(Mark.POINT);
  private static final Pattern WITH_COMMA = number(Mark.COMMA);

  /** The amounts of one kind, with the first as an example. */
  private static final class Seen {
    private long count;
    private String first = "";

    void add(Amount amount, long line) {
      if (count++ == 0) {
        first = amount.digits() + " on line " + line;
      }
    }
  }

  /** The amounts that can have only this decimal mark. */
  private final Map<Mark, Seen> showing = new EnumMap<>(Mark.class);

  /** The amounts such as "1.452", by the mark in them. */
  private final Map<Mark, Seen> open = new EnumMap<>(Mark.class);

  private final Map<String, Long> firstLineByUnit = new LinkedHashMap<>();
  private @Nullable Mark given;
  private boolean hasThreeDecimals;
  private boolean hasAmounts;

  /**
   * @param given what the user said, if anything
   */
  public AmountColumn(@Nullable Mark given) {
    this.given = given;
  }

  /** Groups are of three digits, or of two as in India. */
  private static Pattern number(Mark mark) {
    return Pattern.compile(
        "(\\d*|[1-9]\\d{0,2}([%s'’ ]\\d{2,3})*[%<s'’ ]\\d{3})([%s]\\d+)?"
            .formatted(mark.other().symbol(), mark.symbol()));
  }

  private static boolean fits(Amount amount, Mark mark) {
    return (mark == Mark.POINT ? WITH_POINT : WITH_COMMA).matcher(amount.digits()).matches();
  }

  private static boolean isNumber(Cell cell) {
    return cell.kind() == Cell.Kind.NUMBER || EXPONENT.matcher(cell.text()).matches();
  }

  /** With either decimal mark. */
  public static boolean isAmount(Cell cell) {
    return new AmountColumn(null).observe(cell, 0);
  }

  /** Returns whether the cell holds an amount. */
  public boolean observe(Cell cell, long line) {
    boolean amount = isNumber(cell) || observe(Amount.parse(cell.text()), line);
    hasAmounts |= amount;
    return amount;
  }

  private boolean observe(@Nullable Amount amount, long line) {
    if (amount == null) {
      return false;
    }
    String digits = amount.digits();
    boolean point = fits(amount, Mark.POINT);
    // Nobody writes pounds with a decimal comma and three places.
    boolean comma =
        fits(amount, Mark.COMMA) && !(point && amount.unit().equals("GBP") && digits.contains(","));
    if (point != comma) {
      Mark mark = point ? Mark.POINT : Mark.COMMA;
      showing.computeIfAbsent(mark, first -> new Seen()).add(amount, line);
      int at = digits.indexOf(mark.symbol());
      hasThreeDecimals |= at >= 0 && digits.length() - at > 3;
    } else if (EITHER.matcher(digits).matches()) {
      Mark mark = digits.contains(".") ? Mark.POINT : Mark.COMMA;
      open.computeIfAbsent(mark, first -> new Seen()).add(amount, line);
    }
    if ((point || comma) && !amount.unit().isEmpty()) {
      firstLineByUnit.putIfAbsent(amount.unit(), line);
    }
    return point || comma;
  }

  boolean hasAmounts() {
    return hasAmounts;
  }

  /** The currency that its amounts name, or nothing. A code comes before a shared sign. */
  String unit() {
    return firstLineByUnit.keySet().stream()
        .min(Comparator.comparingInt(unit -> Currencies.meantBy(unit).size()))
        .orElse("");
  }

  /** Takes this mark if the amounts leave theirs in doubt. */
  void fallBackOn(@Nullable Mark mark) {
    if (markDoubt().isPresent()) {
      given = mark;
    }
  }

  /** Why its amounts cannot be read or added, if so. */
  public Optional<String> doubt() {
    String unit = unit();
    return firstLineByUnit.keySet().stream()
        .filter(other -> !Currencies.agree(unit, other))
        .findFirst()
        .map(
            other ->
                "it has amounts in %s on line %d and %s on line %d, which cannot be added"
                    .formatted(unit, firstLineByUnit.get(unit), other, firstLineByUnit.get(other)))
        .or(() -> markDoubt().map(why -> why + ". Give --decimal point or --decimal comma"));
  }

  private Optional<String> markDoubt() {
    List<Seen> witnesses = List.copyOf(showing.values());
    if (given != null) {
      return Optional.empty();
    } else if (witnesses.size() > 1) {
      return Optional.of(
          "%s and %s disagree on the decimal mark"
              .formatted(witnesses.get(0).first, witnesses.get(1).first));
    } else if (witnesses.isEmpty()) {
      return open.values().stream()
          .findFirst()
          .map(
              seen ->
                  seen.first
                      + " could have decimals or thousands, and the other amounts do not show which");
    }
    // Money seldom has three decimals, so a slip such as "2,50" must not give them to "1,250".
    Seen witness = witnesses.get(0);
    return Optional.ofNullable(open.get(mark()))
        .filter(seen -> !hasThreeDecimals || seen.count > witness.count)
        .map(
            seen ->
                "%s looks like thousands, but by %s it would have decimals"
                    .formatted(seen.first, witness.first));
  }

  /** What the user said holds, unless every amount plainly has the other mark. */
  private Mark mark() {
    boolean plain = open.isEmpty() && showing.size() == 1;
    if (given != null && !plain) {
      return given;
    }
    return showing.containsKey(Mark.COMMA) ? Mark.COMMA : Mark.POINT;
  }

  /**
   * Once all cells were observed, and without a doubt. Null for what is no amount, or none with the
   * column's decimal mark.
   */
  public @Nullable BigDecimal read(Cell cell) {
    if (isNumber(cell)) {
      BigDecimal number = new BigDecimal(cell.text().replace(',', '.'));
      return Math.abs(number.scale()) > Amount.MAX_LENGTH ? null : number;
    }
    Amount amount = Amount.parse(cell.text());
    if (amount == null) {
      return null;
    }
    Mark mark = mark();
    if (fits(amount, mark)) {
      return amount.value(mark.symbol());
    }
    // "1.452,50" can mean only one thing, wherever it stands.
    boolean bothMarks = amount.digits().contains(".") && amount.digits().contains(",");
    return bothMarks && fits(amount, mark.other()) ? amount.value(mark.other().symbol()) : null;
  }
}
