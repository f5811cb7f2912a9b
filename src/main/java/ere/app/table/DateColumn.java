package ere.app.table;

import ere.domain.text.PlainText;
import java.time.DateTimeException;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.Month;
import java.time.Year;
import java.time.ZoneOffset;
import java.time.format.TextStyle;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The dates of one column, as people write them. Whether 03/04/1980 is in March or April is told by
 * the column's other dates, such as 14/03/1955. Nobody writes the month first with full stops.
 */
public final class DateColumn {
  /** What comes first. */
  public enum Order {
    DMY,
    MDY
  }

  private static final String TIME = "(?:[T ]+(\\d\\d?):(\\d\\d)(?::(\\d\\d)(?:\\.0+)?)?Z?)?";
  private static final Pattern NUMERIC =
      Pattern.compile("(\\d\\d?)([-/. ]) ?(\\d\\d?)\\2 ?(\\d{4}|\\d\\d)\\.?" + TIME);
  private static final Pattern YEAR_FIRST =
      Pattern.compile("(\\d{4})([-/.]) ?(\\d\\d?)\\2 ?(\\d\\d?)\\.?" + TIME);
  private static final Pattern MONTH_BETWEEN =
      Pattern.compile(
          "(\\d\\d?)(?:st|nd|rd|th|er)?[-/. ]*(?:de )?(\\p{L}{3,})[-/., ]*(?:de )?(\\d{4}|\\d\\d)");
  private static final Pattern MONTH_FIRST =
      Pattern.compile("(\\p{L}{3,})\\.? (\\d\\d?)(?:st|nd|rd|th)?,? (\\d{4})");

  /** A year, a month or a day in ISO 8601, whose digits compare as they stand. */
  private static final Pattern ISO =
      Pattern.compile("\\d{4}(-\\d\\d(-\\d\\d)?)?|[12]\\d{3}[01]\\d[0-3]\\d");

  /** From 1927 on. Four digits are a year. */
  private static final Pattern SERIAL = Pattern.compile("[1-4]\\d{4}(\\.0+)?");

  private static final LocalDateTime DAY_ZERO = LocalDate.of(1899, 12, 30).atStartOfDay();
  private static final int MONTHS = 12;

  /** The locale data takes time to load, and most files have no month's name. */
  private static final class MonthNames {
    static final Map<String, Integer> NUMBERS = new HashMap<>(Map.of("sept", 9));

    static {
      for (String language :
          "en de fr es it pl nl pt ro cs sk hu sv da fi el bg hr sl et lv lt ga mt"
              .split(" ", -1)) {
        for (TextStyle style :
            List.of(TextStyle.FULL, TextStyle.FULL_STANDALONE, TextStyle.SHORT)) {
          for (Month month : Month.values()) {
            String name = month.getDisplayName(style, Locale.forLanguageTag(language));
            NUMBERS.putIfAbsent(PlainText.normalise(name), month.getValue());
          }
        }
      }
    }
  }

  private final @Nullable Order given;

  /** The first line that shows each order, and the first that could be either; 0 for none. */
  private long dayFirstLine;

  private long monthFirstLine;
  private long openLine;
  private String openText = "";

  /**
   * @param given what the user said, if anything
   */
  public DateColumn(@Nullable Order given) {
    this.given = given;
  }

  public static boolean isYearFirst(String text) {
    return ISO.matcher(text.strip()).matches();
  }

  /** A spreadsheet's count of days, in a column that is known to hold dates. */
  public static Optional<LocalDateTime> fromSerial(String text) {
    return SERIAL.matcher(text).matches()
        ? Optional.of(DAY_ZERO.plusDays(Integer.parseInt(text.substring(0, 5))))
        : Optional.empty();
  }

  public void observe(String text, long line) {
    Matcher date = NUMERIC.matcher(text.strip());
    if (!date.matches() || date.group(2).equals(".")) {
      return;
    }
    int first = Integer.parseInt(date.group(1));
    int second = Integer.parseInt(date.group(3));
    if (first > MONTHS && second <= MONTHS) {
      dayFirstLine = dayFirstLine == 0 ? line : dayFirstLine;
    } else if (second > MONTHS && first <= MONTHS) {
      monthFirstLine = monthFirstLine == 0 ? line : monthFirstLine;
    } else if (first != second && first <= MONTHS && openLine == 0) {
      openLine = line;
      openText = date.group();
    }
  }

  /** Whether the order is known, so that further dates need not be seen. */
  public boolean isSettled() {
    return given != null || dayFirstLine > 0 || monthFirstLine > 0;
  }

  /** Why some of the dates cannot be read, if so. */
  public Optional<String> doubt() {
    if (given != null || openLine == 0 || (dayFirstLine == 0) != (monthFirstLine == 0)) {
      return Optional.empty();
    }
    return Optional.of(
        "%s on line %d could have the day or the month first, and %s"
            .formatted(
                openText,
                openLine,
                dayFirstLine == 0
                    ? "no other date shows which"
                    : "line %d has the day first while line %d has the month first"
                        .formatted(dayFirstLine, monthFirstLine)));
  }

  /** Empty for what is no date, or none in the column's order. */
  public Optional<LocalDateTime> read(String written) {
    try {
      return Optional.ofNullable(parse(written.strip()));
    } catch (DateTimeException noSuchDay) {
      return Optional.empty();
    }
  }

  private @Nullable LocalDateTime parse(String text) {
    Matcher date = YEAR_FIRST.matcher(text);
    if (date.matches()) {
      return at(day(date.group(1), number(date, 3), number(date, 4)), date);
    } else if (date.usePattern(NUMERIC).matches()) {
      int month = number(date, isMonthFirst(date) ? 1 : 3);
      int day = number(date, isMonthFirst(date) ? 3 : 1);
      return at(day(date.group(4), month, day), date);
    } else if (date.usePattern(MONTH_BETWEEN).matches()) {
      return day(date.group(3), month(date.group(2)), number(date, 1)).atStartOfDay();
    } else if (date.usePattern(MONTH_FIRST).matches()) {
      return day(date.group(3), month(date.group(1)), number(date, 2)).atStartOfDay();
    }
    return null;
  }

  private boolean isMonthFirst(MatchResult date) {
    if (given != null) {
      return given == Order.MDY;
    }
    // In a column that has both, every date shows its own order, or else there is a doubt.
    return !date.group(2).equals(".")
        && monthFirstLine > 0
        && (dayFirstLine == 0 || number(date, 3) > MONTHS);
  }

  /** A year of two digits is the latest that is not in the future. */
  private static LocalDate day(String year, int month, int day) {
    int number = Integer.parseInt(year);
    if (year.length() == 2) {
      int now = Year.now(ZoneOffset.UTC).getValue();
      number = now - Math.floorMod(now - number, 100);
    }
    return LocalDate.of(number, month, day);
  }

  private static LocalDateTime at(LocalDate day, MatchResult date) {
    return day.atTime(number(date, 5), number(date, 6), number(date, 7));
  }

  private static int number(MatchResult date, int group) {
    return date.group(group) == null ? 0 : Integer.parseInt(date.group(group));
  }

  /** From 1 to 12 in any language of the EU, and 0 for another word. */
  public static int month(String name) {
    return MonthNames.NUMBERS.getOrDefault(PlainText.normalise(name), 0);
  }
}
