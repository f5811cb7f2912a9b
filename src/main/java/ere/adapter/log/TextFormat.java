package ere.adapter.log;

import static java.nio.charset.StandardCharsets.UTF_8;

import ere.app.diagnostics.LogLine;
import ere.domain.text.OneLine;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.time.Instant;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The Python engine's lines: {@code 2027-03-04T10:15:00 LEVEL logger message}, in local time. */
public final class TextFormat implements LineFormat {
  private static final DateTimeFormatter TIME =
      DateTimeFormatter.ofPattern("uuuu-MM-dd'T'HH:mm:ss", Locale.ROOT)
          .withZone(ZoneId.systemDefault());

  private record Head(long second, String level, String logger, ByteBuffer text) {}

  private final OutputStream out;
  private @Nullable Head last;

  public TextFormat(OutputStream out) {
    this.out = new BufferedOutputStream(out, 1 << 16);
  }

  @Override
  public void write(long epochMillis, String level, String logger, Object message)
      throws IOException {
    out.write(head(epochMillis / 1000, level, logger));
    out.write(
        (message instanceof LogLine ? message.toString() : OneLine.of(message.toString()))
            .getBytes(UTF_8));
    out.write('\n');
  }

  /** Thousands of lines in a row start alike. */
  private byte[] head(long second, String level, String logger) {
    if (last == null
        || last.second() != second
        || !last.level().equals(level)
        || !last.logger().equals(logger)) {
      String text =
          TIME.format(Instant.ofEpochSecond(second))
              + " "
              + level
              + " ".repeat(9 - level.length())
              + logger
              + " ";
      last = new Head(second, level, logger, ByteBuffer.wrap(text.getBytes(UTF_8)));
    }
    return last.text().array();
  }

  @Override
  public void flush() throws IOException {
    out.flush();
  }
}
