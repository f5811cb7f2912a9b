package ere.app.table;

import static java.util.Objects.requireNonNull;

import java.math.BigDecimal;
import java.text.Normalizer;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * The amounts of one column, as people write them: "£1,452.00", "1 452,00 €", "(12.50)", "12,50-".
 * Most show their decimal mark themselves. For "1.452" the column's other amounts have to.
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

  private static final int MAX_LENGTH = 60;
  private static final String UNIT =
      "(\\p{Sc}|[A-Z]{3}|(?iu:eur|euros?|zł|kč|kr\\.?|ft|lei|лв\\.?|kn))";
  private static final Pattern AMOUNT =
      Pattern.compile(
          "(\\()? ?([-−–+])? *%s? *(\\()?([-−–])? ?([.,]?\\d(?:[\\d.,'’ ]*\\d)?)(?:[.,]-{1,2})?(\\))? *%s? *(-|CR|DR)? ?(\\))?"
              .formatted(UNIT, UNIT));
  private static final Pattern EXPONENT = Pattern.compile("-?\\d([.,]\\d+)?[Ee][-+]\\d\\d?");
  private static final Pattern EITHER = Pattern.compile("[1-9]\\d{0,2}[.,]\\d{3}");
  private static final Map<Mark, Pattern> NUMBERS =
      Map.of(Mark.POINT, number(Mark.POINT), Mark.COMMA, number(Mark.COMMA));

  /**
   * @param digits with the marks between them
   * @param unit its currency, or nothing
   */
  private record Written(boolean negative, String digits, String unit) {}

  private final @Nullable Mark given;
  private final Set<Mark> shown = EnumSet.noneOf(Mark.class);
  private final Map<String, Long> firstLineByUnit = new LinkedHashMap<>();
  private long openLine;
  private String openText = "";
  private long amounts;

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

  private static @Nullable Written parse(String text) {
    if (text.length() > MAX_LENGTH) {
      return null;
    }
    Matcher parts = AMOUNT.matcher(Normalizer.normalize(text, Normalizer.Form.NFKC).strip());
    if (!parts.matches()) {
      return null;
    }
    boolean opens = parts.group(1) != null || parts.group(4) != null;
    boolean closes = parts.group(7) != null || parts.group(10) != null;
    String unit =
        Objects.requireNonNullElse(parts.group(3), Objects.requireNonNullElse(parts.group(8), ""));
    String code = unit.isEmpty() ? "" : Currencies.code(unit);
    // "INV 1452" is no amount.
    if (opens != closes || (code.isEmpty() && unit.length() == 3 && !unit.endsWith("."))) {
      return null;
    }
    boolean negative =
        opens
            || (parts.group(2) != null && !parts.group(2).equals("+"))
            || parts.group(5) != null
            || (parts.group(9) != null && !parts.group(9).equals("DR"));
    unit = unit.toUpperCase(Locale.ROOT).replace(".", "");
    return new Written(negative, parts.group(6), code.isEmpty() ? unit : code);
  }

  private static boolean fits(Written amount, Mark mark) {
    return requireNonNull(NUMBERS.get(mark)).matcher(amount.digits()).matches();
  }

  /** Returns whether the cell holds an amount. */
  public boolean observe(Cell cell, long line) {
    boolean amount =
        cell.kind() == Cell.Kind.NUMBER
            || EXPONENT.matcher(cell.text()).matches()
            || observe(cell.text(), line);
    amounts += amount ? 1 : 0;
    return amount;
  }

  private boolean observe(String text, long line) {
    Written amount = parse(text);
    if (amount == null) {
      return false;
    }
    boolean point = fits(amount, Mark.POINT);
    boolean comma = fits(amount, Mark.COMMA);
    if (point != comma) {
      shown.add(point ? Mark.POINT : Mark.COMMA);
    } else if (point && amount.unit().equals("GBP") && amount.digits().contains(",")) {
      shown.add(Mark.POINT);
    }
    if (openLine == 0 && EITHER.matcher(amount.digits()).matches()) {
      openLine = line;
      openText = amount.digits();
    }
    if ((point || comma) && !amount.unit().isEmpty()) {
      firstLineByUnit.putIfAbsent(amount.unit(), line);
    }
    return point || comma;
  }

  boolean hasAmounts() {
    return amounts > 0;
  }

  /** The currency that its amounts name, or nothing. */
  String unit() {
    return firstLineByUnit.keySet().stream().findFirst().orElse("");
  }

  /** Why its amounts cannot be read or added, if so. */
  public Optional<String> doubt() {
    if (firstLineByUnit.size() > 1) {
      return Optional.of(
          firstLineByUnit.entrySet().stream()
              .limit(2)
              .map(unit -> unit.getKey() + " on line " + unit.getValue())
              .collect(
                  Collectors.joining(" and ", "it has amounts in ", ", which cannot be added")));
    } else if (given == null && openLine > 0 && shown.size() != 1) {
      return Optional.of(
          "%s on line %d could have decimals or thousands, and the other amounts do not show which. Give --decimal point or --decimal comma"
              .formatted(openText, openLine));
    }
    return Optional.empty();
  }

  /** How "1.452" is meant. Only once all cells were observed, and without a doubt. */
  Mark mark() {
    return given != null ? given : shown.contains(Mark.POINT) ? Mark.POINT : Mark.COMMA;
  }

  /** Null for what is no amount. */
  public @Nullable BigDecimal read(Cell cell) {
    return read(cell, mark());
  }

  static @Nullable BigDecimal read(Cell cell, Mark usual) {
    if (cell.kind() == Cell.Kind.NUMBER || EXPONENT.matcher(cell.text()).matches()) {
      BigDecimal number = new BigDecimal(cell.text().replace(',', '.'));
      return Math.abs(number.scale()) > MAX_LENGTH ? null : number;
    }
    Written amount = parse(cell.text());
    if (amount == null) {
      return null;
    }
    Mark mark = fits(amount, usual) ? usual : usual.other();
    if (!fits(amount, mark)) {
      return null;
    }
    StringBuilder plain = new StringBuilder(amount.negative() ? "-" : "");
    for (int i = 0; i < amount.digits().length(); i++) {
      char next = amount.digits().charAt(i);
      if (next == mark.symbol() || Character.isDigit(next)) {
        plain.append(next == mark.symbol() ? '.' : next);
      }
    }
    return new BigDecimal(plain.toString());
  }
}
