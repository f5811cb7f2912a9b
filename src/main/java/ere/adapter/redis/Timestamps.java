package ere.adapter.redis;

import com.ethlo.time.DateTime;
import com.ethlo.time.Field;
import com.ethlo.time.ITU;
import java.time.DateTimeException;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * ISO 8601 as Python's clients write and read it. The JDK's formatter takes 1.8 µs to read one and
 * write one, nearly 5% of the worker's time for a request, so ITU does it.
 */
final class Timestamps {
  private static final Pattern BELOW_NANOS = Pattern.compile("(?<=\\.\\d{9})\\d++");
  private static final Pattern SHORT_OFFSET = Pattern.compile("(?<=:.{2,15}[+-]\\d\\d)(\\d\\d)?$");
  private static final int USUAL_LENGTH = "2027-03-04T10:15:00.250113".length();

  private Timestamps() {}

  /** Null unless the text is a timestamp. One without a zone is in UTC. */
  static @Nullable Instant parse(String text) {
    try {
      DateTime time = ITU.parseLenient(inRfc3339Form(text.replace(',', '.')));
      return time.includesGranularity(Field.DAY) ? time.toInstant() : null;
    } catch (DateTimeException e) {
      return null;
    }
  }

  /** ISO 8601 also allows any number of decimals, and the offsets +01 and +0130. */
  private static String inRfc3339Form(String text) {
    if (text.startsWith("Z", USUAL_LENGTH) || text.startsWith("+00:00", USUAL_LENGTH)) {
      return text;
    }
    return SHORT_OFFSET
        .matcher(BELOW_NANOS.matcher(text).replaceFirst(""))
        .replaceFirst(minutes -> minutes.group().isEmpty() ? ":00" : ":$1");
  }

  /** With {@code +00:00}, because Python reads a Z only since 3.11. */
  static String format(Instant at) {
    return ITU.formatUtcMicro(at.atOffset(ZoneOffset.UTC)).replace("Z", "+00:00");
  }
}
