package ere.adapter.wire;

import java.time.DateTimeException;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** ISO 8601 as Python's clients write and read it. {@code DateTimeFormatter} is too slow here. */
final class Timestamps {
  private static final Pattern FORM =
      Pattern.compile(
          "(\\d{4})-(\\d\\d)-(\\d\\d)"
              + "(?:[Tt ](\\d\\d):(\\d\\d)(?::(\\d\\d)(?:[.,](\\d{1,9})\\d*+)?)?"
              + "(?:([Zz])|([+-]\\d\\d(?::?\\d\\d)?))?)?");
  private static final int FRACTION = 7;
  private static final int ZULU = 8;
  private static final int OFFSET = 9;

  private Timestamps() {}

  /** Null unless the text is a timestamp. One without a zone is in UTC, where that is allowed. */
  static @Nullable Instant parse(String text, boolean zoneRequired) {
    Matcher parts = FORM.matcher(text);
    if (!parts.matches() || (zoneRequired && parts.start(ZULU) < 0 && parts.start(OFFSET) < 0)) {
      return null;
    }
    int[] numbers = new int[FRACTION + 1];
    for (int group = 1; group <= FRACTION; group++) {
      int start = parts.start(group);
      numbers[group] = start < 0 ? 0 : Integer.parseInt(text, start, parts.end(group), 10);
    }
    for (int digits = parts.end(FRACTION) - parts.start(FRACTION); digits < 9; digits++) {
      numbers[FRACTION] *= 10;
    }
    try {
      String offset = parts.group(OFFSET);
      return LocalDateTime.of(
              numbers[1], numbers[2], numbers[3], numbers[4], numbers[5], numbers[6], numbers[7])
          .toInstant(offset == null ? ZoneOffset.UTC : ZoneOffset.of(offset));
    } catch (DateTimeException e) {
      return null;
    }
  }

  /** Writes {@code 2027-03-04T10:15:00.611740+00:00}: Python reads a Z only since 3.11. */
  static StringBuilder append(StringBuilder out, Instant at) {
    LocalDateTime time = LocalDateTime.ofEpochSecond(at.getEpochSecond(), 0, ZoneOffset.UTC);
    digits(out, time.getYear(), 1000).append('-');
    digits(out, time.getMonthValue(), 10).append('-');
    digits(out, time.getDayOfMonth(), 10).append('T');
    digits(out, time.getHour(), 10).append(':');
    digits(out, time.getMinute(), 10).append(':');
    digits(out, time.getSecond(), 10).append('.');
    return digits(out, at.getNano() / 1000, 100_000).append("+00:00");
  }

  private static StringBuilder digits(StringBuilder out, int number, int highestPlace) {
    for (int place = highestPlace; place > number && place > 1; place /= 10) {
      out.append('0');
    }
    return out.append(number);
  }
}
