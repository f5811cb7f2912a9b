package ere.cli;

import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.PrintStream;

/**
 * Fails where a {@link PrintStream} would carry on, so that work stops when its reader has gone.
 */
final class StrictOutput extends FilterOutputStream {
  private final PrintStream printed;

  StrictOutput(PrintStream printed) {
    super(printed);
    this.printed = printed;
  }

  @Override
  public void write(byte[] bytes, int offset, int length) throws IOException {
    printed.write(bytes, offset, length);
    if (printed.checkError()) {
      throw new IOException("Standard output could not be written");
    }
  }
}
