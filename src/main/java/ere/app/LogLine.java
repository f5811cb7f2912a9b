package ere.app;

import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.function.BiConsumer;

/**
 * A log event with fields. As text it reads {@code event key=value ...}, where a value that could
 * be mistaken for anything more is quoted and escaped. Pass it as the only argument of {@code
 * "{}"}.
 */
public final class LogLine {
  private static final int MAX_VALUE_LENGTH = 2_000;

  /** A duration, which prints as milliseconds with up to three decimals. */
  public record Millis(long micros) {
    @Override
    public String toString() {
      return appendTo(new StringBuilder()).toString();
    }

    private StringBuilder appendTo(StringBuilder text) {
      long part = Math.abs(micros % 1000);
      return text.append(micros < 0 ? "-" : "")
          .append(Math.abs(micros / 1000))
          .append(part < 10 ? ".00" : part < 100 ? ".0" : ".")
          .append(part);
    }
  }

  private final String event;
  private final List<Object> keysAndValues;

  public LogLine(String event) {
    this(event, new ArrayList<>(48));
  }

  private LogLine(String event, List<Object> keysAndValues) {
    this.event = event;
    this.keysAndValues = keysAndValues;
  }

  /** Another event with the fields so far. */
  public LogLine as(String otherEvent) {
    return new LogLine(otherEvent, new ArrayList<>(keysAndValues));
  }

  /** Text from outside goes in as a String; anything else is trusted to print as one plain word. */
  public LogLine add(String key, Object value) {
    keysAndValues.add(key);
    keysAndValues.add(
        value instanceof String text && text.length() > MAX_VALUE_LENGTH
            ? text.substring(0, MAX_VALUE_LENGTH) + "..."
            : value);
    return this;
  }

  public LogLine addNanos(String key, long nanos) {
    return add(key, new Millis(Math.max(0, nanos) / 1000));
  }

  public String event() {
    return event;
  }

  public void forEach(BiConsumer<String, Object> field) {
    for (int i = 0; i < keysAndValues.size(); i += 2) {
      field.accept((String) keysAndValues.get(i), keysAndValues.get(i + 1));
    }
  }

  @Override
  public String toString() {
    StringBuilder text = new StringBuilder(512).append(event);
    forEach(
        (key, value) -> {
          text.append(' ').append(key).append('=');
          if (value instanceof Millis millis) {
            millis.appendTo(text);
          } else {
            text.append(
                value instanceof String outside && !isPlain(outside) ? quoted(outside) : value);
          }
        });
    return text.toString();
  }

  private static boolean isPlain(String value) {
    for (int i = 0; i < value.length(); i++) {
      char c = value.charAt(i);
      if (c <= ' ' || c > '~' || c == '"' || c == '\\' || c == '=') {
        return false;
      }
    }
    return !value.isEmpty();
  }

  private static String quoted(String value) {
    StringBuilder text = new StringBuilder().append('"');
    for (int i = 0; i < value.length(); i++) {
      char c = value.charAt(i);
      if (c == '"' || c == '\\') {
        text.append('\\').append(c);
      } else if ((c >= ' ' && c <= '~') || Character.isLetterOrDigit(c)) {
        text.append(c);
      } else {
        text.append("\\u").append(HexFormat.of().toHexDigits(c));
      }
    }
    return text.append('"').toString();
  }
}
