package ere.adapter.file;

import ere.app.table.Cell;
import java.math.BigDecimal;
import java.math.MathContext;
import java.time.LocalDateTime;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.DoubleFunction;
import java.util.regex.Pattern;
import org.apache.poi.ss.format.CellFormat;
import org.apache.poi.ss.usermodel.DateUtil;
import org.jspecify.annotations.Nullable;

/** A workbook's numbers as a person sees them, where that matters: dates, and codes with zeros. */
final class ShownNumbers {
  /** Spreadsheets store 17 digits and show 15. */
  private static final MathContext SHOWN = new MathContext(15);

  /** Colours, locales and padding, which show no character of the value. */
  private static final Pattern DECORATION = Pattern.compile("\\[(?![<>=]|[hms]+])[^]]*]|[_*].");

  private static final Pattern LITERALS = Pattern.compile("\"[^\"]*\"|\\\\.");

  /** A letter of a date or time, in a format that has no digits but those of a second's parts. */
  private static final Pattern DATE = Pattern.compile("(?i)^[^0#]*[ymdhs][^0#]*(\\.0+)?$");

  /** Thousands, decimals, percentages and exponents are those of quantities. */
  private static final Pattern QUANTITY =
      Pattern.compile("#,|0,0|^[^.]*\\.[0#?]+[^0#.]*$|%|[Ee][-+]|\\?/");

  /** Several digits that always show, or a nought that does. */
  private static final Pattern CODE = Pattern.compile("0.*[0#]");

  private final boolean from1904;
  private final Map<String, DoubleFunction<Cell>> formats = new HashMap<>();

  ShownNumbers(boolean from1904) {
    this.from1904 = from1904;
  }

  Cell shown(double number, @Nullable String format) {
    return formats
        .computeIfAbsent(Objects.requireNonNullElse(format, ""), this::reader)
        .apply(number);
  }

  private DoubleFunction<Cell> reader(String format) {
    String bare = DECORATION.matcher(format).replaceAll("");
    String positive = bare.split(";", -1)[0];
    String codes = LITERALS.matcher(positive).replaceAll("");
    if (DATE.matcher(codes).find()) {
      return this::date;
    } else if (!QUANTITY.matcher(codes).find() && CODE.matcher(positive).find()) {
      // The dots of "000.000.000" part groups, and the library would take one for a decimal point.
      CellFormat mask =
          CellFormat.getInstance(Locale.ROOT, bare.replaceAll("(?<=[0#])\\.(?=[0#])", "\\\\."));
      return number ->
          number >= 0 && number == Math.rint(number)
              ? Cell.of(mask.apply(number).text.strip())
              : plain(number);
    }
    return ShownNumbers::plain;
  }

  private static Cell plain(double number) {
    BigDecimal exact = BigDecimal.valueOf(number);
    BigDecimal shown =
        (number == Math.rint(number) ? exact : exact.round(SHOWN)).stripTrailingZeros();
    // Past 15 digits a number has lost some, which its exponent then shows.
    boolean inexact = Math.abs(number) >= 0x1p53 || shown.scale() > 30;
    return new Cell(
        inexact ? shown.round(SHOWN).toString() : shown.toPlainString(), Cell.Kind.NUMBER);
  }

  private Cell date(double days) {
    LocalDateTime time = DateUtil.getLocalDateTime(days, from1904, true);
    if (time == null || time.getYear() > 9999) {
      return plain(days);
    }
    return days < 1 ? Cell.of(time.toLocalTime().toString()) : Cell.of(time);
  }
}
