package ere.adapter.wire;

import java.time.DateTimeException;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeFormatterBuilder;
import java.time.format.ResolverStyle;
import java.time.temporal.ChronoField;
import java.util.Locale;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** ISO 8601 as Python's clients write and read it. */
final class Timestamps {
  private static final Pattern BELOW_NANOS = Pattern.compile("(?<=\\.\\d{9})\\d++");
  private static final int SHORTEST_BELOW_NANOS = "2027-03-04T10:15:00.1234567891".length();

  private static final DateTimeFormatter READ =
      new DateTimeFormatterBuilder()
          .parseCaseInsensitive()
          .appendValue(ChronoField.YEAR, 4)
          .appendPattern("-MM-dd['T'")
          .append(DateTimeFormatter.ISO_LOCAL_TIME)
          .optionalStart()
          .parseLenient()
          .appendOffset("+HH", "Z")
          .optionalEnd()
          .optionalEnd()
          .parseDefaulting(ChronoField.HOUR_OF_DAY, 0)
          .parseDefaulting(ChronoField.OFFSET_SECONDS, 0)
          .toFormatter(Locale.ROOT)
          .withResolverStyle(ResolverStyle.STRICT);

  /** With {@code +00:00}, because Python reads a Z only since 3.11. */
  private static final DateTimeFormatter WRITE =
      DateTimeFormatter.ofPattern("uuuu-MM-dd'T'HH:mm:ss.SSSSSSxxx", Locale.ROOT);

  private Timestamps() {}

  /** Null unless the text is a timestamp. One without a zone is in UTC. */
  static @Nullable Instant parse(String text) {
    String iso = text.replace(' ', 'T').replace(',', '.');
    try {
      return READ.parse(
          iso.length() < SHORTEST_BELOW_NANOS ? iso : BELOW_NANOS.matcher(iso).replaceFirst(""),
          Instant::from);
    } catch (DateTimeException e) {
      return null;
    }
  }

  static String format(Instant at) {
    return WRITE.format(at.atOffset(ZoneOffset.UTC));
  }
}
