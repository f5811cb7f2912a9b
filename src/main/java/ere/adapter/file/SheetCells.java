package ere.adapter.file;

import ere.app.table.Cell;
import java.math.BigDecimal;
import java.math.MathContext;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A workbook's cells as a person sees them, where that matters: leading zeros and dates. */
final class SheetCells {
  /** Spreadsheets store 17 digits and show 15. */
  private static final MathContext SHOWN = new MathContext(15);

  private static final Pattern BRACKETS = Pattern.compile("\\[[^]]*]");
  private static final Pattern LITERALS = Pattern.compile("\"[^\"]*\"|[\\\\_*].");
  private static final Pattern DIGIT_MASK = Pattern.compile("0[0 -]*0");
  private static final long SECONDS_A_DAY = 86_400;
  private static final int LAST_DAY = 2_958_465;

  private final LocalDate dayZero;
  private final Map<String, Function<BigDecimal, Cell>> formats = new HashMap<>();

  SheetCells(boolean from1904) {
    dayZero = from1904 ? LocalDate.of(1904, 1, 1) : LocalDate.of(1899, 12, 30);
  }

  Cell shown(org.dhatim.fastexcel.reader.@Nullable Cell cell) {
    Object value = cell == null ? null : cell.getValue();
    if (cell == null || value == null) {
      return Cell.NULL;
    } else if (value instanceof BigDecimal number) {
      String format = Objects.requireNonNullElse(cell.getDataFormatString(), "");
      return formats.computeIfAbsent(format, this::format).apply(number);
    }
    return value instanceof Boolean
        ? new Cell(value.toString(), Cell.Kind.JSON)
        : Cell.of(value.toString());
  }

  private Function<BigDecimal, Cell> format(String format) {
    String positive = BRACKETS.matcher(format.split(";", -1)[0]).replaceAll("");
    String mask = positive.replace("\\", "").replace("\"", "");
    if (DIGIT_MASK.matcher(mask).matches()) {
      return number -> masked(number, mask);
    }
    String codes = LITERALS.matcher(positive).replaceAll("").toLowerCase(Locale.ROOT);
    return codes.matches(".*[ydhs].*") ? this::date : SheetCells::plain;
  }

  private static Cell plain(BigDecimal number) {
    BigDecimal shown = (number.scale() > 0 ? number.round(SHOWN) : number).stripTrailingZeros();
    return new Cell(
        Math.abs(shown.scale()) > 30 ? shown.toString() : shown.toPlainString(), Cell.Kind.NUMBER);
  }

  /** 1067 under 00000 is 01067, and 950 under 00-000 is 00-950. */
  private static Cell masked(BigDecimal number, String mask) {
    Cell plain = plain(number);
    if (!plain.text().chars().allMatch(Character::isDigit)) {
      return plain;
    }
    StringBuilder shown = new StringBuilder(mask);
    int digits = plain.text().length();
    for (int i = mask.length() - 1; i >= 0 && digits > 0; i--) {
      if (mask.charAt(i) == '0') {
        shown.setCharAt(i, plain.text().charAt(--digits));
      }
    }
    return Cell.of(plain.text().substring(0, digits) + shown);
  }

  private Cell date(BigDecimal days) {
    if (days.signum() < 0 || days.doubleValue() > LAST_DAY) {
      return plain(days);
    }
    LocalDateTime time =
        dayZero.atStartOfDay().plusSeconds(Math.round(days.doubleValue() * SECONDS_A_DAY));
    if (days.doubleValue() < 1) {
      return Cell.of(time.toLocalTime().toString());
    }
    return Cell.of(
        time.toLocalTime().equals(LocalTime.MIDNIGHT)
            ? time.toLocalDate().toString()
            : time.toString());
  }
}
